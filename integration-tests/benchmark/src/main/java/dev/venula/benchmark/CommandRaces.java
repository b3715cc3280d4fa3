package dev.venula.benchmark;

import dev.venula.api.image.Images;
import dev.venula.api.image.Mask;
import dev.venula.api.measure.Measurer;
import dev.venula.api.model.StoredModel;
import dev.venula.api.segment.SegmentOptions;
import dev.venula.api.segment.Segmenter;
import dev.venula.benchmark.Torch.Job;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** The races of whole commands, on real photos and with the default model. */
record CommandRaces(Bench bench, Path data) {
  private static final int ROUNDS = 3;
  private static final double MEASURE_LIMIT_SECONDS = 0.2;

  void run() {
    Path luvsNet = bench.modelFile(bench.weights("luvs-net"));
    List<String> chase = photos(data.resolve("CHASE_DB1"));
    List<String> hrf = photos(data.resolve("HRF/images"));
    new Race("`venula segment`, each CHASE_DB1 photo", 1, eachPhoto(chase))
        .against("ONNX Runtime, luvs-net, 640×640", new OnnxRuntime(luvsNet, 640, 640))
        .run(0, ROUNDS);
    new Race("`venula segment`, each HRF photo", 0.5, eachPhoto(hrf))
        .against("ONNX Runtime, luvs-net, 640×640", new OnnxRuntime(luvsNet, 640, 640))
        .run(0, ROUNDS);
    coldStart(chase.get(0));
    evaluation(hrf);
  }

  void measure() {
    Mask label = bench.venula.service(Images.class).readMask(data.resolve("HRF/manual1/01_h.tif"));
    Mask field =
        bench.venula.service(Images.class).readMask(data.resolve("HRF/mask/01_h_mask.tif"));
    Measurer measurer = bench.venula.service(Measurer.class);
    new Race(
            "All measurements of an 8-megapixel mask",
            1,
            () -> Contestant.time(() -> measurer.measure(label, field, OptionalDouble.empty())))
        .against("the limit", () -> MEASURE_LIMIT_SECONDS)
        .run(3, bench.rounds);
  }

  /** What each photo after the first adds, so that starting the JVM is not counted twice. */
  private Contestant eachPhoto(List<String> photos) {
    return () ->
        (segment(photos, bench.newPath("out"))
                - segment(photos.subList(0, 1), bench.newPath("out")))
            / (photos.size() - 1);
  }

  private void coldStart(String photo) {
    StoredModel model =
        bench
            .venula
            .service(Segmenter.class)
            .segment(Path.of(photo), SegmentOptions.DEFAULTS)
            .model();
    int side = model.model().network().aligned(model.model().preprocessing().diameter());
    List<String> script = Torch.command(bench, model.model().weights(), Job.inference(side, side));
    Contestant python =
        () ->
            Contestant.time(
                () -> {
                  try (Subprocess once = new Subprocess(script)) {
                    once.seconds();
                  }
                });
    new Race("One photo from a cold JVM", 1, () -> segment(List.of(photo), bench.newPath("out")))
        .against("Python, the network alone", python)
        .run(1, bench.rounds);
  }

  private void evaluation(List<String> photos) {
    Path masks = bench.newPath("out");
    segment(photos, masks);
    Contestant scoring =
        () ->
            venula(
                List.of(
                    "evaluate",
                    data.resolve("HRF").toString(),
                    "--all",
                    "--predictions",
                    masks.resolve("masks").toString()));
    new Race("`venula evaluate`, all of HRF's masks", 1, scoring)
        .against("`venula segment`", () -> segment(photos, bench.newPath("out")))
        .run(0, 1);
  }

  private double segment(List<String> photos, Path out) {
    return venula(
        Stream.concat(Stream.of("segment", "--out", out.toString()), photos.stream()).toList());
  }

  private double venula(List<String> arguments) {
    List<String> command =
        Stream.concat(Stream.of(bench.home.resolve("venula").toString()), arguments.stream())
            .toList();
    return Contestant.time(
        () -> {
          try {
            Path log = bench.newPath("log");
            if (new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start()
                    .onExit()
                    .join()
                    .exitValue()
                != 0) {
              throw new IllegalStateException(Files.readString(log));
            }
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  private static List<String> photos(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(Path::toString)
          .filter(name -> name.toLowerCase(Locale.ROOT).endsWith(".jpg"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
