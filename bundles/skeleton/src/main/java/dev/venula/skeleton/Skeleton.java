package dev.venula.skeleton;

import dev.venula.api.image.Mask;

/**
 * A mask thinned to 8-connected lines one pixel wide, with the same pieces and holes. The result is
 * that of scikit-image's {@code thin} and MATLAB's {@code bwmorph(…, 'thin', Inf)}.
 */
public final class Skeleton {
  private final int[] pixels;

  private Skeleton(int[] pixels) {
    this.pixels = pixels;
  }

  public static Skeleton of(Mask mask) {
    return new Skeleton(Thinning.thin(mask));
  }

  /** Its pixels as ascending indices into {@link Mask#pixels}. The array is shared. */
  public int[] pixels() {
    return pixels;
  }
}
