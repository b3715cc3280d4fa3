package dev.venula.cohort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.image.Mask;
import dev.venula.api.measure.Point;
import dev.venula.api.measure.Vasculature;
import dev.venula.api.measure.VesselSegment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class DoubtsTest {
  private static final double DIAMETER = 1000;

  @Test
  void manyShortPiecesAreNoTree() {
    assertThat(Doubts.ofFound(treeAmong(200, 40), DIAMETER)).get().asString().contains("no tree");
  }

  @Test
  void theSpecksThatALargePhotoShowsRaiseNoDoubt() {
    assertThat(Doubts.ofFound(treeAmong(200, 10), DIAMETER)).isEmpty();
  }

  /** Eight diameters of joined vessels, and some loose pieces of one length. */
  private static Vasculature treeAmong(int pieces, double length) {
    List<VesselSegment> segments = new ArrayList<>(Collections.nCopies(40, segment(0, 200)));
    List<Point> ends = new ArrayList<>();
    for (int row = 1; row <= pieces; row++) {
      segments.add(segment(row, length));
      ends.addAll(segment(row, length).centreLine());
    }
    Mask all = Mask.full(1, 1);
    return new Vasculature(all, all, segments, Collections.nCopies(30, new Point(0, 0)), ends);
  }

  private static VesselSegment segment(int row, double length) {
    return new VesselSegment(
        List.of(new Point(0, row), new Point(length, row)),
        length,
        OptionalDouble.empty(),
        OptionalDouble.empty(),
        0);
  }
}
