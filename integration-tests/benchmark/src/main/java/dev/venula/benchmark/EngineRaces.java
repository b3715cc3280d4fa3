package dev.venula.benchmark;

import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Weights;
import dev.venula.benchmark.Torch.Job;
import dev.venula.launcher.Venula;
import java.nio.file.Path;
import java.util.List;

/** The races of networks alone. */
record EngineRaces(Bench bench) {
  private static final List<String> PAPERS = List.of("luvs-net", "g-net-light");
  private static final int WARM_UPS = 3;

  void inference() {
    PAPERS.forEach(id -> inference(id, bench.weights(id), 640, 640, 2));
  }

  void sizes() {
    for (int[] size : new int[][] {{256, 256}, {584, 565}, {1536, 1536}}) {
      PAPERS.forEach(id -> inference(id, bench.weights(id), size[0], size[1], 1.5));
    }
    inference("U-Net 20/40/80", Weights.initial(plainUnet(), 1), 640, 640, 1.5);
  }

  void training() {
    PAPERS.forEach(id -> cpuTraining(id, "cpu", 2, 10));
  }

  void threads() {
    System.setProperty("venula.threads", "1");
    try (Venula single = Venula.start(bench.home)) {
      List<Inference> alone =
          PAPERS.stream()
              .map(id -> new Inference(single, "cpu", bench.weights(id), 640, 640))
              .toList();
      System.clearProperty("venula.threads");
      for (int i = 0; i < PAPERS.size(); i++) {
        new Race(
                "Inference, " + PAPERS.get(i) + ", 640×640",
                0.9 * Bench.THREADS,
                new Inference(bench.venula, "cpu", bench.weights(PAPERS.get(i)), 640, 640))
            .against("Venula on one thread", alone.get(i))
            .run(WARM_UPS, bench.rounds);
      }
    }
  }

  void plain() {
    for (String id : PAPERS) {
      Path model = bench.modelFile(bench.weights(id));
      new Race(
              "Inference without the Vector API, " + id + ", 640×640",
              0.5,
              Inference.inBareJvm(bench.home, model, 640))
          .against("ONNX Runtime", new OnnxRuntime(model, 640, 640))
          .run(WARM_UPS, bench.rounds);
    }
  }

  void dl4j() {
    for (String id : PAPERS) {
      Weights weights = bench.weights(id);
      Race race =
          new Race(
              "Inference on dl4j, " + id + ", 640×640",
              0.25,
              new Inference(bench.venula, "dl4j", weights, 640, 640));
      againstTorch(race, weights, Job.inference(640, 640)).run(1, 3);
      cpuTraining(id, "dl4j", 0.25, 2);
    }
  }

  void gpu(boolean compile) {
    for (String id : PAPERS) {
      Weights weights = bench.weights(id);
      Race race =
          new Race(
              "Inference on cuda, " + id + ", 640×640",
              1,
              new Inference(bench.venula, "cuda", weights, 640, 640));
      againstTorch(race, weights, Job.gpuInference(640)).run(2, bench.rounds);
    }
    for (int side : new int[] {640, 128}) {
      for (String id : PAPERS) {
        int steps = side == 128 ? 200 : 20;
        Job job = Job.training("cuda", side, steps);
        String work = "Training step on cuda, %s, 8×%d×%d".formatted(id, side, side);
        Race race =
            new Race(work, 2, new Training(bench, id, "cuda", side, 3 * steps))
                .against("PyTorch", Torch.start(bench, bench.weights(id), job));
        if (compile) {
          race.beside("torch.compile", Torch.start(bench, bench.weights(id), job.compiled()));
        }
        race.run(1, bench.rounds);
      }
    }
  }

  private void inference(String name, Weights weights, int height, int width, double target) {
    Race race =
        new Race(
                "Inference, %s, %d×%d".formatted(name, height, width),
                target,
                new Inference(bench.venula, "cpu", weights, height, width))
            .against("ONNX Runtime", new OnnxRuntime(bench.modelFile(weights), height, width));
    Network network = weights.network();
    boolean large = height > 1000;
    Job job = Job.inference(network.aligned(height), network.aligned(width));
    // Channels-first is the slower by far, and at large sizes takes minutes to show it.
    (large
            ? race.against("PyTorch channels-last", Torch.start(bench, weights, job))
            : againstTorch(race, weights, job))
        .run(large ? 1 : WARM_UPS, large ? 3 : bench.rounds);
  }

  private void cpuTraining(String id, String engine, double target, int steps) {
    Race race =
        new Race(
            "Training step on %s, %s, 8×128×128".formatted(engine, id),
            target,
            new Training(bench, id, engine, 128, steps));
    againstTorch(race, bench.weights(id), Job.training("cpu", 128, 2)).run(1, bench.rounds);
  }

  private Race againstTorch(Race race, Weights weights, Job job) {
    return race.against("PyTorch channels-last", Torch.start(bench, weights, job))
        .against("channels-first", Torch.start(bench, weights, job.channelsFirst()));
  }

  /** Widths that the kernels were not shaped for. */
  private static Network plainUnet() {
    Node fine = stage(Node.input(1), 20);
    Node middle = stage(fine.maxPool(2), 40);
    Node coarse = stage(middle.maxPool(2), 80);
    return new Network(
        stage(stage(coarse.upConv(40).concat(middle), 40).upConv(20).concat(fine), 20).conv(1, 2));
  }

  private static Node stage(Node in, int filters) {
    return in.conv(3, filters).relu().conv(3, filters).relu();
  }
}
