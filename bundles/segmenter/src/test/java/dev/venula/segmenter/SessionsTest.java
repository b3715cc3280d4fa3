package dev.venula.segmenter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.venula.api.engine.Engine;
import dev.venula.api.engine.InferenceSession;
import dev.venula.api.engine.Precision;
import dev.venula.api.engine.Tensor;
import dev.venula.api.engine.TrainingSession;
import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Weights;
import dev.venula.api.plugin.Choice;
import dev.venula.testkit.InMemoryPlugins;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class SessionsTest {
  private final Set<InferenceSession> open = ConcurrentHashMap.newKeySet();
  private final InMemoryPlugins plugins =
      new InMemoryPlugins().add(Engine.class, "cpu", new Counting());
  private final Weights weights = newWeights();
  private Sessions sessions = new Sessions(1, Duration.ofHours(1));

  private final class Counting implements Engine {
    @Override
    public InferenceSession openInference(Weights weights) {
      InferenceSession session =
          new InferenceSession() {
            @Override
            public Tensor logits(Tensor photos) {
              return photos;
            }

            @Override
            public void close() {
              assertThat(open.remove(this)).as("closed once").isTrue();
            }
          };
      open.add(session);
      return session;
    }

    @Override
    public TrainingSession openTraining(Weights weights, Precision precision) {
      throw new UnsupportedOperationException();
    }
  }

  private static Weights newWeights() {
    return Weights.initial(new Network(Node.input(1).conv(1, 2)), 1);
  }

  private <T> T use(Weights of, Function<InferenceSession, T> work) {
    return sessions.use(plugins.lease(Engine.class, Choice.of("cpu")), of, work);
  }

  @AfterEach
  void closingLeavesNothingOpen() {
    sessions.close();
    assertThat(open).isEmpty();
    assertThat(plugins.openLeases()).isZero();
  }

  @Test
  void aModelsSessionIsUsedAgainButNotForAnotherModel() {
    InferenceSession first = use(weights, session -> session);
    assertThat(use(newWeights(), first::equals)).isFalse();
    assertThat(use(weights, first::equals)).isTrue();
  }

  @Test
  void manyCallersWithManyModelsKeepFewSessions() throws InterruptedException {
    AtomicInteger most = new AtomicInteger();
    Runnable call = () -> use(newWeights(), it -> most.accumulateAndGet(open.size(), Math::max));
    var callers = IntStream.range(0, 32).mapToObj(i -> new Thread(call)).toList();
    callers.forEach(Thread::start);
    for (Thread caller : callers) {
      caller.join();
    }
    assertThat(most).hasValue(2);
  }

  @Test
  void anEngineThatLeavesLosesItsIdleSessionsAtOnceAndItsBusyOneAfterTheCall() {
    use(newWeights(), session -> session);
    use(
        weights,
        busy -> {
          plugins.remove(Engine.class, "cpu");
          return assertThat(open).containsExactly(busy);
        });
    assertThat(open).isEmpty();
  }

  @Test
  void aSessionThatFailedIsNotUsedAgain() {
    assertThatThrownBy(() -> use(weights, session -> Integer.parseInt("")))
        .isInstanceOf(NumberFormatException.class);
    assertThat(open).isEmpty();
  }

  @Test
  void aSessionThatNobodyAsksForIsClosed() throws InterruptedException {
    sessions = new Sessions(1, Duration.ofMillis(1));
    use(weights, session -> session);
    while (plugins.openLeases() > 0) {
      Thread.sleep(5);
    }
    assertThat(open).isEmpty();
  }
}
