package dev.venula.api.network;

/**
 * A node's output, whatever the size of the photo.
 *
 * @param stride how many times smaller than the photo it is along each side, or {@link #GLOBAL}
 */
public record Shape(int channels, int stride) {
  /** The stride of a node that has one pixel for the whole photo. */
  public static final int GLOBAL = 0;

  public boolean isGlobal() {
    return stride == GLOBAL;
  }

  /** This node's width or height, given the photo's after {@link Network#aligned}. */
  public int side(int alignedSide) {
    return isGlobal() ? 1 : alignedSide / stride;
  }

  @Override
  public String toString() {
    return channels
        + " channels at "
        + (isGlobal() ? "one pixel" : stride == 1 ? "full size" : "1/" + stride + " size");
  }
}
