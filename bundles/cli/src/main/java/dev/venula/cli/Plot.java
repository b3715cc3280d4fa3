package dev.venula.cli;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A curve with a few marked points, as an SVG file. Its texts are the program's own. */
final class Plot {
  private static final int LEFT = 64;
  private static final int TOP = 40;
  private static final int SIDE = 400;
  private static final int TICKS = 5;

  /** From Okabe and Ito's colour-blind palette; the first is the curve's. */
  private static final List<String> COLOURS = List.of("#0072B2", "#D55E00", "#009E73", "#CC79A7");

  record Point(double across, double up) {}

  private final StringBuilder svg = new StringBuilder();
  private final double widest;
  private int marks;

  /** The vertical axis runs from 0 to 1, and the horizontal from 0 to {@code widest}. */
  Plot(String title, String across, double widest, String up) {
    this.widest = widest;
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 490 500' font-family='sans-serif' font-size='13' text-anchor='middle'>");
    add("<rect width='100%%' height='100%%' fill='white'/>");
    add("<text x='%d' y='24' font-size='15'>%s</text>", LEFT + SIDE / 2, title);
    add("<text x='%d' y='%d'>%s</text>", LEFT + SIDE / 2, TOP + SIDE + 44, across);
    add("<text transform='translate(20 %d) rotate(-90)'>%s</text>", TOP + SIDE / 2, up);
    for (int tick = 0; tick <= TICKS; tick++) {
      double share = (double) tick / TICKS;
      double x = x(share * widest);
      add("<path d='M%.0f %dv%d M%d %.0fh%3$d' stroke='#ddd'/>", x, TOP, SIDE, LEFT, y(share));
      add("<text x='%.0f' y='%d'>%.2f</text>", x, TOP + SIDE + 20, share * widest);
      add("<text x='%d' y='%.0f'>%.1f</text>", LEFT - 18, y(share) + 4, share);
    }
  }

  /** Joins points, leaving out those beyond the axes or undefined. */
  void curve(Stream<Point> points) {
    String path =
        points
            .filter(this::shows)
            .map(point -> String.format(Locale.ROOT, "%.1f,%.1f", x(point.across()), y(point.up())))
            .distinct()
            .collect(Collectors.joining(" "));
    add("<polyline points='%s' fill='none' stroke='%s' stroke-width='2'/>", path, COLOURS.get(0));
  }

  /** Marks a point, and names it in the key. */
  void mark(String name, Point point) {
    if (shows(point)) {
      String dot =
          "<circle cx='%.1f' cy='%.1f' r='4' fill='" + COLOURS.get(marks % COLOURS.size()) + "'/>";
      double line = TOP + SIDE - 20 - 20.0 * marks++;
      add(dot, x(point.across()), y(point.up()));
      add(dot, LEFT + 100.0, line);
      add("<text x='%d' y='%.0f' text-anchor='start'>%s</text>", LEFT + 112, line + 4, name);
    }
  }

  String svg() {
    return svg + "</svg>\n";
  }

  private boolean shows(Point point) {
    return point.across() <= widest && point.up() <= 1;
  }

  private double x(double value) {
    return LEFT + SIDE * value / widest;
  }

  private static double y(double value) {
    return TOP + SIDE * (1 - value);
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not the JDK's.
  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
