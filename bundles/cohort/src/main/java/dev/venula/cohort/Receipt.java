package dev.venula.cohort;

import java.util.Map;
import java.util.Set;

/**
 * The record of one input's outputs. It is written before them, without a row, to claim their
 * paths; and after them, with its row, to say that they are whole.
 *
 * @param owner the input's {@linkplain Input#identity identity}
 * @param content a digest of the input's files
 * @param settings a digest of everything else that decided the result
 * @param asked the kinds of file that the run asked for
 * @param files the kinds that are this input's to replace
 * @param row empty while the files are being written
 */
record Receipt(
    String owner,
    String content,
    String settings,
    Set<Output> asked,
    Set<Output> files,
    Map<String, String> row) {
  /** Whether both are of the same photo, model and settings. */
  boolean agreesWith(Receipt other) {
    return content.equals(other.content) && settings.equals(other.settings);
  }

  Receipt with(Set<Output> written, Map<String, String> cells) {
    return new Receipt(owner, content, settings, asked, written, cells);
  }
}
