package dev.venula.cohort;

import java.util.Locale;

/** How an input fared, from the worst to the best. */
public enum Status {
  /** There is no result. */
  FAILED,
  /** There is a result, and a reason to doubt it. */
  WARNING,
  OK;

  /** As results spell it. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
