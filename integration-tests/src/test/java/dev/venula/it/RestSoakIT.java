package dev.venula.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.image.Images;
import dev.venula.api.image.Mask;
import dev.venula.api.model.ModelFiles;
import dev.venula.api.model.StoredModel;
import dev.venula.api.segment.SegmentOptions;
import dev.venula.api.segment.Segmenter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Sixteen clients segment while models are swapped, for as long as {@code -Dseconds} says. */
@ExtendWith(Running.Shared.class)
class RestSoakIT {
  private static final int SECONDS = Integer.getInteger("seconds", 3);
  private static final int CLIENTS = 16;

  /** Before this, the JVM is still compiling and sizing its heap. */
  private static final int LEAST_SECONDS_TO_JUDGE_MEMORY = 20;

  @TempDir Path folder;

  /** The right mask for each model's hash. */
  private final Map<String, Mask> expected = new HashMap<>();

  private final Map<String, Integer> answered = new ConcurrentHashMap<>();
  private final AtomicBoolean done = new AtomicBoolean();

  @Test
  void noAnswerIsWrongOrLostAndMemoryIsFlat(Running venula) throws Exception {
    ExecutorService pool = Executors.newFixedThreadPool(CLIENTS);
    try (Server server = new Server(venula, folder, "", "")) {
      List<byte[]> versions =
          List.of(learn(venula, server, "first"), learn(venula, server, "second"));
      assertThat(Set.copyOf(expected.values())).hasSize(2);
      byte[] photo = Files.readAllBytes(server.photo);
      List<Future<?>> clients = new ArrayList<>();
      for (int i = 0; i < CLIENTS; i++) {
        String path = i % 2 == 0 ? "segment" : "segment?model=first";
        clients.add(pool.submit(() -> segmentUntilDone(venula, server, path, photo)));
      }

      long halfway = 0;
      for (int second = 1;
          second <= SECONDS || (answered.size() < 2 && clients.stream().noneMatch(Future::isDone));
          second++) {
        Files.write(server.plugins.resolve("first.onnx"), versions.get(second % 2));
        server.json(
            "PUT", "active", second % 3 == 0 ? "{'model': 'first'}" : "{'model': 'second'}");
        Thread.sleep(1000);
        halfway =
            second == SECONDS / 2 ? Footprint.residentMegabytes(server.program.pid()) : halfway;
      }
      long atEnd = Footprint.residentMegabytes(server.program.pid());
      done.set(true);
      for (Future<?> client : clients) {
        client.get();
      }

      System.out.printf(
          "%s answers by model in %d s; %d MB resident halfway, %d MB at the end%n",
          answered.values(), SECONDS, halfway, atEnd);
      assertThat(answered.keySet()).isEqualTo(expected.keySet());
      if (SECONDS >= LEAST_SECONDS_TO_JUDGE_MEMORY) {
        assertThat(atEnd).isLessThan(halfway + 100);
      }
    } finally {
      done.set(true);
      pool.shutdown();
    }
  }

  private byte[] learn(Running venula, Server server, String id) throws IOException {
    Path file = server.plugins.resolve(id + ".onnx");
    StoredModel model = venula.service(ModelFiles.class).read(file);
    expected.put(
        model.sha256(),
        venula
            .service(Segmenter.class)
            .segment(server.photo, SegmentOptions.DEFAULTS.withModel(model))
            .vessels());
    return Files.readAllBytes(file);
  }

  private void segmentUntilDone(Running venula, Server server, String path, byte[] photo) {
    Images images = venula.service(Images.class);
    do {
      HttpResponse<byte[]> response = server.send(server.upload(path, photo, "image/png"));
      assertThat(response.statusCode()).as(() -> new String(response.body(), UTF_8)).isEqualTo(200);
      String model = response.headers().firstValue("Venula-Model-Sha256").orElseThrow();
      assertThat(images.readMask(new ByteArrayInputStream(response.body()), "the answer"))
          .isEqualTo(expected.get(model));
      answered.merge(model, 1, Integer::sum);
    } while (!done.get());
  }
}
