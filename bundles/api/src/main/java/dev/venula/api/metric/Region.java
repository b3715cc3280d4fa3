package dev.venula.api.metric;

/** The pixels that a score counts. */
public enum Region {
  /** Those inside the field of view. */
  FIELD,
  /** All of them. The dark surround flatters specificity and accuracy. */
  IMAGE
}
