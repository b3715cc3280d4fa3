package dev.venula.segmenter;

/** The four mirror images of a picture. */
enum Mirror {
  NONE(false, false),
  ACROSS(true, false),
  DOWN(false, true),
  BOTH(true, true);

  private final boolean across;
  private final boolean down;

  Mirror(boolean across, boolean down) {
    this.across = across;
    this.down = down;
  }

  /** The position in the picture of the mirror image's pixel (x, y). */
  int pixel(int x, int y, int width, int height) {
    return (down ? height - 1 - y : y) * width + (across ? width - 1 - x : x);
  }
}
