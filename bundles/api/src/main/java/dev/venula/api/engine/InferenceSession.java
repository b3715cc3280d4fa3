package dev.venula.api.engine;

import dev.venula.api.image.Mask;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A network ready to run, holding memory until it is closed. It serves one thread at a time, which
 * may be another at each call. An interrupt may end a call with {@link
 * java.util.concurrent.CancellationException}.
 */
@ConsumerType
public interface InferenceSession extends AutoCloseable {
  /** The logits of photos of any size, in a new tensor. */
  Tensor logits(Tensor photos);

  /**
   * The same, but only pixels in {@code wanted} need be right: the others hold any finite value.
   */
  default Tensor logits(Tensor photos, Mask wanted) {
    return logits(photos);
  }

  @Override
  void close();
}
