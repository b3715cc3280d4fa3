package dev.venula.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.VenulaException;
import dev.venula.api.model.ModelFiles;
import dev.venula.api.model.ModelInfo;
import dev.venula.api.model.Models;
import dev.venula.api.model.StoredModel;
import dev.venula.api.preprocess.Preprocessor;
import dev.venula.testkit.InMemoryPlugins;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CatalogueTest {
  private static final Preprocessor STEP = (image, field, settings) -> image;

  private final ModelFiles files = new OnnxModelFiles();
  private final Offers offers = new Offers(Duration.ZERO);
  private final InMemoryPlugins plugins =
      new InMemoryPlugins()
          .add(Preprocessor.class, "green", STEP)
          .add(Preprocessor.class, "clahe", 2, STEP);
  private final Models models = new Catalogue(offers, plugins);
  private final DroppedModels dropped = new DroppedModels(offers, files);
  @TempDir Path folder;

  @Test
  void aDroppedFileIsUsableUntilItIsDeleted() {
    Path file = drop("mine.onnx", 1);
    assertThat(models.list())
        .containsExactly(new ModelInfo("mine", file.toString(), Optional.empty()));
    assertThat(models.get("mine").sha256()).isEqualTo(files.read(file).sha256());

    drop("other.onnx", 2);
    dropped.uninstall(file.toFile());
    assertThatThrownBy(() -> models.get("mine"))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessage("unknown model mine (installed: other)");
  }

  @Test
  void onlyVisibleOnnxFilesAreTaken() {
    assertThat(Stream.of("a.onnx", "B.ONNX", "._a.onnx", "a.onnx.part", "a.jar"))
        .filteredOn(name -> dropped.canHandle(new File(name)))
        .containsExactly("a.onnx", "B.ONNX");
  }

  @Test
  void aHalfCopiedFileLeavesTheLastWholeOneInUse() throws IOException {
    Path file = drop("mine.onnx", 1);
    String first = models.get("mine").sha256();

    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 900));
    dropped.update(file.toFile());
    assertThat(models.get("mine").sha256()).isEqualTo(first);
    assertThat(problems()).containsExactly("", file + ": the model is damaged or incomplete");

    drop("mine.onnx", 2);
    assertThat(models.get("mine").sha256()).isNotEqualTo(first);
    assertThat(problems()).containsExactly("");
  }

  @Test
  void aModelIsUnavailableWhileItsStepIsMissingInItsVersion() {
    drop("mine.onnx", 1);
    plugins.remove(Preprocessor.class, "clahe");
    plugins.add(Preprocessor.class, "clahe", 3, STEP);
    assertThat(problems()).containsExactly("it needs preprocessing that is not installed: clahe@2");

    plugins.add(Preprocessor.class, "clahe", 2, STEP);
    assertThat(problems()).containsExactly("");
  }

  @Test
  void aFileCannotStandInForABundlesModel() {
    drop("shipped.onnx", 1);
    StoredModel shipped = new StoredModel("shipped", "00", Examples.model(2));
    offers.replace(
        List.of(), List.of(new Offer("shipped", "org.example 1.0.0", 12, () -> shipped)));

    assertThat(models.get("shipped")).isSameAs(shipped);
    assertThat(problems()).containsExactly("", "its id is taken by the model in org.example 1.0.0");
  }

  @Test
  void aLookUpWaitsAcrossAnUpdateButNotForAnUnknownId() {
    Offers patient = new Offers(Duration.ofDays(1));
    Models catalogue = new Catalogue(patient, plugins);
    StoredModel updated = new StoredModel("m", "01", Examples.model(1));
    Offer next = new Offer("m", "b 2", 1, () -> updated);
    Supplier<StoredModel> leavesWhileRead =
        () -> {
          patient.replace(patient.all(), List.of());
          CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS)
              .execute(() -> patient.replace(List.of(), List.of(next)));
          throw new VenulaException("the bundle has gone");
        };
    patient.replace(List.of(), List.of(new Offer("m", "b 1", 1, leavesWhileRead)));

    assertThat(catalogue.get("m")).isSameAs(updated);
    assertThatThrownBy(() -> catalogue.get("typo")).isInstanceOf(InvalidRequestException.class);
  }

  @Test
  void droppedFilesAreHandedOverWithinOneRunOfTheFrameworkOnly() throws IOException {
    File note = folder.resolve("note").toFile();
    File kept = drop("kept.onnx", 1).toFile();
    assertThat(new Handover(note, "run 1").take()).isEmpty();

    new Handover(note, "run 1").leave(List.of(kept, folder.resolve("deleted.onnx").toFile()));

    assertThat(new Handover(note, "run 1").take()).containsExactly(kept);
    assertThat(new Handover(note, "run 2").take()).isEmpty();
  }

  private Path drop(String name, int seed) {
    Path file = folder.resolve(name);
    files.write(Examples.model(seed), file);
    dropped.install(file.toFile());
    return file;
  }

  private List<String> problems() {
    return models.list().stream().map(model -> model.problem().orElse("")).toList();
  }
}
