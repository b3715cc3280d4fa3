package dev.venula.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.venula.api.image.Images;
import dev.venula.api.segment.SegmentOptions;
import dev.venula.api.segment.Segmentation;
import dev.venula.api.segment.Segmenter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;

/** A photo's file to its mask's, through {@code venula serve} and through the service itself. */
record RequestRace(Bench bench, Path photo) {
  /** A request may take 1.15 times as long. */
  private static final double TARGET = 0.87;

  private static final int WARM_UPS = 10;

  void run() throws IOException {
    byte[] file = Files.readAllBytes(photo);
    String plugins = bench.newPath("plugins").toString();
    Process server =
        new ProcessBuilder(
                bench.home.resolve("venula").toString(),
                "serve",
                "--port",
                "0",
                "--plugins",
                plugins)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try {
      String address =
          requireNonNull(server.inputReader(UTF_8).readLine(), "the server did not start");
      new Race("A REST request for a CHASE_DB1 photo's mask", TARGET, request(address, file))
          .against("the same in process", () -> Contestant.time(() -> inProcess(file)))
          .run(WARM_UPS, bench.rounds);
    } finally {
      server.destroy();
      server.onExit().join();
    }
  }

  private static Contestant request(String address, byte[] file) {
    HttpClient client = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(address + "api/segment"))
            .header("Accept", "image/png")
            .POST(BodyPublishers.ofByteArray(file))
            .build();
    return () ->
        Contestant.time(
            () -> {
              HttpResponse<byte[]> response =
                  client.sendAsync(request, BodyHandlers.ofByteArray()).join();
              if (response.statusCode() != 200) {
                throw new IllegalStateException(new String(response.body(), UTF_8));
              }
            });
  }

  private void inProcess(byte[] file) {
    Segmentation found =
        bench
            .venula
            .service(Segmenter.class)
            .segment(new ByteArrayInputStream(file), SegmentOptions.DEFAULTS);
    bench.venula.service(Images.class).png(found.vessels());
  }
}
