package dev.venula.io;

import static dev.venula.io.Pictures.IMAGES;
import static dev.venula.io.Pictures.ascii;
import static dev.venula.io.Pictures.file;
import static dev.venula.io.Pictures.meanDifference;
import static dev.venula.io.Pictures.quarters;
import static dev.venula.io.Pictures.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.image.Photo;
import dev.venula.opencv.Mats;
import dev.venula.testkit.RealData;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.imgcodecs.Imgcodecs;
import org.opencv.imgproc.Imgproc;

class ReadingTest {
  @ParameterizedTest
  @ValueSource(strings = {"png", "tiff", "gif", "bmp", "ppm", "ppm.gz", "png.gz"})
  void losslessFormatsGiveTheirPixels(String format) throws IOException {
    assertThat(meanDifference(read(file(quarters(), format)), Photo.of(quarters()))).isZero();
  }

  @Test
  void jpegGivesItsPixelsWhateverItsProfile() throws IOException {
    byte[] jpeg = file(quarters(), "jpeg");
    assertThat(meanDifference(read(jpeg), Photo.of(quarters()))).isLessThan(6);

    byte[] linear = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
    for (byte[] profile : List.of(linear, ascii("not a profile"))) {
      byte[] content =
          ByteBuffer.allocate(14 + profile.length)
              .put(ascii("ICC_PROFILE\0\1\1"))
              .put(profile)
              .array();
      assertThat(read(withSegment(jpeg, 0xE2, content)).rgb()).isEqualTo(read(jpeg).rgb());
    }
  }

  @Test
  void greyKeepsItsLevels() throws IOException {
    BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
    grey.getRaster().setSample(0, 0, 0, 50);

    assertThat(read(file(grey, "png")).rgb()).containsExactly(50, 50, 50);
    assertThat(read(ascii("P5 1 1 255 2")).rgb()).containsExactly(50, 50, 50);
    assertThat(read(ascii("P2\r\n1 1\r\n255\r\n50\r\n")).rgb()).containsExactly(50, 50, 50);
  }

  @ParameterizedTest
  @CsvSource({"png, 1023", "png, 4095", "tiff, 4095", "tiff, 65535"})
  void deepSamplesAreScaledByTheBitsInUse(String format, int white) throws IOException {
    BufferedImage deep = new BufferedImage(2, 1, BufferedImage.TYPE_USHORT_GRAY);
    deep.getRaster().setPixels(0, 0, 2, 1, new int[] {white / 5, white});

    assertThat(read(file(deep, format)).rgb()).containsExactly(51, 51, 51, 255, 255, 255);
  }

  @Test
  void sixteenBitTiffIsReadAsLibtiffCompressesIt() {
    Photo photo = Photo.of(quarters());
    try (Mats mats = new Mats()) {
      Mat image = mats.converted(mats.of(photo), CvType.CV_16U, 257);
      Imgproc.cvtColor(image, image, Imgproc.COLOR_RGB2BGR);
      MatOfByte file = mats.own(new MatOfByte());
      Imgcodecs.imencode(".tif", image, file);

      assertThat(meanDifference(read(Mats.bytes(file)), photo)).isZero();
    }
  }

  @Test
  void transparentPartsTurnBlack() throws IOException {
    BufferedImage image =
        Pictures.drawn(
            2, 1, BufferedImage.TYPE_INT_ARGB, (x, y) -> x == 0 ? 0x00FFFFFF : 0xFF102030);

    assertThat(read(file(image, "png")).rgb()).containsExactly(0, 0, 0, 16, 32, 48);
  }

  @ParameterizedTest
  @CsvSource({
    "1, 64, RG",
    "2, 64, GR",
    "3, 64, WB",
    "4, 64, BW",
    "5, 32, RB",
    "6, 32, BR",
    "7, 32, WG",
    "8, 32, GW",
    "0, 64, RG"
  })
  void photosAreTurnedAsExifSays(short code, int width, String topCorners) throws IOException {
    ByteBuffer exif =
        ByteBuffer.allocate(32).put(ascii("Exif\0\0MM\0*")).putInt(8).putShort((short) 1);
    exif.putInt(0x0112_0003).putInt(1).putShort(code);

    Photo photo = read(withSegment(file(quarters(), "jpeg"), 0xE1, exif.array()));

    assertThat(photo.width()).isEqualTo(width);
    assertThat("" + colourAt(photo, 0) + colourAt(photo, width - 1)).isEqualTo(topCorners);
  }

  @Test
  void brokenExifLeavesThePhotoAsStored() throws IOException {
    byte[] jpeg = file(quarters(), "jpeg");

    assertThat(read(withSegment(jpeg, 0xE1, ascii("Exif\0\0nonsense"))).rgb())
        .isEqualTo(read(jpeg).rgb());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"cmyk.jpg", "exif-rotated.jpg", "really-a-jpeg.png", "transparent-surround.png"})
  void aPhotoSavedAnotherWayLooksTheSame(String name) {
    Path folder = RealData.path("awkward/images");

    assertThat(
            meanDifference(
                IMAGES.read(folder.resolve(name)), IMAGES.read(folder.resolve("plain.jpg"))))
        .isLessThan(3);
  }

  @Test
  void pngSuiteAgreesWithLibpng() throws IOException {
    try (Stream<Path> files = Files.list(RealData.path("formats/pngsuite"))) {
      assertThat(files.filter(file -> file.toString().endsWith(".png")))
          .hasSizeGreaterThan(150)
          .allSatisfy(
              file ->
                  assertThat(meanDifference(IMAGES.read(file), byLibpng(file)))
                      .as("%s", file)
                      .isLessThan(0.6));
    }
  }

  /** OpenCV's decoding, on black. It leaves out the transparent white of the suite's grey files. */
  private static Photo byLibpng(Path file) {
    try (Mats mats = new Mats()) {
      Mat image = mats.own(Imgcodecs.imread(file.toString(), Imgcodecs.IMREAD_UNCHANGED));
      image = mats.converted(image, CvType.CV_8U, image.depth() == CvType.CV_16U ? 1 / 257.0 : 1);
      if (file.getFileName().toString().matches("tb..0g.*")) {
        Imgproc.threshold(image, image, 254, 0, Imgproc.THRESH_TOZERO_INV);
      }
      if (image.channels() == 4) {
        Imgproc.cvtColor(image, image, Imgproc.COLOR_RGBA2mRGBA);
      }
      Imgproc.cvtColor(
          image, image, image.channels() == 1 ? Imgproc.COLOR_GRAY2RGB : Imgproc.COLOR_BGR2RGB);
      return Photo.ofRgb(image.cols(), image.rows(), Mats.bytes(image));
    }
  }

  private static char colourAt(Photo photo, int x) {
    byte[] rgb = photo.rgb();
    return "-BG-R--W"
        .charAt(
            (rgb[3 * x] < 0 ? 4 : 0) + (rgb[3 * x + 1] < 0 ? 2 : 0) + (rgb[3 * x + 2] < 0 ? 1 : 0));
  }

  private static byte[] withSegment(byte[] jpeg, int marker, byte[] content) {
    return ByteBuffer.allocate(jpeg.length + 4 + content.length)
        .put(jpeg, 0, 2)
        .putInt(((0xFF00 | marker) << 16) | (content.length + 2))
        .put(content)
        .put(jpeg, 2, jpeg.length - 2)
        .array();
  }
}
