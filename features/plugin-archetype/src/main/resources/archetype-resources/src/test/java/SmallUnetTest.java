package ${package};

import dev.venula.api.network.Architecture;
import dev.venula.testkit.architecture.ArchitectureContract;

/** Checks that the network builds, runs, learns, saves and reloads. */
class SmallUnetTest extends ArchitectureContract {
  @Override
  protected Architecture architecture() {
    return new SmallUnet();
  }
}
