package dev.venula.testkit.example;

class RednessTest extends PreprocessorContract {
  @Override
  protected Preprocessor preprocessor() {
    return new Redness();
  }
}
