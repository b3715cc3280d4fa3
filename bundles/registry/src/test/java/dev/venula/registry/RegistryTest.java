package dev.venula.registry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.VenulaException;
import dev.venula.api.engine.Engine;
import dev.venula.api.engine.InferenceSession;
import dev.venula.api.engine.Precision;
import dev.venula.api.engine.TrainingSession;
import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Weights;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Lease;
import dev.venula.api.plugin.Plugin;
import dev.venula.api.plugin.PluginInfo;
import dev.venula.api.plugin.Settings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The waits are longer than the tests' time limit, so a needless wait fails its test. */
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RegistryTest {
  private static final Duration LONG = Duration.ofMinutes(5);
  private static final Network NETWORK = new Network(Node.input(1).conv(1, 2));

  private Registry registry = new Registry(new Patience(LONG, LONG, Duration.ZERO, Watchdog.TICK));
  private final List<String> started = new ArrayList<>();
  private volatile boolean uninstalled;

  private record Step(String name) implements Plugin {
    @Override
    public Settings defaults() {
      return Settings.of("clip", 2);
    }
  }

  private record IdleEngine(Optional<String> whyUnavailable) implements Engine {
    @Override
    public InferenceSession openInference(Weights weights) {
      throw new UnsupportedOperationException();
    }

    @Override
    public TrainingSession openTraining(Weights weights, Precision precision) {
      throw new UnsupportedOperationException();
    }
  }

  private Entry add(Class<? extends Plugin> type, String id, int ranking, String from, Plugin it) {
    Choice choice = Choice.parse(id);
    Source source =
        new Source() {
          @Override
          public String bundle() {
            return from;
          }

          @Override
          public boolean isThirdParty() {
            return from.startsWith("acme");
          }

          @Override
          public Optional<Plugin> start() {
            started.add(id);
            return Optional.ofNullable(it);
          }

          @Override
          public void stop() {
            started.remove(id);
          }

          @Override
          public boolean isUninstalled() {
            return uninstalled;
          }
        };
    Entry entry = new Entry(type, choice.id(), choice.version().orElse(1), ranking, source);
    registry.roster.add(entry);
    return entry;
  }

  private Entry addStep(String id, String bundle) {
    return add(Step.class, id, 0, bundle, new Step(bundle));
  }

  private void addEngine(String id, int ranking, Optional<String> problem) {
    add(Engine.class, id, ranking, "engines", new IdleEngine(problem));
  }

  private Lease<Step> lease(String choice) {
    return registry.lease(Step.class, Choice.parse(choice));
  }

  /** Starts work on a thread, and returns once that waits or has ended. */
  private static <T> CompletableFuture<T> begin(Supplier<T> work) {
    List<Thread> thread = new ArrayList<>();
    CompletableFuture<T> result =
        CompletableFuture.supplyAsync(work, task -> thread.add(new Thread(task)));
    thread.get(0).start();
    while (!result.isDone() && !thread.get(0).getState().name().endsWith("WAITING")) {
      Thread.onSpinWait();
    }
    return result;
  }

  private CompletableFuture<Entry> beginRemoving(Entry entry) {
    return begin(
        () -> {
          registry.roster.remove(entry);
          return entry;
        });
  }

  @Test
  void twoVersionsRunSideBySideAndTheHigherIsTheDefault() {
    addStep("clahe@2", "new");
    addStep("clahe@1", "old");
    assertThat(lease("clahe").pinned()).hasToString("clahe@2(clip=2)");
    assertThat(lease("clahe@1(clip=3)").pinned()).hasToString("clahe@1(clip=3)");
    assertThat(lease("clahe@1").call(Step::name)).isEqualTo("old");
  }

  @Test
  void anUnknownIdOrSettingIsRefusedWithWhatIsKnownAndHoldsNothing() {
    Entry clahe = addStep("clahe", "a");
    assertThatThrownBy(() -> registry.lease(Step.class, Choice.parseAll("clahe, gama")))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessage("there is no step 'gama' (installed: clahe)");
    assertThatThrownBy(() -> lease("clahe(klip=1)"))
        .hasMessage("step clahe: unknown setting klip (known: clip)");
    assertThat(beginRemoving(clahe)).isDone();
  }

  @Test
  void anUpdateWaitsForTheCallInFlightAndTheNextCallGetsTheNewPlugin() {
    Entry old = addStep("clahe", "old");
    Lease<Step> inFlight = lease("clahe");
    CompletableFuture<Entry> removal = beginRemoving(old);
    CompletableFuture<String> next = begin(() -> lease("clahe").call(Step::name));
    assertThat(inFlight.isRecalled()).isTrue();
    assertThat(inFlight.call(Step::name)).isEqualTo("old");
    assertThat(removal).isNotDone();
    inFlight.close();
    removal.join();
    assertThat(started).isEmpty();
    assertThat(next).isNotDone();
    addStep("clahe", "new");
    assertThat(next.join()).isEqualTo("new");
  }

  @Test
  void aLookUpOfSeveralHoldsNoneWhileItWaits() {
    Entry green = addStep("green", "old");
    registry.roster.remove(addStep("clahe", "old"));
    var both = begin(() -> registry.lease(Step.class, Choice.parseAll("green, clahe")));
    assertThat(beginRemoving(green)).isDone();
    addStep("green", "new");
    addStep("clahe", "new");
    assertThat(both.join().all()).extracting(l -> l.call(Step::name)).containsOnly("new");
  }

  @Test
  void nothingWaitsForAnUninstalledPlugin() {
    registry.roster.remove(addStep("clahe", "a"));
    uninstalled = true;
    assertThatThrownBy(() -> lease("clahe")).hasMessageContaining("installed: none");
  }

  @Test
  void aLeaseThatIsNeverClosedDelaysRemovalOnlyForAWhile() {
    registry = new Registry(new Patience(Duration.ofMillis(10), LONG, Duration.ZERO, LONG));
    Entry entry = addStep("clahe", "a");
    lease("clahe");
    registry.roster.remove(entry);
    assertThat(started).isEmpty();
  }

  @Test
  void aCacheIsToldToLetGo() {
    Entry entry = addStep("clahe", "a");
    Lease<Step> cached = lease("clahe");
    cached.whenRecalled(cached::close);
    assertThat(beginRemoving(entry)).isDone();
  }

  @Test
  void aRepeatedIdIsReportedAndTheFirstIsUsedUntilItLeaves() {
    Entry first = addStep("clahe", "first");
    addStep("clahe", "second");
    assertThat(registry.list())
        .extracting(info -> info.bundle() + ": " + info.problem().orElse("ready"))
        .containsExactly(
            "first: ready", "second: it repeats the id and version of step clahe (bundle first)");
    try (var all = registry.leaseAll(Step.class)) {
      assertThat(all.all()).extracting(l -> l.call(Step::name)).containsExactly("first");
    }
    registry.roster.remove(first);
    assertThat(lease("clahe").call(Step::name)).isEqualTo("second");
  }

  @Test
  void aPluginThatThrowsIsNamedByItsBundle() {
    addStep("clahe", "acme 1.0");
    assertThatThrownBy(() -> lease("clahe").call(step -> Integer.parseInt(step.name())))
        .isInstanceOf(VenulaException.class)
        .hasMessageStartingWith("step clahe (bundle acme 1.0) failed: java.lang.NumberFormat");
  }

  @Test
  void aPluginThatCannotStartIsListedAndLeftOutWhileTheRestWork() {
    add(Step.class, "broken", 9, "acme", null);
    addStep("clahe", "a");
    add(Step.class, "gamma", 1, "a", new Step("a"));
    assertThat(registry.leaseAll(Step.class).all())
        .extracting(lease -> lease.info().id())
        .containsExactly("gamma", "clahe");
    assertThat(registry.list(Step.class).get(0).problem())
        .contains("step broken (bundle acme) failed to start");
  }

  /** Returns once the plug-in is at work. */
  private CompletableFuture<Boolean> beginCalling(Runnable work, Consumer<Thread> toCaller) {
    CompletableFuture<Thread> caller = new CompletableFuture<>();
    CompletableFuture<Step> atWork = new CompletableFuture<>();
    CompletableFuture<Boolean> interrupted =
        begin(
            () -> {
              caller.complete(Thread.currentThread());
              lease("clahe")
                  .call(
                      step -> {
                        atWork.complete(step);
                        work.run();
                        return step;
                      });
              return Thread.interrupted();
            });
    atWork.join();
    toCaller.accept(caller.join());
    return interrupted;
  }

  private static void awaitInterrupt() {
    while (!Thread.currentThread().isInterrupted()) {
      LockSupport.park();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"acme", "ours"})
  void aPluginThatHangsIsInterruptedAndNamed(String bundle) {
    addStep("clahe", bundle);
    var call = beginCalling(RegistryTest::awaitInterrupt, caller -> {});
    registry.watchdog.tick();
    assertThat(call).isNotDone();
    registry.watchdog.tick();
    assertThatThrownBy(call::join)
        .hasRootCauseMessage("step clahe (bundle %s) hangs: it did not answer in 1 s", bundle);
    assertThat(registry.list().get(0).problem()).isEmpty();
  }

  @Test
  void aPluginThatIgnoresTheInterruptIsLeftBehindAndRefusedUntilItAnswers() {
    addStep("clahe", "acme");
    Semaphore answer = new Semaphore(0);
    var call = beginCalling(answer::acquireUninterruptibly, caller -> {});
    IntStream.range(0, 3).forEach(tick -> registry.watchdog.tick());
    String hangs = "step clahe (bundle acme) hangs: it did not answer in 1 s";
    assertThatThrownBy(call::join).hasRootCauseMessage(hangs);
    assertThat(registry.list()).extracting(PluginInfo::problem).contains(Optional.of(hangs));
    assertThatThrownBy(() -> lease("clahe")).hasMessage(hangs);
    answer.release();
    while (registry.list().get(0).problem().isPresent()) {
      Thread.onSpinWait();
    }
    assertThat(lease("clahe").call(Step::name)).isEqualTo("acme");
  }

  @ParameterizedTest
  @ValueSource(strings = {"acme", "ours"})
  void aCallersInterruptReachesThePluginAndStaysWithTheCaller(String bundle) {
    addStep("clahe", bundle);
    assertThat(beginCalling(RegistryTest::awaitInterrupt, Thread::interrupt).join()).isTrue();
  }

  @Test
  void theBestEngineThatWorksIsChosenAndWorseOnesAreNotStarted() {
    addEngine("dl4j", 0, Optional.empty());
    addEngine("cpu", 100, Optional.empty());
    addEngine("cuda", 200, Optional.of("no driver"));
    assertThat(registry.lease(Optional.empty(), NETWORK).info().id()).isEqualTo("cpu");
    assertThat(started).containsExactly("cuda", "cpu");
  }

  @Test
  void anEngineThatWasNamedIsNeverReplaced() {
    addEngine("cpu", 100, Optional.empty());
    addEngine("cuda", 200, Optional.of("no driver"));
    assertThatThrownBy(() -> registry.lease(Optional.of("cuda"), NETWORK))
        .hasMessage("engine cuda cannot be used: no driver");
  }
}
