package dev.venula.measure.trace;

import java.util.HashMap;
import java.util.Map;

/** Cuts each edge's {@link Trunk} once. */
final class Trunks {
  private final Outline outline;
  private final Map<Arm, Trunk> known = new HashMap<>();

  Trunks(Outline outline) {
    this.outline = outline;
  }

  /** Its sections, from the arm's start. */
  Trunk of(Arm arm) {
    Trunk trunk = known.get(arm);
    if (trunk == null) {
      trunk = arm.forwards() ? Trunk.of(arm.edge(), outline) : of(arm.reversed()).reversed();
      known.put(arm, trunk);
    }
    return trunk;
  }
}
