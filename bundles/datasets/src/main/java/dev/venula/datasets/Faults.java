package dev.venula.datasets;

import dev.venula.api.VenulaException;
import java.util.List;

/** Reports all of a data set's faults at once, so that one round of fixes is enough. */
final class Faults {
  private Faults() {}

  static void report(List<String> faults) {
    if (!faults.isEmpty()) {
      String count = faults.size() == 1 ? "" : faults.size() + " faults: ";
      throw new VenulaException(count + String.join("; ", faults));
    }
  }
}
