package dev.venula.engine.plan;

/**
 * Where a run of a convolution's output channels goes.
 *
 * @param slope of the ReLU applied on the way, or {@link #LINEAR}
 * @param accumulate whether to add to what the view holds
 */
public record Outlet<M>(View<M> view, int firstChannel, float slope, boolean accumulate) {
  /** The slope with which a ReLU changes nothing. */
  public static final float LINEAR = 1;

  static <M> Outlet<M> linear(View<M> view, boolean accumulate) {
    return new Outlet<>(view, 0, LINEAR, accumulate);
  }
}
