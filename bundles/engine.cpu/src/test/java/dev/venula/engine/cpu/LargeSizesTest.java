package dev.venula.engine.cpu;

import dev.venula.api.engine.InferenceSession;
import dev.venula.api.engine.Tensor;
import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Weights;
import dev.venula.testkit.Agreement;
import dev.venula.testkit.ReferencePass;
import dev.venula.testkit.Trial;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The contract's images fit one cache-sized piece; these are cut into many. */
class LargeSizesTest {
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void piecesAddUpToTheWhole(boolean vectors) {
    Node fine = Node.input(1).conv(5, 24).relu();
    Node coarse = fine.maxPool(2).conv(3, 40).relu().maxPool(3, 1).groupedConv(3, 80, 2).relu();
    Weights weights =
        Trial.weights(new Network(coarse.upConv(12).concat(fine).conv(1, 4).conv(5, 2)), 1);
    Tensor photo = Trial.noise(1, 22, 611, 1, 1);
    try (CpuEngine engine = new CpuEngine(2, vectors ? new VectorLoops() : new PlainLoops());
        InferenceSession session = engine.openInference(weights)) {
      Agreement.assertClose(
          "logits",
          session.logits(photo),
          ReferencePass.inference(weights, photo).logits(),
          Agreement.FLOAT32);
    }
  }
}
