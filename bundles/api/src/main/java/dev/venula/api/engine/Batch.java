package dev.venula.api.engine;

/**
 * What one training step learns from.
 *
 * @param targets for each pixel and class, the share of the pixel that belongs to the class. A
 *     pixel's shares add up to 1, or are all 0 if it is not to be scored.
 */
public record Batch(Tensor photos, Tensor targets) {}
