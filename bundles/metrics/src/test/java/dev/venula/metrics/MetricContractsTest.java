package dev.venula.metrics;

import dev.venula.api.metric.Metric;
import dev.venula.testkit.MetricContract;
import org.junit.jupiter.api.Nested;

class MetricContractsTest {
  @Nested
  class AccuracyMetric extends Of {
    AccuracyMetric() {
      super(new Accuracy());
    }
  }

  @Nested
  class ClDiceMetric extends Of {
    ClDiceMetric() {
      super(new ClDice());
    }
  }

  @Nested
  class F1Metric extends Of {
    F1Metric() {
      super(new F1());
    }
  }

  @Nested
  class IouMetric extends Of {
    IouMetric() {
      super(new Iou());
    }
  }

  @Nested
  class MccMetric extends Of {
    MccMetric() {
      super(new Mcc());
    }
  }

  @Nested
  class PrAucMetric extends Of {
    PrAucMetric() {
      super(new PrAuc());
    }
  }

  @Nested
  class RocAucMetric extends Of {
    RocAucMetric() {
      super(new RocAuc());
    }
  }

  @Nested
  class SensitivityMetric extends Of {
    SensitivityMetric() {
      super(new Sensitivity());
    }
  }

  @Nested
  class SpecificityMetric extends Of {
    SpecificityMetric() {
      super(new Specificity());
    }
  }

  abstract static class Of extends MetricContract {
    private final Metric metric;

    Of(Metric metric) {
      this.metric = metric;
    }

    @Override
    protected Metric metric() {
      return metric;
    }
  }
}
