package dev.venula.dicom;

import dev.venula.api.VenulaException;

/** The ways in which a file's pixels can be encoded, and that can be read. */
enum TransferSyntax {
  NATIVE,
  RLE,
  JPEG_BASELINE,
  JPEG_LOSSLESS,
  JPEG_2000;

  static final String IMPLICIT = "1.2.840.10008.1.2";
  static final String EXPLICIT = IMPLICIT + ".1";
  static final String DEFLATED = IMPLICIT + ".1.99";
  static final String BIG_ENDIAN = IMPLICIT + ".2";

  /**
   * The encoding that a transfer syntax UID stands for.
   *
   * @throws VenulaException that names it, if it cannot be read
   */
  static TransferSyntax of(String uid) {
    return switch (uid.startsWith(IMPLICIT) ? uid.substring(IMPLICIT.length()) : "private") {
      case "", ".1", ".1.99", ".2" -> NATIVE;
      case ".5" -> RLE;
      case ".4.50" -> JPEG_BASELINE;
      case ".4.57", ".4.70" -> JPEG_LOSSLESS;
      case ".4.90", ".4.91", ".4.201", ".4.202", ".4.203" -> JPEG_2000;
      case ".4.51" -> throw refusal("JPEG Extended", uid);
      case ".4.80", ".4.81" -> throw refusal("JPEG-LS", uid);
      case ".4.92", ".4.93" -> throw refusal("JPEG 2000 Part 2", uid);
      case ".4.110", ".4.111", ".4.112" -> throw refusal("JPEG XL", uid);
      default ->
          throw refusal(
              uid.matches(".*\\.2\\.4\\.10\\d(\\.1)?") ? "MPEG video" : "an unknown encoding", uid);
    };
  }

  private static VenulaException refusal(String name, String uid) {
    String syntax = uid.matches("[\\d.]{1,64}") ? " (transfer syntax " + uid + ")" : "";
    return new VenulaException(
        "DICOM in " + name + syntax + " is not supported; export it uncompressed");
  }
}
