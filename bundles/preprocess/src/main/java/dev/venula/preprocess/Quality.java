package dev.venula.preprocess;

import java.util.List;
import java.util.Optional;

/**
 * How well a field can be graded. Each check gives a margin, which is 1 at its limit. The limits
 * lie beyond the gradable training photos of the public data sets.
 */
final class Quality {
  /** The mean level of the brightest channel, and that of green, out of 255. */
  private static final double DARKEST = 30;

  private static final double BRIGHTEST = 235;
  private static final double MOST_SHADOW = 0.2;

  /** In pixels. Below this the widest vessels are hardly three across. */
  private static final double SMALLEST_FIELD = 200;

  private static final double MOST_TEXTURE = 0.085;
  private static final double LEAST_DARK_LINES = 0.015;
  private static final double LEAST_JOINED = 0.26;
  private static final double LEAST_DEPTH = 0.012;

  /** Most pictures have as many bright lines as dark ones. A retina has mostly dark ones. */
  private static final double LEAST_DARK_TO_BRIGHT = 1.25;

  /** Between its large vessels a retina has small ones. Between its lines a drawing is blank. */
  private static final double LEAST_MOTTLE = 0.085;

  private static final double LEAST_SHARPNESS = 0.55;

  private record Check(double margin, String warning) {
    /** A fault that says nothing of quality until it is there. */
    static Check failedIf(boolean fault, String warning) {
      return new Check(fault ? 0 : Double.POSITIVE_INFINITY, warning);
    }
  }

  /** A fault can cause those after it, so only the first is named. */
  private final List<Check> checks;

  Quality(Appearance field, double diameter) {
    Colour colour = field.colour();
    Lines lines = field.lines();
    int warmest = Math.max(colour.red(), colour.green());
    String noVessels = "no vessels show: not a fundus photo, or too hazy to grade";
    checks =
        List.of(
            new Check(Math.max(warmest, colour.blue()) / DARKEST, "too dark to grade"),
            new Check((255 - colour.green()) / (255 - BRIGHTEST), "too bright to grade"),
            Check.failedIf(colour.blue() > 1.1 * warmest, "not a fundus photo: it is mostly blue"),
            new Check(diameter / SMALLEST_FIELD, "too small to grade"),
            new Check(MOST_SHADOW / field.shadow(), "too dark to grade: much of it is in shadow"),
            Check.failedIf(
                field.texture() > MOST_TEXTURE, "not a fundus photo: its contrast is too harsh"),
            new Check(lines.dark() / LEAST_DARK_LINES, noVessels),
            new Check(
                lines.dark() / Math.max(lines.bright(), 1e-6) / LEAST_DARK_TO_BRIGHT, noVessels),
            new Check(lines.joined() / LEAST_JOINED, noVessels),
            new Check(lines.depth() / LEAST_DEPTH, noVessels),
            Check.failedIf(lines.mottle() < LEAST_MOTTLE, "not a fundus photo: it looks drawn"),
            new Check(lines.sharpness() / LEAST_SHARPNESS, "too blurred to grade"));
  }

  /** Half of the least margin, up to 1: so below a half when a check fails. */
  double score() {
    return checks.stream().mapToDouble(check -> check.margin() / 2).reduce(1, Math::min);
  }

  Optional<String> warning() {
    return checks.stream().filter(check -> check.margin() < 1).map(Check::warning).findFirst();
  }
}
