package dev.venula.training;

import dev.venula.api.data.DatasetReader;
import dev.venula.api.engine.Engine;
import dev.venula.api.engine.Engines;
import dev.venula.api.image.ImageReader;
import dev.venula.api.image.Images;
import dev.venula.api.model.ModelFiles;
import dev.venula.api.model.Models;
import dev.venula.api.network.Architecture;
import dev.venula.api.network.Node;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.FieldDetector;
import dev.venula.api.preprocess.Pipelines;
import dev.venula.api.preprocess.Preprocessor;
import dev.venula.api.segment.Segmenter;
import dev.venula.api.segment.Selection;
import dev.venula.api.train.Augmentation;
import dev.venula.api.train.Loss;
import dev.venula.api.train.Optimiser;
import dev.venula.datasets.DatasetFolders;
import dev.venula.datasets.FoldersReader;
import dev.venula.engine.cpu.CpuEngine;
import dev.venula.files.AtomicFiles;
import dev.venula.io.ImageFiles;
import dev.venula.io.PngReader;
import dev.venula.model.OnnxModelFiles;
import dev.venula.preprocess.Green;
import dev.venula.preprocess.PhotoPipelines;
import dev.venula.preprocess.RimDetector;
import dev.venula.preprocess.Standardise;
import dev.venula.segmenter.PhotoSegmenter;
import dev.venula.synthetic.SyntheticFundus;
import dev.venula.testkit.InMemoryPlugins;
import dev.venula.training.augment.Brightness;
import dev.venula.training.augment.Lesions;
import dev.venula.training.rule.Adam;
import dev.venula.training.rule.CrossEntropyDice;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** A trainer wired to the real services, with a tiny architecture and drawn photos. */
final class Bench implements AutoCloseable {
  final CpuEngine engine = new CpuEngine(1);
  final InMemoryPlugins plugins =
      new InMemoryPlugins()
          .add(ImageReader.class, "png", new PngReader())
          .add(DatasetReader.class, "folders", new FoldersReader())
          .add(FieldDetector.class, "rim", new RimDetector())
          .add(Preprocessor.class, "green", new Green())
          .add(Preprocessor.class, "standardise", new Standardise())
          .add(Architecture.class, "tiny", new Tiny())
          .add(Engine.class, "cpu", engine)
          .add(Loss.class, "cross-entropy-dice", new CrossEntropyDice())
          .add(Optimiser.class, "adam", new Adam())
          .add(Augmentation.class, "brightness", new Brightness())
          .add(Augmentation.class, "lesions", new Lesions());
  final Images images = new ImageFiles(plugins);
  final ModelFiles files = new OnnxModelFiles();
  final TrainerService trainer;

  /** It has batch norm and dropout, whose state and chance a resumed run must get right. */
  private static final class Tiny implements Architecture {
    @Override
    public Settings defaults() {
      return Settings.of("filters", 8);
    }

    @Override
    public Map<String, Settings> recipes() {
      return Map.of(
          "default",
          Settings.of("diameter", 160)
              .with("preprocessing", "green, standardise")
              .with("patch", 24)
              .with("batch", 4)
              .with("steps", 24)
              .with("learning-rate", 0.03)
              .with("validations", 2)
              .with("augmentation", "brightness")
              .with("variants", 1)
              .with("variant-augmentation", "lesions"));
    }

    @Override
    public Node build(Node photo, Settings settings) {
      return photo
          .conv(5, settings.integer("filters"))
          .batchNorm()
          .relu()
          .dropout(0.1)
          .conv(1, settings.classes());
    }
  }

  Bench() {
    Pipelines pipelines = new PhotoPipelines(plugins);
    Engines engines = (id, network) -> plugins.lease(Engine.class, Choice.of(id.orElse("cpu")));
    Segmenter segmenter =
        new PhotoSegmenter(
            images, pipelines, unused(Models.class), engines, unused(Selection.class));
    trainer =
        new TrainerService(
            plugins,
            engines,
            new DatasetFolders(plugins, images),
            images,
            pipelines,
            segmenter,
            files);
  }

  void draw(Path folder, int count) {
    for (int i = 0; i < count; i++) {
      SyntheticFundus fundus = SyntheticFundus.draw(200, 180, i);
      AtomicFiles.write(folder.resolve("images/eye" + i + ".png"), images.png(fundus.photo()));
      AtomicFiles.write(folder.resolve("labels/eye" + i + ".png"), images.png(fundus.vessels()));
    }
  }

  /**
   * Installs the loss "hooked": the usual one, which first tells the hook the number of its call.
   */
  void hookLoss(IntConsumer hook) {
    AtomicInteger calls = new AtomicInteger();
    Loss usual = new CrossEntropyDice();
    plugins.add(
        Loss.class,
        "hooked",
        (logits, targets, balance, settings, gradients) -> {
          hook.accept(calls.incrementAndGet());
          return usual.compute(logits, targets, balance, usual.defaults(), gradients);
        });
  }

  @Override
  public void close() {
    engine.close();
  }

  private static <T> T unused(Class<T> type) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> {
              throw new AssertionError("training should not need " + method);
            }));
  }
}
