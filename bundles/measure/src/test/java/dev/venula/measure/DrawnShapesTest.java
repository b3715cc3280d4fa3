package dev.venula.measure;

import static java.awt.BasicStroke.CAP_BUTT;
import static java.awt.BasicStroke.CAP_ROUND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.venula.api.image.Mask;
import dev.venula.api.measure.Point;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DrawnShapesTest {
  private static final double[] ANGLES = {0, 2, 13, 30, 44, 67, 101};

  private static final Map<String, List<Point>> LINES =
      Map.of(
          "line", Drawing.curve(t -> new Point(500 * t - 250, 0)),
          "short line", Drawing.curve(t -> new Point(200 * t - 100, 0)),
          "small semicircle", Drawing.curve(t -> onCircle(100, t / 2)),
          "tight sine",
              Drawing.curve(t -> new Point(300 * t - 150, 10 * Math.sin(10 * Math.PI * t))),
          "semicircle", Drawing.curve(t -> onCircle(200, t / 2)),
          "sine", Drawing.curve(t -> new Point(480 * t - 240, 30 * Math.sin(8 * Math.PI * t))));

  @ParameterizedTest
  @CsvSource({
    "line, 5",
    "line, 8",
    "line, 21",
    "short line, 5",
    "small semicircle, 25",
    "tight sine, 8",
    "tight sine, 15",
    "semicircle, 5",
    "semicircle, 12",
    "sine, 5",
    "sine, 15"
  })
  void calibreLengthAndTortuosityAreTrueAtAnyAngle(String shape, float width) {
    List<Point> line = LINES.get(shape);
    double length = Drawing.length(line);
    double chord = line.get(0).distanceTo(line.get(line.size() - 1));
    for (int cap : new int[] {CAP_BUTT, CAP_ROUND}) {
      for (double angle : ANGLES) {
        Measured measured = Measured.of(Drawing.of(List.of(line), width, cap, angle));

        assertThat(measured.get("calibre_px")).isCloseTo(width, withinPercentage(3));
        assertThat(measured.get("length_px")).isCloseTo(length, withinPercentage(1));
        assertThat(measured.get("tortuosity")).isCloseTo(length / chord, withinPercentage(1));
        assertThat(measured.get("end_points")).isEqualTo(2);
        assertThat(measured.get("branch_points")).isZero();
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "180 30 -30",
    "0 90 180",
    "0 90 180 270",
    "0 70 180 250",
    "180 15 -15",
    "0 30 180 210"
  })
  void aForkOrACrossingIsOneBranchPoint(String arms) {
    List<List<Point>> rays =
        Stream.of(arms.split(" ")).map(arm -> Drawing.ray(Double.parseDouble(arm), 220)).toList();
    for (double angle : ANGLES) {
      Measured measured = Measured.of(Drawing.of(rays, 9, CAP_ROUND, angle));

      assertThat(measured.get("branch_points")).isEqualTo(1);
      assertThat(measured.get("end_points")).isEqualTo(rays.size());
      assertThat(measured.get("calibre_px")).isCloseTo(9, withinPercentage(3));
      assertThat(measured.get("length_px")).isCloseTo(220 * rays.size(), withinPercentage(1));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 60, 150})
  void aRingHasCurvatureButNoEndsAndNoTortuosity(int radius) {
    Measured ring =
        Measured.of(Drawing.of(List.of(Drawing.curve(t -> onCircle(radius, t))), 5, CAP_ROUND, 0));

    assertThat(ring.get("curvature_per_px")).isCloseTo(1.0 / radius, withinPercentage(3));
    assertThat(ring.get("length_px")).isCloseTo(2 * Math.PI * radius, withinPercentage(1));
    assertThat(ring.get("end_points")).isZero();
    assertThat(ring.values().get("tortuosity")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"40, 5", "100, 5", "100, 21", "200, 12"})
  void anArcsCurvatureIsOneOverItsRadius(int radius, float width) {
    Mask arc =
        Drawing.of(List.of(Drawing.curve(t -> onCircle(radius, t / 2))), width, CAP_ROUND, 17);

    assertThat(Measured.of(arc).get("curvature_per_px"))
        .isCloseTo(1.0 / radius, withinPercentage(3));
  }

  @Test
  void curvatureIsFollowedPastSideBranches() {
    List<List<Point>> lines = new ArrayList<>(List.of(Drawing.curve(t -> onCircle(150, t / 2))));
    for (int twig = 1; twig < 16; twig++) {
      lines.add(List.of(onCircle(150, twig / 32.0), onCircle(170, twig / 32.0)));
    }

    assertThat(Measured.of(Drawing.of(lines, 5, CAP_ROUND, 20)).get("curvature_per_px"))
        .isCloseTo(1 / 150.0, withinPercentage(10));
  }

  @Test
  void aHairlineThatBrokeOffItsParentIsStillABranch() {
    Area both = new Area(new Rectangle2D.Double(-100, -4, 200, 8));
    both.add(new Area(new Rectangle2D.Double(0, 7, 1.2, 80)));
    Measured measured = Measured.of(Drawing.filled(both, 25));

    assertThat(measured.get("branch_points")).isEqualTo(1);
    assertThat(measured.get("end_points")).isEqualTo(3);
  }

  @Test
  void aSlitInAVesselIsNoLoop() {
    Area slit = new Area(new Rectangle2D.Double(-100, -4, 200, 8));
    slit.subtract(new Area(new Rectangle2D.Double(0, -0.5, 15, 1)));
    Measured measured = Measured.of(Drawing.filled(slit, 0));

    assertThat(measured.get("branch_points")).isZero();
    assertThat(measured.get("length_px")).isCloseTo(200, withinPercentage(1));
  }

  @Test
  void aRightAngleIsOneVesselButAnAcuteOneIsTwo() {
    List<Point> arm = Drawing.ray(0, 200);
    Mask elbow = Drawing.of(List.of(arm, Drawing.ray(90, 200)), 5, CAP_ROUND, 10);
    Mask vee = Drawing.of(List.of(arm, Drawing.ray(60, 200)), 3, CAP_ROUND, 10);

    assertThat(Measured.of(elbow).get("tortuosity")).isCloseTo(Math.sqrt(2), withinPercentage(1));
    assertThat(Measured.of(vee).get("tortuosity")).isCloseTo(1, withinPercentage(1));
  }

  @Test
  void aBrokenHairlineIsOneVessel() {
    Mask dashes = Drawing.of(List.of(LINES.get("line")), 0.7f, CAP_BUTT, 20);

    assertThat(Measured.of(dashes).get("end_points")).isEqualTo(2);
    assertThat(Measured.of(dashes).get("length_px")).isCloseTo(500, withinPercentage(2));
  }

  @Test
  void strayPixelsAreNoVessel() {
    byte[] pixels = new byte[100 * 9];
    for (int x = 0; x < 100; x += 6) {
      pixels[400 + x] = Mask.ON;
    }

    assertThat(Measured.of(new Mask(100, 9, pixels)).get("length_px")).isZero();
  }

  @Test
  void fractalDimensionRunsFromALineToAPlane() {
    int side = 1024;
    byte[] triangle = new byte[side * side];
    for (int at = 0; at < triangle.length; at++) {
      triangle[at] = ((at / side) & (at % side)) == 0 ? Mask.ON : 0;
    }
    Mask line = Drawing.of(List.of(LINES.get("line")), 1, CAP_BUTT, 25);
    Mask square = Drawing.filled(new Rectangle2D.Double(-200, -200, 400, 400), 25);

    assertThat(Measured.of(line).get("fractal_dimension")).isCloseTo(1, within(0.08));
    // The boxes on its edge keep a finite square below 2.
    assertThat(Measured.of(square).get("fractal_dimension")).isBetween(1.85, 2.0);
    assertThat(Measured.of(new Mask(side, side, triangle)).get("fractal_dimension"))
        .isCloseTo(Math.log(3) / Math.log(2), within(0.08));
  }

  private static Point onCircle(double radius, double turns) {
    return new Point(
        radius * Math.cos(2 * Math.PI * turns), radius * Math.sin(2 * Math.PI * turns));
  }
}
