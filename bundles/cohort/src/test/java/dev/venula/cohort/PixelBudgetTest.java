package dev.venula.cohort;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PixelBudgetTest {
  @Test
  void smallPhotosShareTheBudgetAndALargeOneWaitsForAllOfIt() throws InterruptedException {
    PixelBudget budget = new PixelBudget(24);
    PixelBudget.Share small = budget.admit(1000);
    small.resize(4000, 2000);
    PixelBudget.Share large = budget.admit(1000);
    Thread growing = new Thread(() -> large.resize(10_000, 5000));

    growing.start();
    growing.join(100);
    assertThat(growing.isAlive()).isTrue();

    small.close();
    growing.join(60_000);
    assertThat(growing.isAlive()).isFalse();
  }
}
