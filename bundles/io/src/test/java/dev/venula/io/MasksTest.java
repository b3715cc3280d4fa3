package dev.venula.io;

import static dev.venula.io.Pictures.IMAGES;
import static dev.venula.io.Pictures.file;
import static dev.venula.io.Pictures.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import dev.venula.api.image.Raster;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MasksTest {
  private static final int SIDE = 32;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "png, 000000, FFFFFF",
    "png, 000000, 010101",
    "tiff, 000000, 010101",
    "jpeg, 000000, FFFFFF",
    "gif, 040204, FCFEFC",
    "png, 000000, 800000",
    "bmp, 000000, 0000FF"
  })
  void aLabelReadsTheSameInAnyTwoColours(String format, String dark, String bright)
      throws IOException {
    BufferedImage label =
        Pictures.drawn(
            SIDE,
            SIDE,
            BufferedImage.TYPE_INT_RGB,
            (x, y) -> Integer.parseInt(isVessel(x, y) ? bright : dark, 16));

    assertThat(mask(label, format)).isEqualTo(vessels());
  }

  @Test
  void aPaletteIsReadByItsColoursNotItsIndices() throws IOException {
    byte[] whiteFirst = {-1, 0};
    BufferedImage label =
        new BufferedImage(
            SIDE,
            SIDE,
            BufferedImage.TYPE_BYTE_BINARY,
            new IndexColorModel(1, 2, whiteFirst, whiteFirst, whiteFirst));
    for (int i = 0; i < SIDE * SIDE; i++) {
      label.getRaster().setSample(i % SIDE, i / SIDE, 0, isVessel(i % SIDE, i / SIDE) ? 0 : 1);
    }

    assertThat(mask(label, "gif")).isEqualTo(vessels());
  }

  @Test
  void aTransparentBackgroundIsDark() throws IOException {
    BufferedImage label =
        Pictures.drawn(
            SIDE, SIDE, BufferedImage.TYPE_INT_ARGB, (x, y) -> isVessel(x, y) ? -1 : 0xFFFFFF);

    assertThat(mask(label, "png")).isEqualTo(vessels());
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "4, 0", "1, 4", "255, 4"})
  void aFlatPictureIsEmptyOrFull(int level, int area) throws IOException {
    assertThat(
            mask(
                    Pictures.drawn(2, 2, BufferedImage.TYPE_INT_RGB, (x, y) -> level * 0x010101),
                    "png")
                .area())
        .isEqualTo(area);
  }

  @Test
  void writtenFilesReadBack() throws IOException {
    Photo photo = Photo.of(Pictures.quarters());

    assertThat(IMAGES.readMask(Files.write(folder.resolve("m.png"), IMAGES.png(vessels()))))
        .isEqualTo(vessels());
    assertThat(read(IMAGES.png(photo)).rgb()).isEqualTo(photo.rgb());
    assertThat(read(IMAGES.png(new Raster(1, 1, 3, new float[] {2, 0.2f, -1}))).rgb())
        .containsExactly(255, 51, 0);
  }

  @Test
  void anOverlayIsShrunkAndTintsOnlyTheVessels() {
    byte[] left = new byte[64 * 32];
    for (int y = 0; y < 32; y++) {
      Arrays.fill(left, 64 * y, 64 * y + 32, Mask.ON);
    }

    Photo overlay =
        read(
            IMAGES.overlay(Photo.ofRgb(64, 32, new byte[64 * 32 * 3]), new Mask(64, 32, left), 32));

    assertThat(List.of(overlay.width(), overlay.height())).containsExactly(32, 16);
    assertThat(overlay.rgb()[0] & 255).isLessThan(10);
    assertThat(overlay.rgb()[2] & 255).isGreaterThan(150);
    assertThat(overlay.rgb()[3 * 31 + 2] & 255).isLessThan(10);
  }

  private Mask mask(BufferedImage label, String format) throws IOException {
    return IMAGES.readMask(Files.write(folder.resolve("label"), file(label, format)));
  }

  private static boolean isVessel(int x, int y) {
    return Math.abs(x - y) < 2;
  }

  private static Mask vessels() {
    byte[] pixels = new byte[SIDE * SIDE];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = isVessel(i % SIDE, i / SIDE) ? Mask.ON : 0;
    }
    return new Mask(SIDE, SIDE, pixels);
  }
}
