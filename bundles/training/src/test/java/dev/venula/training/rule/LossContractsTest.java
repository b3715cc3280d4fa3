package dev.venula.training.rule;

import dev.venula.api.train.Loss;
import dev.venula.testkit.LossContract;
import org.junit.jupiter.api.Nested;

class LossContractsTest {
  @Nested
  class CrossEntropyLoss extends Of {
    CrossEntropyLoss() {
      super(new CrossEntropy());
    }
  }

  @Nested
  class CrossEntropyDiceLoss extends Of {
    CrossEntropyDiceLoss() {
      super(new CrossEntropyDice());
    }
  }

  @Nested
  class DiceLoss extends Of {
    DiceLoss() {
      super(new Dice());
    }
  }

  abstract static class Of extends LossContract {
    private final Loss loss;

    Of(Loss loss) {
      this.loss = loss;
    }

    @Override
    protected Loss loss() {
      return loss;
    }
  }
}
