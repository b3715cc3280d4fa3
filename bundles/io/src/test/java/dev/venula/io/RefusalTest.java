package dev.venula.io;

import static dev.venula.io.Pictures.IMAGES;
import static dev.venula.io.Pictures.ascii;
import static dev.venula.io.Pictures.file;
import static dev.venula.io.Pictures.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.venula.api.VenulaException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RefusalTest {
  private final Random random = new Random(1);
  private final BufferedImage noise =
      Pictures.drawn(48, 40, BufferedImage.TYPE_INT_RGB, (x, y) -> random.nextInt(200) * 0x010101);

  @Test
  void aMissingEmptyOrForeignFileIsNamedWithItsCause(@TempDir Path folder) throws IOException {
    Path missing = folder.resolve("missing.jpg");
    Path empty = Files.createFile(folder.resolve("empty.jpg"));
    Path text = Files.writeString(folder.resolve("text.jpg"), "BMI of each patient, in kg/m²");

    assertThatThrownBy(() -> IMAGES.read(missing))
        .hasMessage(missing + ": cannot read: no such file or folder");
    assertThatThrownBy(() -> IMAGES.read(empty)).hasMessage(empty + ": the file is empty");
    assertThatThrownBy(() -> IMAGES.read(text)).hasMessageStartingWith(text + ": not an image");
    assertThatThrownBy(() -> IMAGES.read(folder)).hasMessage(folder + ": a folder, not an image");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jpeg",
        "png",
        "tiff",
        "gif",
        "bmp",
        "ppm",
        "ppm.gz",
        "tiff-LZW",
        "tiff-ZLib",
        "tiff-PackBits",
        "tiff-JPEG"
      })
  void aFileCutAnywhereIsRefused(String format) throws IOException {
    byte[] whole = file(noise, format);
    for (int length = 20; length < whole.length - 4; length += 37) {
      byte[] cut = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> read(cut), "cut at %d of %d", length, whole.length)
          .isInstanceOf(VenulaException.class)
          .hasMessageMatching("eye: the \\w+ file is truncated.*");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"jpeg", "png"})
  void aFileWithAHoleIsRefused(String format) throws IOException {
    byte[] whole = file(noise, format);
    byte[] file =
        ByteBuffer.allocate(whole.length - 200)
            .put(whole, 0, 900)
            .put(whole, 1100, whole.length - 1100)
            .array();

    assertThatThrownBy(() -> read(file)).hasMessageContaining("damaged");
  }

  @Test
  void bytesLeftOverInAScanAreDamageUnlessTheyArePadding() throws IOException {
    byte[] whole = file(noise, "jpeg");
    byte[] longer =
        ByteBuffer.allocate(whole.length + 40)
            .put(whole, 0, whole.length - 2)
            .putShort(whole.length + 38, (short) 0xFFD9)
            .array();
    assertThat(read(longer).rgb()).isEqualTo(read(whole).rgb());

    Arrays.fill(longer, whole.length - 2, whole.length + 38, (byte) 7);
    assertThatThrownBy(() -> read(longer)).hasMessageContaining("damaged");
  }

  @ParameterizedTest
  @ValueSource(strings = {"jpeg", "png", "tiff", "gif", "bmp", "ppm"})
  void randomDamageGivesAPhotoOrOneLine(String format) throws IOException {
    byte[] whole = file(noise, format);
    for (int trial = 0; trial < 60; trial++) {
      byte[] file = whole.clone();
      file[random.nextInt(300)] ^= (byte) (1 << random.nextInt(8));
      try {
        assertThat(read(file).rgb()).isNotEmpty();
      } catch (VenulaException e) {
        assertThat(e).hasMessageMatching("eye: .+");
      }
    }
  }

  @Test
  void anImageOverTheLimitIsRefusedFromItsHeader() throws IOException {
    byte[] png = file(noise, "png");
    ByteBuffer.wrap(png).putInt(16, 10_001).putInt(20, 10_000);
    byte[] ppm = Arrays.copyOf(ascii("P6 10001 10000 255\n"), 1 << 20);

    for (byte[] file : List.of(png, ppm, Pictures.zipped(ppm))) {
      assertThatThrownBy(() -> read(file))
          .hasMessage("eye: 10001×10000 is over the limit of 100 megapixels");
    }
  }

  @Test
  void theRestOfAnImageOverTheLimitIsNotRead() {
    ByteArrayInputStream stream =
        new ByteArrayInputStream(Arrays.copyOf(ascii("P6 20000 20000 255\n"), 1 << 20));

    assertThatThrownBy(() -> IMAGES.read(stream, "eye")).hasMessageContaining("over the limit");
    assertThat(stream.available()).isGreaterThan(900_000);
  }

  @Test
  void aFileThatUnzipsPastTheLimitIsRefused() throws IOException {
    ByteArrayOutputStream members = new ByteArrayOutputStream();
    members.write(file(noise, "ppm.gz"));
    byte[] zeros = Pictures.zipped(new byte[10_000_000]);
    for (int i = 0; i < 65; i++) {
      members.write(zeros);
    }

    assertThatThrownBy(() -> read(members.toByteArray())).hasMessageContaining("limit of 640 MB");
  }
}
