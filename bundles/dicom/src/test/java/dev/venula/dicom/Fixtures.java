package dev.venula.dicom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.image.ImageReader;
import dev.venula.io.JpegReader;
import dev.venula.testkit.InMemoryPlugins;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A small DICOM photo, and the programs that check files independently. */
final class Fixtures {
  static final int WIDTH = 37;
  static final int HEIGHT = 21;
  static final String INSTANCE = "2.25.11";
  static final ImageReader READER =
      new DicomReader(new InMemoryPlugins().add(ImageReader.class, "jpeg", new JpegReader()));

  private Fixtures() {}

  /** Smooth colours, which survive lossy coding. */
  static byte[] rgb() {
    byte[] rgb = new byte[WIDTH * HEIGHT * 3];
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
      rgb[3 * i] = (byte) (150 + 2 * (i % WIDTH));
      rgb[3 * i + 1] = (byte) (60 + 3 * (i / WIDTH));
      rgb[3 * i + 2] = 30;
    }
    return rgb;
  }

  static DataSet photo() {
    return new DataSet()
        .text(Tag.CHARACTER_SET, "ISO_IR 100")
        .text(Tag.SOP_CLASS, "1.2.840.10008.5.1.4.1.1.77.1.4")
        .text(Tag.SOP_INSTANCE, INSTANCE)
        .text(Tag.SERIES_INSTANCE, "2.25.12")
        .text(Tag.STUDY_INSTANCE, "2.25.13")
        .text(Tag.STUDY_DATE, "2020.01.31")
        .text(Tag.PATIENT_NAME, "Secret^Zoë")
        .text(Tag.PATIENT_ID, "Secret1")
        .code(Tag.ANATOMIC_REGION, "SCT", "5665001", "Retina")
        .text(Tag.PHOTOMETRIC, "RGB")
        .number(Tag.SAMPLES_PER_PIXEL, 3)
        .number(Tag.PLANAR, 0)
        .number(Tag.ROWS, HEIGHT)
        .number(Tag.COLUMNS, WIDTH)
        .number(Tag.BITS_ALLOCATED, 8)
        .number(Tag.BITS_STORED, 8)
        .number(Tag.HIGH_BIT, 7)
        .number(Tag.SIGNED, 0)
        .bytes(Tag.PIXEL_DATA, rgb());
  }

  /** Runs a command on a file, and returns all that it prints. Skips the test if it is absent. */
  static String run(String command, Path... files) throws IOException, InterruptedException {
    List<String> words = new ArrayList<>(List.of(command.split(" ")));
    Arrays.stream(files).map(Path::toString).forEach(words::add);
    Process process;
    try {
      process = new ProcessBuilder(words).redirectErrorStream(true).start();
    } catch (IOException e) {
      return org.junit.jupiter.api.Assumptions.abort(
          "needs " + words.get(0) + ", from dcmtk or dicom3tools");
    }
    String output =
        new String(process.getInputStream().readAllBytes(), StandardCharsets.ISO_8859_1);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  static double meanDifference(byte[] one, byte[] other) {
    assertThat(one).hasSameSizeAs(other);
    return IntStream.range(0, one.length)
        .map(i -> Math.abs((one[i] & 255) - (other[i] & 255)))
        .average()
        .orElseThrow();
  }
}
