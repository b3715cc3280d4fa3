package dev.venula.engine.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Hands a device's memory out and takes it back, so that tensors whose lives do not overlap share
 * it.
 */
final class MemoryPool<M> {
  private final Device<M> device;
  private final IdentityHashMap<M, Long> sizes = new IdentityHashMap<>();
  private final List<M> all = new ArrayList<>();
  private final List<M> idle = new ArrayList<>();
  private final Set<M> planned = Collections.newSetFromMap(new IdentityHashMap<>());

  MemoryPool(Device<M> device) {
    this.device = device;
  }

  /** Starts a new plan, to which all the memory is open. */
  void reset() {
    idle.clear();
    idle.addAll(all);
    planned.clear();
  }

  M take(long values) {
    M memory =
        idle.stream()
            .filter(m -> size(m) >= values)
            .min(Comparator.comparingLong(this::size))
            .orElseGet(() -> grow(values));
    idle.remove(memory);
    planned.add(memory);
    return memory;
  }

  void giveBack(M memory) {
    idle.add(memory);
  }

  /** Frees what this plan has not used. */
  void trim() {
    List.copyOf(all).stream().filter(memory -> !planned.contains(memory)).forEach(this::free);
  }

  private M grow(long values) {
    // What an earlier plan left is too small for this one, so it goes before more is taken.
    idle.stream()
        .filter(m -> !planned.contains(m))
        .max(Comparator.comparingLong(this::size))
        .ifPresent(this::free);
    M memory = device.allocate(values);
    sizes.put(memory, values);
    all.add(memory);
    return memory;
  }

  private void free(M memory) {
    all.remove(memory);
    idle.remove(memory);
    sizes.remove(memory);
    device.free(memory);
  }

  private long size(M memory) {
    return Objects.requireNonNull(sizes.get(memory));
  }
}
