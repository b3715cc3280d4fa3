package dev.venula.cohort;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.image.DicomWriter;
import dev.venula.api.image.Mask;
import dev.venula.files.AtomicFiles;
import dev.venula.files.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CohortRunTest {
  @TempDir Path root;
  private Study study;

  @BeforeEach
  void openStudy() {
    study = new Study(root);
  }

  @Test
  void everyInputGetsOneRowInOrderWhateverIsWrongWithIt() {
    Path good = study.addTree("b/good.png");
    study.add("a-blank.png", 0);
    study.add("empty.png", new byte[0]);
    study.add("text.jpg", "hello".getBytes(UTF_8));
    study.add("notes.txt", "hello".getBytes(UTF_8));
    study.add("._good.png", new byte[9]);

    Study.run(study.job(), study.out, Shard.WHOLE, study.photos, good, root.resolve("gone.png"));

    assertThat(study.column("id")).containsExactly("a-blank", "b/good", "empty", "text", "gone");
    assertThat(study.column("status"))
        .containsExactly("warning", "ok", "failed", "failed", "failed");
    assertThat(study.column("reason").get(4)).isEqualTo("cannot read: no such file or folder");
    assertThat(study.column("width")).containsExactly("100", "320", "", "", "");
    assertThat(study.column("model_sha256")).containsOnly("1111");
    assertThat(Study.IMAGES.readMask(study.out.resolve(study.column("mask").get(1))))
        .isEqualTo(Study.IMAGES.readMask(good));
  }

  @Test
  void aLineWithNoBranchesIsMeasuredButWarnedOf() {
    study.add("bar.png", 5);

    study.run();

    assertThat(study.column("status")).containsExactly("warning");
    assertThat(study.column("reason")).singleElement().asString().contains("form no tree");
    assertThat(study.column("calibre_px")).containsExactly("5");
  }

  @Test
  void anImageWithNoExtensionIsFoundAndALinkToItsOwnFolderIsNotFollowed() throws IOException {
    study.add("IM0001", 5);
    Files.createSymbolicLink(study.photos.resolve("again"), study.photos);

    study.run();

    assertThat(study.column("id")).containsExactly("IM0001");
  }

  @Test
  void equalNamesKeepTheirOwnMasks() {
    Path[] photos = {study.add("a/x.png", 4), study.add("b/x.png", 5), study.add("c/X.jpg", 6)};

    Study.run(study.job(), study.out, Shard.WHOLE, photos);

    assertThat(study.column("mask"))
        .map(mask -> Study.IMAGES.readMask(study.out.resolve(mask)).area())
        .containsExactly(4 * 80, 5 * 80, 6 * 80);
  }

  @Test
  void aLaterRunKeepsTheMaskOfAnotherPhotoOfTheSameName() {
    Study.run(study.job(), study.out, Shard.WHOLE, study.add("a/x.png", 4));
    Study.run(study.job(), study.out, Shard.WHOLE, study.add("b/x.png", 5));

    assertThat(Study.IMAGES.readMask(study.out.resolve("masks/x.png")).area()).isEqualTo(4 * 80);
    assertThat(study.column("mask").get(0)).matches("masks/x-\\p{XDigit}{8}\\.png");
  }

  @Test
  void resultsAmongThePhotosTouchNothingAndAreNoInputsNextTime() throws IOException {
    study.add("x.png", 5);
    study.add("masks/x.png", 7);
    Map<Path, String> before = Study.contents(study.photos);

    Study.run(study.job(), study.photos, Shard.WHOLE, study.photos);
    Summary again = Study.run(study.job(), study.photos, Shard.WHOLE, study.photos);
    study.run();

    assertThat(Study.contents(study.photos)).containsAllEntriesOf(before);
    assertThat(again.reused()).isEqualTo(2);
    assertThat(study.column("id")).containsExactly("masks/x", "x");
  }

  @ParameterizedTest
  @ValueSource(strings = {"results.csv", "report.html"})
  void aStrangersTableIsNotReplaced(String name) {
    study.add("x.png", 5);
    AtomicFiles.write(study.out.resolve(name), "mine".getBytes(UTF_8));

    assertThatThrownBy(study::run)
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining(name);
    assertThat(study.out.resolve(name)).hasContent("mine");
  }

  @Test
  void hostileNamesStayText() throws IOException {
    for (String name :
        List.of("=1+1", "a;@SUM(1)", "<img src=x>", "line\nbreak", "x".repeat(250))) {
      study.add(name + ".png", 5);
    }

    study.run();

    assertThat(study.column("status")).hasSize(5).doesNotContain("failed");
    assertThat(study.column("id")).contains("'=1+1", "a;'@SUM(1)", "line\nbreak");
    assertThat(study.column("mask")).allMatch(mask -> mask.matches("masks/\\w{1,200}\\.png"));
    assertThat(Files.readString(study.out.resolve("report.html")))
        .contains("\\u003cimg src")
        .doesNotContain("<img src");
  }

  @Test
  void anIdCannotLeadOutOfTheFolder() {
    study.add("x.png", 5);
    Path manifest = study.add("list.csv", "id,path,mpp\n../../up,x.png,8\n".getBytes(UTF_8));

    Study.run(study.job(), study.out, Shard.WHOLE, manifest);

    assertThat(study.column("mask")).containsExactly("masks/_._.._up.png");
    assertThat(study.column("calibre_um")).containsExactly("40");
  }

  @Test
  void aPhotoThatIsNotDicomKeepsItsResultsButIsWarnedOf() {
    Path dicom = study.addTree("a.png");
    study.add("b.png", 6);
    study.dicom =
        Optional.of(
            new DicomWriter() {
              @Override
              public boolean recognises(byte[] file) {
                return Sha256.of(file).equals(Sha256.of(dicom));
              }

              @Override
              public byte[] segmentation(byte[] source, Mask vessels, String model) {
                return (model + vessels.area()).getBytes(UTF_8);
              }
            });

    study.run();

    assertThat(study.column("status")).containsExactly("ok", "warning");
    assertThat(study.column("reason").get(1)).startsWith("no DICOM Segmentation");
    assertThat(study.column("dicom_seg")).containsExactly("dicom/a.dcm", "");
    assertThat(study.out.resolve("dicom/a.dcm")).hasContent("bright4475");
  }

  @Test
  void measuringARunsMasksFindsTheirFieldsAndGivesItsValues() {
    study.add("a.png", 5);
    study.run();
    study.segments = true;
    Path measured = root.resolve("measured");

    Study.run(
        new MeasureJob(Study.IMAGES, study.measuring(), Optional.empty()),
        measured,
        Shard.WHOLE,
        study.out);

    Path table = measured.resolve("results.csv");
    assertThat(Study.column(table, "density"))
        .isEqualTo(study.column("density"))
        .containsExactly("0.1");
    assertThat(Study.column(table, "field"))
        .containsExactly(study.out.resolve("fields/a.png").toString());
    assertThat(Study.column(measured.resolve("segments/masks_a.csv"), "calibre_px"))
        .containsExactly("5");
  }

  @Test
  void fieldsArePairedWithMasksByName() {
    Path[] masks = {study.add("a.png", 5), study.add("b.png", 5)};
    Path fields = study.add("fov/a.png", 20).getParent();

    Study.run(
        new MeasureJob(Study.IMAGES, study.measuring(), Optional.of(fields)),
        study.out,
        Shard.WHOLE,
        masks);

    assertThat(study.column("density")).containsExactly("0.25", "");
    assertThat(study.column("reason").get(1)).endsWith("has 0 fields named b, not one");
  }
}
