package dev.venula.segmenter;

import dev.venula.api.VenulaException;
import dev.venula.api.engine.InferenceSession;
import dev.venula.api.engine.Tensor;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.model.Model;
import dev.venula.segmenter.Tiling.Span;
import dev.venula.segmenter.Tiling.Tile;
import java.util.List;

/** One run of a model over a preprocessed photo, tile by tile and mirror by mirror. */
final class Prediction {
  private final Raster input;
  private final Mask field;
  private final int classes;
  private final List<Mirror> mirrors;
  private final List<Tile> tiles;
  private final float[] summedLogits;

  /** {@code budget} is the memory that a tile's activations may take, in bytes. */
  Prediction(Model model, Raster input, Mask field, long budget) {
    if (input.channels() != model.network().inputChannels()) {
      throw new VenulaException(
          "the model's preprocessing gives %d channels, but its network takes %d"
              .formatted(input.channels(), model.network().inputChannels()));
    }
    this.input = input;
    this.field = field;
    classes = model.classes().size();
    mirrors = model.flips() ? List.of(Mirror.values()) : List.of(Mirror.NONE);
    tiles = Tiling.of(model.network(), input.width(), input.height(), budget);
    summedLogits = new float[input.width() * input.height() * classes];
  }

  Prediction run(InferenceSession session) {
    for (Mirror mirror : mirrors) {
      for (Tile tile : tiles) {
        Gate.checkCancelled();
        run(session, mirror, tile.across(), tile.down());
      }
    }
    return this;
  }

  /** The probability of any class but the background, after {@link #run}; 0 outside the field. */
  Raster probability() {
    float[] probability = new float[input.width() * input.height()];
    byte[] inside = field.pixels();
    for (int pixel = 0; pixel < probability.length; pixel++) {
      if (inside[pixel] != 0) {
        double odds = 0;
        for (int c = 1; c < classes; c++) {
          float lead = summedLogits[pixel * classes + c] - summedLogits[pixel * classes];
          odds += Math.exp((double) lead / mirrors.size());
        }
        if (Double.isNaN(odds)) {
          throw new VenulaException("the model gave values that are not numbers");
        }
        probability[pixel] = (float) (1 / (1 + 1 / odds));
      }
    }
    return new Raster(input.width(), input.height(), 1, probability);
  }

  private void run(InferenceSession session, Mirror mirror, Span across, Span down) {
    Mask wanted = wanted(mirror, across, down);
    if (wanted.area() == 0) {
      return;
    }
    Tensor logits = session.logits(cut(mirror, across, down), wanted);
    if (logits.width() != wanted.width()
        || logits.height() != wanted.height()
        || logits.channels() != classes) {
      throw new IllegalStateException(
          "it gave %d×%d×%d logits, not %d×%d×%d"
              .formatted(
                  logits.width(),
                  logits.height(),
                  logits.channels(),
                  wanted.width(),
                  wanted.height(),
                  classes));
    }
    float[] values = logits.values();
    for (int y = down.keepFrom(); y < down.keepTo(); y++) {
      for (int x = across.keepFrom(); x < across.keepTo(); x++) {
        int from = inTile(x, y, across, down) * classes;
        int to = inInput(mirror, x, y) * classes;
        for (int c = 0; c < classes; c++) {
          summedLogits[to + c] += values[from + c];
        }
      }
    }
  }

  private Tensor cut(Mirror mirror, Span across, Span down) {
    if (mirror == Mirror.NONE && tiles.size() == 1) {
      return Tensor.of(input);
    }
    int channels = input.channels();
    Tensor tile = Tensor.zeros(1, down.length(), across.length(), channels);
    float[] values = tile.values();
    for (int y = down.from(), to = 0; y < down.to(); y++) {
      for (int x = across.from(); x < across.to(); x++) {
        int from = inInput(mirror, x, y) * channels;
        for (int c = 0; c < channels; c++) {
          values[to++] = input.values()[from + c];
        }
      }
    }
    return tile;
  }

  /** The pixels of the field that this tile keeps. */
  private Mask wanted(Mirror mirror, Span across, Span down) {
    if (mirror == Mirror.NONE && tiles.size() == 1) {
      return field;
    }
    byte[] wanted = new byte[across.length() * down.length()];
    for (int y = down.keepFrom(); y < down.keepTo(); y++) {
      for (int x = across.keepFrom(); x < across.keepTo(); x++) {
        wanted[inTile(x, y, across, down)] = field.pixels()[inInput(mirror, x, y)];
      }
    }
    return new Mask(across.length(), down.length(), wanted);
  }

  private int inInput(Mirror mirror, int x, int y) {
    return mirror.pixel(x, y, input.width(), input.height());
  }

  private static int inTile(int x, int y, Span across, Span down) {
    return (y - down.from()) * across.length() + x - across.from();
  }
}
