package dev.venula.web;

import dev.venula.api.image.Images;
import dev.venula.api.image.Raster;
import dev.venula.api.preprocess.Pipeline;
import dev.venula.api.preprocess.Pipelines;
import dev.venula.api.preprocess.Preprocessing;
import dev.venula.api.preprocess.ScaledPhoto;
import dev.venula.api.segment.Segmentation;
import dev.venula.synthetic.SyntheticFundus;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a segmentation looks like, as PNG files. */
record Pictures(Services services, Segmentation found) {
  static final List<String> NAMES = List.of("mask", "field", "probability", "photo", "steps");

  /** A PNG file in Base64; {@code step} names the preprocessing step that it shows, if any. */
  record Picture(String name, Optional<String> step, String png) {
    static Picture of(String name, Optional<String> step, byte[] png) {
      return new Picture(name, step, Base64.getEncoder().encodeToString(png));
    }
  }

  /** A synthetic fundus and its true vessels. */
  static Reply example(Images images) {
    SyntheticFundus fundus = SyntheticFundus.draw(1024, 960, 1);
    return Reply.json(
        List.of(
            Picture.of("photo", Optional.empty(), images.png(fundus.photo())),
            Picture.of("label", Optional.empty(), images.png(fundus.vessels()))));
  }

  List<Picture> named(List<String> names) {
    return names.stream()
        .distinct()
        .flatMap(
            name ->
                name.equals("steps")
                    ? steps().stream()
                    : Stream.of(Picture.of(name, Optional.empty(), png(name))))
        .toList();
  }

  private byte[] png(String name) {
    Images images = services.get(Images.class);
    return switch (name) {
      case "mask" -> images.png(found.vessels());
      case "field" -> images.png(found.field().mask());
      case "probability" -> images.png(found.probability());
      default -> images.png(found.photo());
    };
  }

  /** The scaled photo, and then what each step makes of it. */
  private List<Picture> steps() {
    Preprocessing all = found.model().model().preprocessing();
    ScaledPhoto scaled;
    try (Pipeline pipeline = services.get(Pipelines.class).open(all)) {
      scaled = pipeline.scale(found.photo(), found.field());
    }
    List<Picture> pictures = new ArrayList<>();
    for (int count = 0; count <= all.steps().size(); count++) {
      Preprocessing soFar = new Preprocessing(all.diameter(), all.steps().subList(0, count));
      try (Pipeline pipeline = services.get(Pipelines.class).open(soFar)) {
        Raster shown = displayable(pipeline.apply(scaled.image(), scaled.field()));
        String step = count == 0 ? "scaled" : all.steps().get(count - 1).id();
        pictures.add(Picture.of("step", Optional.of(step), services.get(Images.class).png(shown)));
      }
    }
    return pictures;
  }

  /** Three channels or else the first, squeezed into 0 to 1 if they reach beyond. */
  private static Raster displayable(Raster image) {
    float[] values = image.values();
    float low = 0;
    float high = 1;
    for (float value : values) {
      low = Math.min(low, value);
      high = Math.max(high, value);
    }
    int channels = image.channels() == 3 ? 3 : 1;
    float[] shown = new float[image.width() * image.height() * channels];
    for (int i = 0; i < shown.length; i++) {
      shown[i] = (values[i * (image.channels() / channels)] - low) / (high - low);
    }
    return new Raster(image.width(), image.height(), channels, shown);
  }
}
