package dev.venula.cohort;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.VenulaException;
import dev.venula.files.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResumingTest {
  private static final int PHOTOS = 9;

  @TempDir Path root;
  private Study study;

  @BeforeEach
  void addPhotos() {
    study = new Study(root);
    for (int i = 0; i < PHOTOS; i++) {
      study.add(i + ".png", 3 + i);
    }
  }

  @Test
  void aSecondRunComputesNothingAndChangesNothing() throws IOException {
    study.run();
    Map<Path, String> first = Study.contents(study.out);

    assertThat(study.run().reused()).isEqualTo(PHOTOS);
    assertThat(study.segmented).hasValue(PHOTOS);
    assertThat(Study.contents(study.out)).isEqualTo(first);
  }

  @Test
  void aChangedPhotoIsRecomputedEvenIfItsDateIsKept() throws IOException {
    study.run();
    FileTime date = Files.getLastModifiedTime(study.photos.resolve("0.png"));
    Files.setLastModifiedTime(study.add("0.png", 20), date);

    assertThat(study.run().reused()).isEqualTo(PHOTOS - 1);
    assertThat(study.column("calibre_px").get(0)).isEqualTo("20");
    assertThat(study.column("mask").get(0)).isEqualTo("masks/0.png");
  }

  @Test
  void aDeletedOutputIsMadeAgain() throws IOException {
    study.run();
    Files.delete(study.out.resolve("fields/4.png"));

    assertThat(study.run().reused()).isEqualTo(PHOTOS - 1);
    assertThat(study.out.resolve("fields/4.png")).exists();
  }

  @Test
  void anExtraOutputStaysUntilAnotherModelMakesItUntrue() {
    study.probability = true;
    study.run();
    study.probability = false;
    study.run();
    assertThat(study.out.resolve("probabilities/0.png")).exists();

    study.modelHash = "2222";

    assertThat(study.run().reused()).isZero();
    assertThat(study.out.resolve("probabilities/0.png")).doesNotExist();
  }

  @Test
  void aCohortThatHasMovedIsNotRecomputed() throws IOException {
    study.run();
    Path moved = Files.move(study.photos, root.resolve("moved"));

    assertThat(Study.run(study.job(), study.out, Shard.WHOLE, moved).reused()).isEqualTo(PHOTOS);
  }

  @Test
  void aRunThatCouldNotWriteIsFinishedByTheNext() throws IOException {
    AtomicFiles.write(study.out.resolve("overlays"), new byte[1]);
    assertThatThrownBy(study::run)
        .isInstanceOf(VenulaException.class)
        .hasMessageContaining("cannot write");
    assertThat(study.out.resolve("masks")).isNotEmptyDirectory();
    Files.delete(study.out.resolve("overlays"));

    study.run();

    assertThat(Study.contents(study.out)).isEqualTo(unbroken());
  }

  @Test
  void anInterruptedRunIsFinishedByTheNext() throws IOException {
    Job job = study.job();
    List<Input> inputs = Cohort.of(List.of(study.photos), job, study.out).inputs();
    CohortRun run = new CohortRun(job, study.out, Shard.WHOLE, 1);
    assertThatThrownBy(
            () -> run.run(inputs, (row, done, total) -> Thread.currentThread().interrupt()))
        .isInstanceOf(CancellationException.class);

    assertThat(study.run().reused()).isPositive();
    assertThat(Study.contents(study.out)).isEqualTo(unbroken());
  }

  @Test
  void shardsThatShareAFolderAddUpToAnUnbrokenRun() throws IOException {
    study.add("0.jpg", 15);
    assertThat(shard(2).shardsFinished()).isEqualTo(1);
    assertThat(study.column("id")).containsExactly("0", "4", "8");

    Stream.of(1, 3, 4)
        .map(i -> CompletableFuture.supplyAsync(() -> shard(i), work -> new Thread(work).start()))
        .toList()
        .forEach(CompletableFuture::join);

    assertThat(study.segmented).hasValue(PHOTOS + 1);
    assertThat(Study.contents(study.out)).isEqualTo(unbroken());
  }

  @ParameterizedTest
  @ValueSource(strings = {"0/4", "5/4", "1/0", "2", "a/b"})
  void anImpossibleShardIsRefused(String text) {
    assertThatThrownBy(() -> Shard.parse(text)).isInstanceOf(InvalidRequestException.class);
  }

  private Summary shard(int index) {
    return Study.run(study.job(), study.out, new Shard(index, 4), study.photos);
  }

  private Map<Path, String> unbroken() throws IOException {
    Study.run(study.job(), root.resolve("unbroken"), Shard.WHOLE, study.photos);
    return Study.contents(root.resolve("unbroken"));
  }
}
