package dev.venula.preprocess;

import java.util.List;
import java.util.Optional;

/**
 * How well a field can be graded. Each check gives a margin, which is 1 at its limit. The limits
 * lie just beyond the gradable photos of the public data sets.
 */
final class Quality {
  /** The mean level of the brightest channel, and that of green, out of 255. */
  private static final double DARKEST = 30;

  private static final double BRIGHTEST = 235;

  /** In pixels. Below this the widest vessels are hardly three across. */
  private static final double SMALLEST_FIELD = 200;

  private static final double LEAST_SHARPNESS = 0.55;
  private static final double LEAST_DARK_LINES = 0.015;

  /** Most pictures have as many bright lines as dark ones. A retina has mostly dark ones. */
  private static final double LEAST_DARK_TO_BRIGHT = 1.25;

  private static final double MOST_TEXTURE = 0.1;

  private record Check(double margin, String warning) {}

  /** A fault can cause those after it, so only the first is named. */
  private final List<Check> checks;

  Quality(Appearance field, double diameter) {
    Colour colour = field.colour();
    int warmest = Math.max(colour.red(), colour.green());
    checks =
        List.of(
            new Check(Math.max(warmest, colour.blue()) / DARKEST, "too dark to grade"),
            new Check((255 - colour.green()) / (255 - BRIGHTEST), "too bright to grade"),
            new Check(
                colour.blue() > 1.1 * warmest ? 0 : 2, "not a fundus photo: it is mostly blue"),
            new Check(diameter / SMALLEST_FIELD, "too small to grade"),
            new Check(
                field.texture() > MOST_TEXTURE ? 0 : 2,
                "not a fundus photo: its contrast is too harsh"),
            new Check(
                Math.min(
                    field.darkLines() / LEAST_DARK_LINES,
                    field.darkLines() / Math.max(field.brightLines(), 1e-6) / LEAST_DARK_TO_BRIGHT),
                "no vessels show: not a fundus photo, or too hazy to grade"),
            new Check(field.sharpness() / LEAST_SHARPNESS, "too blurred to grade"));
  }

  /** Half of the least margin, up to 1: so below a half when a check fails. */
  double score() {
    return checks.stream().mapToDouble(check -> check.margin() / 2).reduce(1, Math::min);
  }

  Optional<String> warning() {
    return checks.stream().filter(check -> check.margin() < 1).map(Check::warning).findFirst();
  }
}
