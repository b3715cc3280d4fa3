package dev.venula.skeleton;

import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.image.Mask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SkeletonTest {
  /** A random mask: x where scikit-image's thin keeps a pixel, o where it removes one. */
  private static final String SHAPES =
      """
      ........ooox....ooooooxx.xxx....oooo......ooooooooooooo....ooooo
      .......ooox.....oooooxo.........oooo......oxooxxxxxoooo....ooooo
      ......oooxoo..oooxooxoo.........ooooo.....ooxxooo.oxoooo..oooooo
      ......oooxoooooxxoxxoooo.......ooooooo......ooo...ooxxoooooxxooo
      ......oooxooooxoooooxoooo.....ooooooooooo..........oooxoooxooooo
      oo.....oooxxxxoo..oooxxxoooooooooooooooooo..........oooxoxoooooo
      oxo....ooxoooxoo..ooxoooxooooooxxxxoooooooooooo......oooxoo.....
      oxoo...oxoooooxooooxoooooxxxxxxooooxooooooooxxxo.....oooxooooooo
      oxoo...ooo...ooxooxoooo..oooooooooooxoooxxxxoooo.....oooxxxooooo
      ooo.....o....ooxoxooo......oooooooooxxxxooooo.......oooxoooxxooo
      ..............ooxoooo...........oooxooxooooo.......oooxooooooxoo
      ..............ooxooo............ooxoooxxooo.......oooxooo..ooxoo
      .............oooxxoo............oxoooxooxoo.......oooxooo....ox.
      ..ooo.......oooxooxooo..........x...oxoooxxo......ooooxoo....oxo
      ooooo......oooxooooxxxo.........xoooxoo..oo..xoo...oooxoo....oxo
      ooxoo....oooxxooo.oooo..........oxooxoo.......xoo.....oxoo..oxoo
      ooooo...oxxxoooo...oo....ooo....ooxxooo.......oxo.....ooxxooxooo
      ooooo..xxoooooo..........xxxxx...oooooo........xo.....ooooxxoooo
      """;

  @Test
  void agreesWithScikitImageWhereverTheShapesLieInARow() {
    for (int margin = 0; margin <= 70; margin++) {
      byte[] expected = pixelsMarked("x", margin).pixels();

      assertThat(Skeleton.of(pixelsMarked("ox", margin)).pixels())
          .containsExactly(
              IntStream.range(0, expected.length).filter(at -> expected[at] != 0).toArray());
    }
  }

  @Test
  void anEmptyMaskHasNoneAndAFullOneHasOnePixel() {
    assertThat(Skeleton.of(new Mask(3, 2, new byte[6])).pixels()).isEmpty();
    assertThat(Skeleton.of(Mask.full(5, 5)).pixels()).containsExactly(12);
  }

  private static Mask pixelsMarked(String marks, int margin) {
    String shifted = SHAPES.indent(margin);
    String cells = shifted.replace("\n", "");
    byte[] pixels = new byte[cells.length()];
    for (int at = 0; at < pixels.length; at++) {
      pixels[at] = marks.indexOf(cells.charAt(at)) < 0 ? 0 : Mask.ON;
    }
    int width = shifted.indexOf('\n');
    return new Mask(width, pixels.length / width, pixels);
  }
}
