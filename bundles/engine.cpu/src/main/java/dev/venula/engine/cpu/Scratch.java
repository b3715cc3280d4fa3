package dev.venula.engine.cpu;

import java.util.EnumMap;
import java.util.Map;

/** One thread's working memory, which stays in its core's cache from one task to the next. */
final class Scratch {
  /** The pieces that a task may hold at once. */
  enum Use {
    EDGE,
    ROWS,
    INPUTS,
    OUTPUTS
  }

  private final Map<Use, float[]> pieces = new EnumMap<>(Use.class);

  /** At least {@code count} pixels, holding whatever the last task left. */
  Strip get(Use use, int count, int pitch) {
    float[] piece = pieces.get(use);
    if (piece == null || Strip.capacity(piece) < count * pitch) {
      piece = Strip.allocate((long) count * pitch);
      pieces.put(use, piece);
    }
    return Strip.of(piece, pitch);
  }
}
