package dev.venula.testkit.example;

import dev.venula.api.preprocess.Preprocessor;
import dev.venula.testkit.PreprocessorContract;

class RednessTest extends PreprocessorContract {
  @Override
  protected Preprocessor preprocessor() {
    return new Redness();
  }
}
