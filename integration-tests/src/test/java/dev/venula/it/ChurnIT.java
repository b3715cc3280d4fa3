package dev.venula.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.venula.api.VenulaException;
import dev.venula.api.engine.Tensor;
import dev.venula.api.metric.Comparison;
import dev.venula.api.metric.Evaluator;
import dev.venula.api.metric.Prediction;
import dev.venula.api.metric.Score;
import dev.venula.api.model.Models;
import dev.venula.api.network.Architecture;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Plugins;
import dev.venula.api.plugin.Settings;
import dev.venula.api.segment.SegmentOptions;
import dev.venula.api.segment.Segmentation;
import dev.venula.api.segment.Segmenter;
import dev.venula.api.train.Loss;
import dev.venula.it.swapped.architecture.Shallow;
import dev.venula.it.swapped.loss.Squares;
import dev.venula.it.swapped.metric.Hits;
import dev.venula.it.swapped.step.Shift;
import dev.venula.synthetic.SyntheticFundus;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleWiring;

/**
 * Installs, updates and uninstalls four kinds of plug-in over and over, while four threads use
 * them. {@code -Dcycles=1000} gives the long run.
 */
@ExtendWith(Running.Shared.class)
class ChurnIT {
  private static final int CYCLES = Integer.getInteger("cycles", 40);
  private static final SyntheticFundus EYE = SyntheticFundus.draw(96, 96, 1);

  private final Running venula;
  private final List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
  private final List<float[]> rightResults = new ArrayList<>();
  private List<CompletableFuture<Void>> callers = List.of();

  /** Odd while every bundle is installed, which includes their updates. */
  private final AtomicInteger epoch = new AtomicInteger();

  private final AtomicInteger calls = new AtomicInteger();
  private volatile boolean done;

  ChurnIT(Running venula) {
    this.venula = venula;
  }

  @AfterEach
  void restore() throws Exception {
    done = true;
    venula.uninstallAll();
  }

  @Test
  void noCallGoesWrongAndNothingLeaks(@TempDir Path folder) throws Exception {
    // The step runs twice, so a call that mixed its two builds would give a third result.
    Path model = venula.writeModel(folder.resolve("churned.onnx"), "shift@1, shift@1");
    List<byte[]> first = bundles(model, "0.5");
    List<byte[]> second = bundles(model, "-0.5");
    learnResult(first);
    learnResult(second);
    assertThat(rightResults.get(0)).isNotEqualTo(rightResults.get(1));

    cycleUnderLoad(CYCLES / 4, first, second);
    Footprint warm = Footprint.atRest();
    cycleUnderLoad(CYCLES - CYCLES / 4, first, second);
    Footprint last = Footprint.atRest();

    System.out.printf("%d cycles, %s calls: from %s to %s%n", CYCLES, calls, warm, last);
    last.assertFlatSince(warm);
    assertThat(loaders).as("old class loaders").allMatch(loader -> loader.get() == null);
  }

  private static List<byte[]> bundles(Path model, String shift) throws Exception {
    return List.of(
        TestBundle.of(Shift.class).with("Shift", shift).bytes(),
        TestBundle.of(Shallow.class).withModel(model).bytes(),
        TestBundle.of(Hits.class).bytes(),
        TestBundle.of(Squares.class).bytes());
  }

  private void learnResult(List<byte[]> jars) throws Exception {
    install(jars);
    rightResults.add(segment().probability().values());
    venula.uninstallAll();
  }

  private List<Bundle> install(List<byte[]> jars) throws Exception {
    List<Bundle> bundles = new ArrayList<>();
    for (byte[] jar : jars) {
      bundles.add(venula.install(jar));
    }
    return bundles;
  }

  private void cycleUnderLoad(int times, List<byte[]> first, List<byte[]> second) throws Exception {
    done = false;
    callers =
        Stream.generate(
                () -> CompletableFuture.runAsync(this::call, work -> new Thread(work).start()))
            .limit(4)
            .toList();
    cycle(times, first, second);
    done = true;
    await().atMost(Program.PATIENCE).until(() -> callers.stream().allMatch(c -> c.isDone()));
    callers.forEach(CompletableFuture::join);
  }

  private void cycle(int times, List<byte[]> first, List<byte[]> second) throws Exception {
    for (int cycle = 0; cycle < times; cycle++) {
      List<Bundle> bundles = install(first);
      epoch.incrementAndGet();
      letCallersUse(bundles);
      for (int i = 0; i < bundles.size(); i++) {
        venula.update(bundles.get(i), second.get(i));
      }
      letCallersUse(bundles);
      assertThat(segment().probability().values()).isEqualTo(rightResults.get(1));
      epoch.incrementAndGet();
      venula.uninstallAll();
    }
  }

  private void letCallersUse(List<Bundle> bundles) {
    bundles.forEach(
        bundle ->
            loaders.add(new WeakReference<>(bundle.adapt(BundleWiring.class).getClassLoader())));
    int before = calls.get();
    await()
        .atMost(Program.PATIENCE)
        .pollInterval(Duration.ofMillis(2))
        .pollInSameThread()
        .until(() -> calls.get() > before || callers.stream().anyMatch(c -> c.isDone()));
    callers.stream().filter(CompletableFuture::isDone).forEach(CompletableFuture::join);
  }

  private void call() {
    while (!done) {
      int began = epoch.get();
      try {
        boolean scoredByAll = useEveryPlugin();
        assertThat(scoredByAll || !wasInstalledSince(began)).as("the metric was used").isTrue();
        calls.incrementAndGet();
      } catch (VenulaException e) {
        if (wasInstalledSince(began) || !e.getMessage().contains("(installed: ")) {
          throw e;
        }
      }
    }
  }

  private boolean wasInstalledSince(int began) {
    return began % 2 == 1 && epoch.get() == began;
  }

  /** Whether the swapped metric was among the scores. */
  private boolean useEveryPlugin() {
    Segmentation result = segment();
    assertThat(rightResults).anyMatch(right -> Arrays.equals(right, result.probability().values()));

    Plugins plugins = venula.service(Plugins.class);
    try (var lease = plugins.lease(Architecture.class, Choice.of("shallow"))) {
      assertThat(lease.call(it -> it.network(1, 2, Settings.NONE)).trainableCount()).isEqualTo(50);
    }
    try (var lease = plugins.lease(Loss.class, Choice.of("squares"))) {
      Tensor logits = new Tensor(1, 1, 1, 2, new float[] {1, 3});
      Tensor zeros = Tensor.zeros(1, 1, 1, 2);
      double loss = lease.call(it -> it.compute(logits, zeros, List.of(), Settings.NONE, logits));
      assertThat(loss).isEqualTo(5);
    }
    Comparison perfect = new Comparison(Prediction.of(EYE.vessels()), EYE.vessels(), EYE.field());
    List<Score> hits =
        venula.service(Evaluator.class).score(perfect).stream()
            .filter(score -> score.metric().equals("hits"))
            .toList();
    assertThat(hits).allMatch(score -> score.value() == EYE.vessels().area());
    return !hits.isEmpty();
  }

  private Segmentation segment() {
    SegmentOptions options =
        SegmentOptions.DEFAULTS.withModel(venula.service(Models.class).get("churned"));
    return venula.service(Segmenter.class).segment(EYE.photo(), options);
  }
}
