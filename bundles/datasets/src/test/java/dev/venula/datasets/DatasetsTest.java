package dev.venula.datasets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.venula.api.data.Dataset;
import dev.venula.api.data.DatasetReader;
import dev.venula.api.data.Datasets;
import dev.venula.api.data.Sample;
import dev.venula.api.image.ImageReader;
import dev.venula.io.GifReader;
import dev.venula.io.ImageFiles;
import dev.venula.io.PngReader;
import dev.venula.io.TiffReader;
import dev.venula.testkit.InMemoryPlugins;
import dev.venula.testkit.RealData;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatasetsTest {
  private final InMemoryPlugins plugins =
      new InMemoryPlugins()
          .add(ImageReader.class, "png", new PngReader())
          .add(ImageReader.class, "gif", new GifReader())
          .add(ImageReader.class, "tiff", new TiffReader())
          .add(DatasetReader.class, "chase-db1", new ChaseReader())
          .add(DatasetReader.class, "drive", new DriveReader())
          .add(DatasetReader.class, "fives", new FivesReader())
          .add(DatasetReader.class, "hrf", new HrfReader())
          .add(DatasetReader.class, "stare", new StareReader())
          .add(DatasetReader.class, "folders", new FoldersReader());
  private final Datasets datasets = new DatasetFolders(plugins, new ImageFiles(plugins));

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"CHASE_DB1, 20, 8, Image_11L", "STARE, 10, 10, im0162", "HRF, 15, 27, 06_dr"})
  void thePublicSetsHaveTheirCustomarySplits(String name, int training, int test, String first) {
    Dataset dataset = datasets.open(RealData.path(name));

    assertThat(dataset.name()).isEqualTo(name);
    assertThat(dataset.training()).hasSize(training);
    assertThat(dataset.test())
        .hasSizeBetween(test, test + 3)
        .first()
        .extracting(Sample::name)
        .isEqualTo(first);
  }

  @Test
  void aChildsTwoEyesShareASubject() throws IOException {
    touch(
        "Image_01L.jpg",
        "Image_01L_1stHO.png",
        "Image_01L_2ndHO.png",
        "IMAGE_01R.JPG",
        "image_01r_1stho.PNG",
        "Image_11L.jpg",
        "Image_11L_1stHO.png");

    Dataset chase = datasets.open(folder);

    assertThat(chase.training()).extracting(Sample::subject).containsExactly("child 1", "child 1");
    assertThat(chase.training().get(0).secondLabel())
        .contains(folder.resolve("Image_01L_2ndHO.png"));
    assertThat(chase.test()).extracting(Sample::subject).containsExactly("child 11");
  }

  @Test
  void driveIsReadWithOrWithoutItsTestLabels() throws IOException {
    draw("training/images/21_training.tif", 20, 20);
    draw("training/1st_manual/21_manual1.gif", 20, 2);
    draw("training/mask/21_training_mask.gif", 20, 18);
    draw("test/images/01_test.tif", 20, 20);
    draw("test/mask/01_test_mask.gif", 20, 18);
    assertThat(datasets.open(folder).test()).isEmpty();

    draw("test/1st_manual/01_manual1.gif", 20, 2);
    draw("test/2nd_manual/01_manual2.gif", 20, 3);
    Dataset drive = datasets.open(folder);

    assertThat(drive.all()).extracting(Sample::name).containsExactly("21_training", "01_test");
    assertThat(drive.all()).allMatch(sample -> sample.field().isPresent());
    assertThat(drive.test().get(0).secondLabel()).isPresent();
    assertThatCode(() -> datasets.check(drive.all())).doesNotThrowAnyException();
  }

  @Test
  void fivesKeepsTheNamesOfItsTwoSidesApart() throws IOException {
    touch(
        "train/Original/1_A.png",
        "train/Original/Thumbs.db",
        "train/Ground truth/1_A.png",
        "test/Original/1_A.png",
        "test/Ground truth/1_A.png");

    Dataset fives = datasets.open(folder);

    assertThat(fives.name()).isEqualTo("FIVES");
    assertThat(fives.all()).extracting(Sample::name).containsExactly("train_1_A", "1_A");
  }

  @Test
  void plainFoldersPairNamesAsPeopleWriteThem() throws IOException {
    touch(
        "Images/Left eye v1.2.JPG",
        "Labels/LEFT EYE V1.2.png",
        "Images/b.ppm.gz",
        "Labels/b_mask.TIF",
        "Images/IM0001",
        "Labels/im0001.png",
        "Images/.DS_Store",
        "Images/._b.jpg",
        "Labels/notes.txt",
        "fov/b.png");

    List<Sample> samples = datasets.open(folder).training();

    assertThat(samples).extracting(Sample::name).containsExactly("b", "IM0001", "Left eye v1.2");
    assertThat(samples.get(0).field()).contains(folder.resolve("fov/b.png"));
  }

  @Test
  void aFolderOfAnotherKindIsRefusedWithAdvice() {
    assertThatThrownBy(() -> datasets.open(folder)).hasMessageContaining("put photos in images/");
    assertThatThrownBy(() -> datasets.open(folder.resolve("absent")))
        .hasMessageEndingWith("no such folder");
  }

  @Test
  void everyKindOfFaultIsReportedAtOnce() throws IOException {
    for (String name :
        List.of("good", "unlabelled", "doubled", "small", "inverted", "broken", "blind")) {
      draw("images/" + name + ".png", 20, 20);
    }
    for (String name :
        List.of("good.png", "doubled.png", "DOUBLED.gif", "orphan.png", "blind.png")) {
      draw("labels/" + name, 20, 2);
    }
    draw("labels/small.png", 10, 1);
    draw("labels/inverted.png", 20, 18);
    draw("fov/blind.png", 20, 0);
    touch("labels/broken.png");

    assertThatThrownBy(() -> datasets.check(datasets.open(folder).all()))
        .hasMessageStartingWith("7 faults: ")
        .hasMessageContainingAll(
            "unlabelled.png: no label",
            "orphan.png: no photo",
            "DOUBLED.gif: duplicated by doubled.png",
            "small.png: is 10×10, but its photo is 20×20",
            "inverted.png: looks inverted, as 90%",
            "blind.png: looks inverted, as most vessels",
            "broken.png: the file is empty");
  }

  private void touch(String... names) throws IOException {
    for (String name : names) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.createFile(folder.resolve(name));
    }
  }

  /** A black square whose first rows are white. */
  private void draw(String name, int side, int whiteRows) throws IOException {
    BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < side * whiteRows; i++) {
      image.setRGB(i % side, i / side, -1);
    }
    touch(name);
    ImageIO.write(image, name.substring(name.lastIndexOf('.') + 1), folder.resolve(name).toFile());
  }
}
