package dev.venula.model;

import dev.venula.api.model.StoredModel;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A model that a bundle or a file offers. It is read when first needed, and then kept. */
final class Offer {
  private final String id;
  private final String origin;
  private final long rank;
  private final Supplier<StoredModel> reader;
  private @Nullable StoredModel model;

  /** Of offers with one id, that with the lowest {@code rank} is used. */
  Offer(String id, String origin, long rank, Supplier<StoredModel> reader) {
    this.id = id;
    this.origin = origin;
    this.rank = rank;
    this.reader = reader;
  }

  String id() {
    return id;
  }

  String origin() {
    return origin;
  }

  long rank() {
    return rank;
  }

  /**
   * The model.
   *
   * @throws VenulaException if it cannot be read
   */
  synchronized StoredModel model() {
    if (model == null) {
      model = reader.get();
    }
    return model;
  }
}
