package dev.venula.cli;

import java.util.List;

/**
 * A row of a paper's table, against the first observer. The figures imply that both papers score
 * the whole image. LUVS-Net's column "AUC" equals the F1 that its other three imply, and is taken
 * as F1.
 */
record Published(
    String architecture,
    String dataset,
    double sensitivity,
    double specificity,
    double accuracy,
    double f1) {
  /** LUVS-Net's Tables 5 to 7, and G-Net Light's Table 1. */
  private static final List<Published> ALL =
      List.of(
          new Published("luvs-net", "CHASE_DB1", 0.8269, 0.9846, 0.9738, 0.8127),
          new Published("luvs-net", "DRIVE", 0.8258, 0.9830, 0.9692, 0.8244),
          new Published("luvs-net", "STARE", 0.8133, 0.9861, 0.9733, 0.8187),
          new Published("g-net-light", "CHASE_DB1", 0.8210, 0.9838, 0.9726, 0.8048),
          new Published("g-net-light", "DRIVE", 0.8192, 0.9829, 0.9686, 0.8202),
          new Published("g-net-light", "STARE", 0.8170, 0.9853, 0.9730, 0.8178));

  /** An architecture's own row or, if it has no paper here, both papers' rows. */
  static List<Published> of(String architecture, String dataset) {
    List<Published> both = ALL.stream().filter(row -> row.dataset.equals(dataset)).toList();
    List<Published> own =
        both.stream().filter(row -> row.architecture.equals(architecture)).toList();
    return own.isEmpty() ? both : own;
  }

  /** The F1 that the paper's Se and Sp give on images with this share of vessel pixels. */
  double f1At(double vesselShare) {
    double hits = sensitivity * vesselShare;
    return 2 * hits / (hits + vesselShare + (1 - specificity) * (1 - vesselShare));
  }
}
