package dev.venula.dicom;

import static dev.venula.dicom.Fixtures.HEIGHT;
import static dev.venula.dicom.Fixtures.WIDTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.venula.api.image.DicomWriter;
import dev.venula.api.image.Mask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SegmentationWriterTest {
  private final DicomWriter writer = new SegmentationWriter();
  private final byte[] source = Fixtures.photo().encoded();

  @TempDir Path folder;

  @Test
  void dciodvfyFindsNoError() throws Exception {
    assertThat(Fixtures.run("dciodvfy", written(speckles(1))))
        .contains("Segmentation")
        .doesNotContain("Error");
  }

  @Test
  void dcmtkReadsTheMaskBackAtAWidthThatIsNoMultipleOfEight() throws Exception {
    Path picture = folder.resolve("mask.pgm");
    Fixtures.run("dcm2pnm +op +Wm", written(speckles(1)), picture);

    byte[] file = Files.readAllBytes(picture);

    assertThat(Arrays.copyOfRange(file, file.length - WIDTH * HEIGHT, file.length))
        .isEqualTo(speckles(1).pixels());
  }

  @Test
  void itJoinsItsSourcesPatientAndItsFrameRefersToTheSource() throws Exception {
    assertThat(
            Fixtures.run("dcmdump +p +P 0008,1155 +P 0010,0010 +P 0020,000d", written(speckles(1))))
        .contains(
            "(5200,9230).(0008,9124).(0008,2112).(0008,1155) UI [" + Fixtures.INSTANCE + "]",
            "[Secret^Zoë]",
            "[2.25.13]");
  }

  @Test
  void onlyTheSameResultGetsTheSameUid() {
    assertThat(uidOf(speckles(1))).isEqualTo(uidOf(speckles(1))).isNotEqualTo(uidOf(speckles(2)));
  }

  @Test
  void aSourceThatDoesNotFitIsRefused() {
    byte[] anonymous = Fixtures.photo().text(Tag.SOP_INSTANCE, "").encoded();

    assertThatThrownBy(() -> writer.segmentation(new byte[200], speckles(1), "m"))
        .hasMessageContaining("needs a DICOM file");
    assertThatThrownBy(() -> writer.segmentation(source, Mask.full(2, 2), "m"))
        .hasMessageContaining("differ in size");
    assertThatThrownBy(() -> writer.segmentation(anonymous, speckles(1), "m"))
        .hasMessageContaining("lacks the UIDs");
  }

  private String uidOf(Mask vessels) {
    return Parser.parse(writer.segmentation(source, vessels, "m")).text(Tag.SOP_INSTANCE);
  }

  private Path written(Mask vessels) throws IOException {
    return Files.write(
        folder.resolve("seg.dcm"),
        writer.segmentation(source, vessels, "Mödel\\ with a long name".repeat(4)));
  }

  private static Mask speckles(long seed) {
    Random random = new Random(seed);
    byte[] pixels = new byte[WIDTH * HEIGHT];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = random.nextBoolean() ? Mask.ON : 0;
    }
    return new Mask(WIDTH, HEIGHT, pixels);
  }
}
