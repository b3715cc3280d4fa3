package dev.venula.benchmark;

import dev.venula.api.model.Model;
import dev.venula.api.model.ModelFiles;
import dev.venula.api.model.Provenance;
import dev.venula.api.network.Architecture;
import dev.venula.api.network.Weights;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Lease;
import dev.venula.api.plugin.Plugins;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.Preprocessing;
import dev.venula.launcher.Venula;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What all races share: the running product, the networks, and a temporary folder. */
final class Bench implements AutoCloseable {
  static final int THREADS = Runtime.getRuntime().availableProcessors();

  final Venula venula;
  final Path home;
  final String python;
  final int rounds;

  private final Path folder;
  private int files;

  Bench(Venula venula, Path home, String python, int rounds) throws IOException {
    this.venula = venula;
    this.home = home;
    this.python = python;
    this.rounds = rounds;
    folder = Files.createTempDirectory("venula-benchmark-");
  }

  /** Random weights for an installed architecture, with one input channel. */
  Weights weights(String architecture) {
    try (Lease<Architecture> lease =
        venula.service(Plugins.class).lease(Architecture.class, Choice.of(architecture))) {
      return Weights.initial(lease.call(plugin -> plugin.network(1, 2, Settings.NONE)), 1);
    }
  }

  Path modelFile(Weights weights) {
    Path file = newPath("model.onnx");
    Provenance none =
        new Provenance(
            Choice.of("benchmark"), "", Settings.NONE, "", List.of(), Map.of(), Optional.empty());
    venula
        .service(ModelFiles.class)
        .write(
            new Model(
                weights,
                new Preprocessing(640, Choice.parseAll("green@1")),
                Model.VESSEL_CLASSES,
                0.5,
                false,
                none),
            file);
    return file;
  }

  /** A path in the temporary folder that has not been given out before. */
  Path newPath(String name) {
    return folder.resolve(++files + "-" + name);
  }

  static void sleep(Duration time) {
    try {
      Thread.sleep(time.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
