package dev.venula.api.metric;

import dev.venula.api.VenulaException;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import dev.venula.api.image.Raster;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A prediction beside its label, with the counts that most metrics need made in one pass. */
public final class Comparison {
  // A pixel's kind is the sum of those that hold for it.
  private static final int PREDICTED = 1;
  private static final int LABELLED = 2;
  private static final int IN_FIELD = 4;

  /**
   * By kind: black, then vermilion, sky blue and green from Okabe and Ito's colour-blind palette.
   */
  private static final int[] COLOURS = {0x000000, 0xD55E00, 0x56B4E9, 0x009E73};

  private final Prediction prediction;
  private final Mask label;
  private final Mask field;
  private final int[][] counts = new int[2 * IN_FIELD][Histogram.BINS];

  /**
   * Compares images of one size.
   *
   * @throws VenulaException if their sizes differ
   */
  public Comparison(Prediction prediction, Mask label, Mask field) {
    this.prediction = prediction;
    this.label = label;
    this.field = field;
    requireSize("prediction", prediction.vessels().width(), prediction.vessels().height());
    requireSize("field mask", field.width(), field.height());
    prediction
        .probability()
        .ifPresent(map -> requireSize("probability map", map.width(), map.height()));
    count();
  }

  public Mask predicted() {
    return prediction.vessels();
  }

  public Mask label() {
    return label;
  }

  public Mask field() {
    return field;
  }

  public Confusion confusion(Region region) {
    return new Confusion(
        total(region, LABELLED + PREDICTED),
        total(region, LABELLED),
        total(region, PREDICTED),
        total(region, 0));
  }

  /** Empty if the prediction has no probabilities. */
  public Optional<Histogram> histogram(Region region) {
    return prediction
        .probability()
        .map(unused -> new Histogram(bins(region, 0), bins(region, LABELLED)));
  }

  /** The papers' picture of the errors: hits green, misses blue and false alarms red, on black. */
  public Photo errorMap() {
    byte[] predicted = predicted().pixels();
    byte[] labelled = label.pixels();
    byte[] rgb = new byte[3 * labelled.length];
    for (int i = 0; i < labelled.length; i++) {
      int colour = COLOURS[(predicted[i] & PREDICTED) | (labelled[i] & LABELLED)];
      rgb[3 * i] = (byte) (colour >> 16);
      rgb[3 * i + 1] = (byte) (colour >> 8);
      rgb[3 * i + 2] = (byte) colour;
    }
    return Photo.ofRgb(label.width(), label.height(), rgb);
  }

  private void count() {
    byte[] predicted = predicted().pixels();
    byte[] labelled = label.pixels();
    byte[] inField = field.pixels();
    float[] probability = prediction.probability().map(Raster::values).orElse(null);
    for (int i = 0; i < labelled.length; i++) {
      int kind = (predicted[i] & PREDICTED) | (labelled[i] & LABELLED) | (inField[i] & IN_FIELD);
      counts[kind][probability == null ? 0 : Histogram.bin(probability[i])]++;
    }
  }

  private long pixels(Region region, int kind, int bin) {
    return (long) counts[kind + IN_FIELD][bin] + (region == Region.IMAGE ? counts[kind][bin] : 0);
  }

  private long total(Region region, int kind) {
    return IntStream.range(0, Histogram.BINS).mapToLong(bin -> pixels(region, kind, bin)).sum();
  }

  private List<Long> bins(Region region, int kind) {
    return IntStream.range(0, Histogram.BINS)
        .mapToObj(bin -> pixels(region, kind, bin) + pixels(region, kind + PREDICTED, bin))
        .toList();
  }

  private void requireSize(String what, int width, int height) {
    if (width != label.width() || height != label.height()) {
      throw new VenulaException(
          "the %s is %d×%d, but the label is %d×%d"
              .formatted(what, width, height, label.width(), label.height()));
    }
  }
}
