package dev.venula.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import dev.venula.api.model.ModelFiles;
import dev.venula.api.segment.SegmentOptions;
import dev.venula.api.segment.Segmentation;
import dev.venula.api.segment.Segmenter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The service as a host calls it, inside the framework. */
@ExtendWith(Running.Shared.class)
class SegmenterIT {
  @Test
  void aFileAStreamAnImageAndRawPixelsGiveOneResult(Running venula, @TempDir Path folder)
      throws IOException {
    Segmenter segmenter = venula.service(Segmenter.class);
    Path model = venula.writeModel(folder.resolve("tiny.onnx"), "");
    SegmentOptions options =
        SegmentOptions.DEFAULTS.withModel(venula.service(ModelFiles.class).read(model));
    Path file = venula.writePhoto(folder.resolve("photo.png"));
    float[] ofPixels = segmenter.segment(Running.FUNDUS.photo(), options).probability().values();
    try (InputStream stream = Files.newInputStream(file)) {
      Photo ofImage = Photo.of(ImageIO.read(file.toFile()));
      assertThat(
              new Segmentation[] {
                segmenter.segment(file, options),
                segmenter.segment(stream, options),
                segmenter.segment(ofImage, options)
              })
          .allSatisfy(result -> assertThat(result.probability().values()).isEqualTo(ofPixels));
    }
  }

  @Test
  void anInterruptedCallIsCancelledAndSpoilsNoLaterOne(Running venula) {
    Segmenter segmenter = venula.service(Segmenter.class);
    Mask before = segmenter.segment(Running.FUNDUS.photo()).vessels();
    CompletableFuture<Thread> caller = new CompletableFuture<>();
    CompletableFuture<Void> calls =
        CompletableFuture.runAsync(
            () -> {
              caller.complete(Thread.currentThread());
              while (true) {
                segmenter.segment(Running.FUNDUS.photo());
              }
            },
            work -> new Thread(work).start());
    // This call shares the engine, so the other thread is well under way after it.
    assertThat(segmenter.segment(Running.FUNDUS.photo()).vessels()).isEqualTo(before);
    caller.join().interrupt();
    assertThatThrownBy(calls::join).hasCauseInstanceOf(CancellationException.class);
    assertThat(segmenter.segment(Running.FUNDUS.photo()).vessels()).isEqualTo(before);
  }
}
