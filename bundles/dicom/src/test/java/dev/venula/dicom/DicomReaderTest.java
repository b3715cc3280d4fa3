package dev.venula.dicom;

import static dev.venula.dicom.Fixtures.READER;
import static dev.venula.dicom.Fixtures.meanDifference;
import static dev.venula.dicom.Fixtures.photo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.venula.api.VenulaException;
import dev.venula.api.image.Laterality;
import dev.venula.api.image.Photo;
import dev.venula.io.JpegReader;
import dev.venula.io.PnmReader;
import dev.venula.testkit.RealData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DicomReaderTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "dcmconv +ti, 0",
    "dcmconv +te -e, 0",
    "dcmconv +ti -e, 0",
    "dcmconv +tb, 0",
    "dcmconv +td, 0",
    "dcmcrle, 0",
    "dcmcjpeg +e1, 0",
    "dcmcjpeg +el +fs 1, 0",
    "dcmcjpeg +eb, 2",
    "dcmcjpeg +eb +cr, 2"
  })
  void whatDcmtkEncodesReadsBack(String command, double tolerance) throws Exception {
    assertThat(meanDifference(READER.read(encoded(command)).rgb(), Fixtures.rgb()))
        .isLessThanOrEqualTo(tolerance);
  }

  @Test
  void anEncodingThatIsLeftOutIsRefusedByName() throws Exception {
    byte[] file = encoded("dcmcjpls");

    assertThatThrownBy(() -> READER.read(file))
        .hasMessageContainingAll("JPEG-LS", "1.2.840.10008.1.2.4.80");
  }

  @ParameterizedTest
  @CsvSource({"MONOCHROME2, 0, 255", "MONOCHROME1, 255, 0"})
  void twelveBitGreyFillsTheRange(String photometric, int first, int second) {
    DataSet grey =
        photo()
            .text(Tag.PHOTOMETRIC, photometric)
            .number(Tag.SAMPLES_PER_PIXEL, 1)
            .number(Tag.ROWS, 1)
            .number(Tag.COLUMNS, 2)
            .number(Tag.BITS_ALLOCATED, 16)
            .number(Tag.BITS_STORED, 12)
            .bytes(Tag.PIXEL_DATA, new byte[] {0, (byte) 0x80, -1, 0x0F});

    assertThat(READER.read(grey.encoded()).rgb())
        .containsExactly(first, first, first, second, second, second);
  }

  @ParameterizedTest
  @CsvSource({
    "0.0087\\0.0087, 8.7",
    "9.4E-3 \\ .0094, 9.4",
    "0.01\\0.02,",
    "1\\1,",
    "0\\0,",
    "'',",
    "wide,"
  })
  void onlyAPlausibleSquareSpacingGivesAScale(String spacing, Double microns) {
    assertThat(READER.read(photo().text(Tag.PIXEL_SPACING, spacing).encoded()).micronsPerPixel())
        .isEqualTo(microns == null ? OptionalDouble.empty() : OptionalDouble.of(microns));
  }

  @ParameterizedTest
  @CsvSource({"L, R, LEFT", "'', R, RIGHT", "B, '',", "'', '',"})
  void theImagesLateralityComesBeforeItsSeries(String image, String series, Laterality eye) {
    byte[] file = photo().text(Tag.IMAGE_LATERALITY, image).text(Tag.LATERALITY, series).encoded();

    assertThat(READER.read(file).laterality()).isEqualTo(Optional.ofNullable(eye));
  }

  @Test
  void anImageOverTheLimitIsRefusedFromItsHeader() {
    byte[] file = photo().number(Tag.ROWS, 20_000).number(Tag.COLUMNS, 20_000).encoded();

    assertThatThrownBy(() -> READER.checkHeader(Arrays.copyOf(file, 600)))
        .hasMessageContaining("over the limit");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "dcmconv +te -e",
        "dcmconv +ti",
        "dcmconv +td",
        "dcmcrle",
        "dcmcjpeg +e1",
        "dcmcjpeg +eb"
      })
  void damageGivesAPhotoOrOneLineThatNamesNoPatient(String command) throws Exception {
    byte[] whole = encoded(command);
    Random random = new Random(1);
    for (int trial = 0; trial < Integer.getInteger("fuzz", 200); trial++) {
      byte[] cut = Arrays.copyOf(whole, random.nextInt(whole.length - 2));
      assertThatThrownBy(() -> READER.read(cut)).isInstanceOf(VenulaException.class);

      byte[] file = whole.clone();
      for (int flips = 1 + random.nextInt(4); flips > 0; flips--) {
        file[128 + random.nextInt(Math.min(900, file.length - 128))] = (byte) random.nextInt(256);
      }
      try {
        assertThat(READER.read(file).rgb()).isNotEmpty();
      } catch (VenulaException e) {
        assertThat(e.getMessage()).hasLineCount(1).doesNotContain("Secret");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"IM000001", "jpeg-baseline.dcm", "jpeg-lossless.dcm", "jpeg-2000.dcm"})
  void aFundusPhotoKeepsItsPixelsScaleAndSide(String name) throws IOException {
    Photo plain =
        new JpegReader().read(Files.readAllBytes(RealData.path("awkward/images/plain.jpg")));

    Photo photo = READER.read(Files.readAllBytes(RealData.path("awkward/dicom/" + name)));

    assertThat(meanDifference(photo.rgb(), plain.rgb())).isLessThan(0.5);
    assertThat(photo.micronsPerPixel()).hasValue(9.4);
    assertThat(photo.laterality()).contains(Laterality.LEFT);
  }

  @Test
  void pydicomsSamplesAgreeWithDcmtk() throws Exception {
    Path samples = RealData.path("formats/dicom");
    List<String> index = Files.readAllLines(samples.resolve("INDEX.tsv"));
    int compared = 0;
    for (String line : index.subList(1, index.size())) {
      // dcmtk has no JPEG 2000, and this reader no JPEG-LS.
      if (!line.matches(".*\\.2\\.4\\.(8\\d|9\\d|20\\d)\t.*")) {
        Path file = samples.resolve(line.substring(0, line.indexOf('\t')));
        Path expected = folder.resolve("expected.ppm");
        Fixtures.run("dcmj2pnm +op", file, expected);
        Photo photo = READER.read(Files.readAllBytes(file));
        assertThat(
                meanDifference(
                    photo.rgb(), new PnmReader().read(Files.readAllBytes(expected)).rgb()))
            .as(line)
            .isLessThan(1.5);
        compared++;
      }
    }
    assertThat(compared).isGreaterThan(40);
  }

  @ParameterizedTest
  @CsvSource({"US1_J2KR, US1_UNCR", "US1_J2KI, US1_UNCI"})
  void jpeg2000AgreesWithItsUncompressedTwin(String compressed, String twin) throws IOException {
    Path samples = RealData.path("formats/dicom/pydicom-data");

    Photo photo = READER.read(Files.readAllBytes(samples.resolve(compressed + ".dcm")));

    assertThat(
            meanDifference(
                photo.rgb(), READER.read(Files.readAllBytes(samples.resolve(twin + ".dcm"))).rgb()))
        .isLessThan(0.1);
  }

  /** The sums are of what OpenJPH's and JasPer's decoders give. */
  @ParameterizedTest
  @CsvSource({
    "pydicom-data/HTJ2KLossless_08_RGB, 9d87240604f5d752",
    "pydicom/GDCMJ2K_TextGBR, bea5673fdd49313f"
  })
  void losslessJpeg2000AgreesWithOtherDecoders(String name, String sum) throws Exception {
    Photo photo = READER.read(Files.readAllBytes(RealData.path("formats/dicom/" + name + ".dcm")));

    assertThat(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(photo.rgb())))
        .startsWith(sum);
  }

  private byte[] encoded(String command) throws Exception {
    Path encoded = folder.resolve("encoded.dcm");
    Fixtures.run(command, Files.write(folder.resolve("plain.dcm"), photo().encoded()), encoded);
    return Files.readAllBytes(encoded);
  }
}
