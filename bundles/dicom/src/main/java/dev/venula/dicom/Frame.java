package dev.venula.dicom;

/** One decoded image: unsigned samples in rows, each pixel's side by side. */
final class Frame {
  final int width;
  final int height;
  final int channels;
  final char[] samples;

  Frame(int width, int height, int channels) {
    this.width = width;
    this.height = height;
    this.channels = channels;
    samples = new char[width * height * channels];
  }

  /** Checks what a compressed image says of itself against the attributes, before it is decoded. */
  static void checkSize(Attributes image, int width, int height) {
    if (width != image.width() || height != image.height()) {
      throw Damage.of("its compressed image has another size than it declares");
    }
  }
}
