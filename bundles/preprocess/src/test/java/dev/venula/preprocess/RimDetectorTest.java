package dev.venula.preprocess;

import static dev.venula.preprocess.Eyes.EYE;
import static dev.venula.preprocess.Eyes.edited;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.venula.api.VenulaException;
import dev.venula.api.image.Photo;
import dev.venula.api.preprocess.Field;
import dev.venula.api.preprocess.FieldDetector;
import dev.venula.opencv.Mats;
import java.util.Random;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

class RimDetectorTest {
  private static final double DIAMETER = 480;

  private final FieldDetector detector = new RimDetector();

  @Test
  void aGoodPhotoHasARoundFieldAndNoWarning() {
    Field field = detector.detect(EYE.photo());

    assertThat(Overlap.of(field.mask(), EYE.field())).isGreaterThan(0.99);
    assertThat(field.width()).isEqualTo(field.height()).isCloseTo(DIAMETER, within(3.0));
    assertThat(field.quality()).isBetween(0.5, 1.0);
    assertThat(field.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"255, 255, 255", "60, 60, 60", "0, 0, 140"})
  void theSurroundMayHaveAnyColour(int red, int green, int blue) {
    Photo photo =
        edited(
            (mats, image) -> {
              Mat card =
                  mats.own(new Mat(image.size(), image.type(), new Scalar(red, green, blue)));
              image.copyTo(card, mats.of(EYE.field()));
              return card;
            });

    assertThat(Overlap.of(detector.detect(photo).mask(), EYE.field())).isGreaterThan(0.99);
  }

  @Test
  void textAndBarsAreNotPartOfTheField() {
    Photo photo =
        edited(
            (mats, image) -> {
              Imgproc.putText(
                  image,
                  "OD 45",
                  new Point(2, 30),
                  Imgproc.FONT_HERSHEY_SIMPLEX,
                  1,
                  Scalar.all(255),
                  2);
              Imgproc.rectangle(image, new Rect(0, 492, 500, 8), Scalar.all(255), -1);
              return image;
            });

    assertThat(Overlap.of(detector.detect(photo).mask(), EYE.field())).isGreaterThan(0.99);
  }

  @ParameterizedTest
  @CsvSource({"0, 80, 500, 340", "0, 0, 230, 500", "55, 55, 390, 390"})
  void aFieldThatTheFrameCutsKeepsItsDiameter(int x, int y, int width, int height) {
    Field field =
        detectAfter((mats, image) -> mats.own(image.submat(new Rect(x, y, width, height))));

    assertThat(field.width()).isCloseTo(DIAMETER, within(10.0));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 25, 90})
  void straightCutsInsideTheFrameAreFoundAtAnyAngle(double degrees) {
    Field field =
        detectAfter(
            (mats, image) -> {
              Imgproc.rectangle(image, new Rect(0, 0, 500, 70), Scalar.all(0), -1);
              Imgproc.rectangle(image, new Rect(0, 440, 500, 60), Scalar.all(0), -1);
              Mat turned = mats.empty();
              Mat turn = mats.own(Imgproc.getRotationMatrix2D(new Point(250, 250), degrees, 1));
              Imgproc.warpAffine(image, turned, turn, new Size(700, 520), Imgproc.INTER_NEAREST);
              return turned;
            });

    assertThat(field.width()).isCloseTo(DIAMETER, within(5.0));
  }

  @Test
  void aSquashedFieldHasTwoDiameters() {
    Field field =
        detectAfter(
            (mats, image) -> {
              Imgproc.resize(image, image, new Size(350, 500), 0, 0, Imgproc.INTER_NEAREST);
              return image;
            });

    assertThat(field.width()).isCloseTo(0.7 * DIAMETER, within(4.0));
    assertThat(field.height()).isCloseTo(DIAMETER, within(4.0));
  }

  @Test
  void aCropWithNoRimIsAllFieldAndSaysThatItsScaleIsAGuess() {
    Field field = detectAfter((mats, image) -> mats.own(image.submat(new Rect(90, 90, 320, 320))));

    assertThat(field.width()).isCloseTo(320 * Math.sqrt(2), within(1.0));
    assertThat(field.warnings()).singleElement().asString().contains("guessed");
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 70})
  void aDeepShadowDoesNotShrinkTheField(double offCentre) {
    Field field = detector.detect(Eyes.shaded(offCentre, 0.03));

    assertThat(field.width()).isCloseTo(DIAMETER, within(5.0));
    assertThat(Overlap.of(field.mask(), EYE.field())).isGreaterThan(0.98);
  }

  @Test
  void anyPictureOfAnySizeGivesAFieldOrARefusal() {
    Random random = new Random(2);
    for (int trial = 0; trial < 25; trial++) {
      Size size =
          new Size(
              1 + random.nextInt(trial % 2 == 0 ? 60 : 900),
              1 + random.nextInt(trial % 3 == 0 ? 60 : 900));
      Rect part =
          new Rect(
              random.nextInt(300),
              random.nextInt(300),
              1 + random.nextInt(200),
              1 + random.nextInt(200));
      Photo photo =
          edited(
              (mats, image) ->
                  mats.resized(mats.own(image.submat(part)), size, Imgproc.INTER_LINEAR));
      try {
        Field field = detector.detect(photo);
        assertThat(field.mask().area()).isPositive();
        assertThat(field.quality()).isBetween(0.0, 1.0);
      } catch (VenulaException e) {
        assertThat(e).hasMessageMatching(".*too few.*|no field.*");
      }
    }
  }

  /** Changes the photo and its true field alike, and checks that the two still agree. */
  private Field detectAfter(BiFunction<Mats, Mat, Mat> change) {
    Field field = detector.detect(edited(change));
    try (Mats mats = new Mats()) {
      assertThat(Overlap.of(field.mask(), Mats.mask(change.apply(mats, mats.of(EYE.field())))))
          .isGreaterThan(0.985);
    }
    return field;
  }
}
