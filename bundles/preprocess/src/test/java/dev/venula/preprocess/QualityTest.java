package dev.venula.preprocess;

import static dev.venula.preprocess.Eyes.EYE;
import static dev.venula.preprocess.Eyes.edited;
import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.image.Photo;
import dev.venula.api.preprocess.Field;
import dev.venula.api.preprocess.FieldDetector;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

class QualityTest {
  private static final Scalar INK = new Scalar(150, 70, 15);

  private final FieldDetector detector = new RimDetector();

  @Test
  void aGreyPhotoIsGradable() {
    Photo grey =
        edited(
            (mats, image) -> {
              Imgproc.cvtColor(image, image, Imgproc.COLOR_RGB2GRAY);
              Imgproc.cvtColor(image, image, Imgproc.COLOR_GRAY2RGB);
              return image;
            });

    assertThat(detector.detect(grey).warnings()).isEmpty();
  }

  @Test
  void darkAndBlurredPhotosAreWarnedOf() {
    assertUngradable(edited((mats, image) -> mats.converted(image, CvType.CV_8U, 0.1)), "too dark");
    assertUngradable(
        edited((mats, image) -> mats.converted(image, CvType.CV_8U, 20)), "too bright");
    assertUngradable(edited((mats, image) -> mats.blurred(image, 3.5)), "too blurred");
    assertUngradable(
        edited((mats, image) -> mats.resized(image, new Size(120, 120), Imgproc.INTER_LINEAR)),
        "too small");
    assertUngradable(Photo.ofRgb(300, 300, new byte[300 * 300 * 3]), "too dark");
  }

  @Test
  void otherPicturesAreWarnedOf() {
    Photo orange =
        edited(
            (mats, image) -> mats.own(image.setTo(new Scalar(220, 110, 20), mats.of(EYE.field()))));
    byte[] noise = new byte[300 * 300 * 3];
    new Random(1).nextBytes(noise);

    assertUngradable(orange, "not a fundus");
    assertUngradable(Photo.ofRgb(300, 300, noise), "not a fundus");
  }

  @Test
  void soIsADeepShadow() {
    assertUngradable(Eyes.shaded(70, 0.03), "in shadow");
    assertThat(detector.detect(Eyes.shaded(0, 0)).warnings())
        .singleElement()
        .asString()
        .contains("in shadow");
  }

  @Test
  void aRoundLogoIsNoFundus() {
    assertUngradable(
        disc(
            image -> {
              Imgproc.circle(image, new Point(250, 250), 170, INK, 3);
              Imgproc.circle(image, new Point(250, 250), 90, INK, 3);
              Imgproc.line(image, new Point(120, 120), new Point(380, 380), INK, 3);
            }),
        "not a fundus");
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.3, 0.6, 1.2})
  void norIsADiscOfText(double size) {
    String text = "the quick brown fox jumps over the lazy dog ".repeat(4);
    assertUngradable(
        disc(
            image -> {
              for (int y = 0; y < 500; y += (int) (70 * size)) {
                Imgproc.putText(
                    image, text, new Point(-y, y), Imgproc.FONT_HERSHEY_SIMPLEX, size, INK);
              }
            }),
        "not a fundus");
  }

  /** An orange field with a drawing on it. */
  private static Photo disc(Consumer<Mat> drawing) {
    return edited(
        (mats, image) -> {
          Mat card = mats.own(new Mat(image.size(), image.type(), new Scalar(220, 110, 20)));
          drawing.accept(card);
          card.copyTo(image, mats.of(EYE.field()));
          return image;
        });
  }

  private void assertUngradable(Photo photo, String reason) {
    Field field = detector.detect(photo);
    assertThat(field.warnings()).singleElement().asString().contains(reason);
    assertThat(field.quality()).isBetween(0.0, 0.5);
  }
}
