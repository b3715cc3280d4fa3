package dev.venula.preprocess;

import dev.venula.api.preprocess.Preprocessor;
import dev.venula.testkit.PreprocessorContract;
import org.junit.jupiter.api.Nested;

class StepContractsTest {
  @Nested
  class ClaheStep extends Of {
    ClaheStep() {
      super(new Clahe());
    }
  }

  @Nested
  class FlattenStep extends Of {
    FlattenStep() {
      super(new Flatten());
    }
  }

  @Nested
  class GammaStep extends Of {
    GammaStep() {
      super(new Gamma());
    }
  }

  @Nested
  class GreenStep extends Of {
    GreenStep() {
      super(new Green());
    }
  }

  @Nested
  class MaskFieldStep extends Of {
    MaskFieldStep() {
      super(new MaskField());
    }
  }

  @Nested
  class StandardiseStep extends Of {
    StandardiseStep() {
      super(new Standardise());
    }
  }

  abstract static class Of extends PreprocessorContract {
    private final Preprocessor preprocessor;

    Of(Preprocessor preprocessor) {
      this.preprocessor = preprocessor;
    }

    @Override
    protected Preprocessor preprocessor() {
      return preprocessor;
    }
  }
}
