package dev.venula.engine.cuda;

import dev.venula.engine.plan.View;
import java.util.List;

/**
 * One way to run a convolution.
 *
 * @param tables the arranged weights that it reads, or their gradients that it writes
 */
record Tactic(String name, Runnable step, List<Table> tables) {
  /** Arranged weights and their memory. */
  record Table(Arrangement arrangement, View<Buffer> values) {}
}
