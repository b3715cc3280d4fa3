package dev.venula.engine.cuda;

import dev.venula.api.VenulaException;

/** The card's memory ran out. Whoever knows the size of the batch can add advice. */
final class OutOfGpuMemory extends VenulaException {
  private static final long serialVersionUID = 1;

  OutOfGpuMemory(String message) {
    super(message);
  }
}
