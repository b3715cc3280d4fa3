package dev.venula.datasets;

import dev.venula.api.VenulaException;
import dev.venula.api.data.Sample;
import dev.venula.api.image.Images;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Decodes one sample's files, and lists what is wrong with them. */
final class SampleCheck {
  /** Vessels cover a tenth of a photo or so, and never this share. */
  private static final double MOST_VESSELS = 0.4;

  private final Images images;
  private final List<String> faults = new ArrayList<>();

  SampleCheck(Images images) {
    this.images = images;
  }

  List<String> faultsOf(Sample sample) {
    Optional<Photo> photo = attempt(() -> images.read(sample.photo()));
    Optional<Mask> label = label(sample.label(), photo);
    sample.secondLabel().ifPresent(file -> label(file, photo));
    sample.field().ifPresent(file -> checkField(file, photo, label));
    return faults;
  }

  /** The label, if nothing is wrong with it. */
  private Optional<Mask> label(Path file, Optional<Photo> photo) {
    Optional<Mask> label = mask(file, photo);
    double share = label.map(it -> (double) it.area() / it.pixels().length).orElse(0.0);
    if (share > MOST_VESSELS) {
      faults.add(
          "%s: looks inverted, as %d%% of it is marked (vessels must be bright on dark)"
              .formatted(file, Math.round(100 * share)));
      return Optional.empty();
    }
    return label;
  }

  private void checkField(Path file, Optional<Photo> photo, Optional<Mask> label) {
    Optional<Mask> field = mask(file, photo);
    if (photo.isPresent()
        && field.isPresent()
        && label.isPresent()
        && 2 * field.get().and(label.get()).area() < label.get().area()) {
      faults.add(
          file + ": looks inverted, as most vessels lie outside it (the field must be bright)");
    }
  }

  private Optional<Mask> mask(Path file, Optional<Photo> photo) {
    Optional<Mask> mask = attempt(() -> images.readMask(file));
    if (mask.isPresent() && photo.isPresent()) {
      String size = mask.get().width() + "×" + mask.get().height();
      String expected = photo.get().width() + "×" + photo.get().height();
      if (!size.equals(expected)) {
        faults.add(file + ": is " + size + ", but its photo is " + expected);
        return Optional.empty();
      }
    }
    return mask;
  }

  private <T> Optional<T> attempt(Supplier<T> reading) {
    try {
      return Optional.of(reading.get());
    } catch (VenulaException e) {
      faults.add(String.valueOf(e.getMessage()));
      return Optional.empty();
    }
  }
}
