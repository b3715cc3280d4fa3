package dev.venula.datasets;

import dev.venula.api.VenulaException;
import dev.venula.api.data.Sample;
import java.util.List;

/** All of a data set's faults at once, so that one round of fixes is enough. */
final class Faults extends VenulaException {
  private static final long serialVersionUID = 1;

  final transient List<String> all;

  /** The samples that could be paired in spite of them, and whose content is yet to be checked. */
  final transient List<Sample> unchecked;

  Faults(List<String> all, List<Sample> unchecked) {
    super((all.size() == 1 ? "" : all.size() + " faults: ") + String.join("; ", all));
    this.all = all;
    this.unchecked = unchecked;
  }
}
