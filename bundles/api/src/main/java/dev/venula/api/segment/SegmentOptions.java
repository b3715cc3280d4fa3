package dev.venula.api.segment;

import dev.venula.api.model.ModelFiles;
import dev.venula.api.model.Models;
import dev.venula.api.model.StoredModel;
import java.util.Optional;

/**
 * What to segment with.
 *
 * @param model from {@link Models} or {@link ModelFiles}; empty for the active one
 * @param engine an engine's id; empty for the active one, which by default is the best that works
 */
public record SegmentOptions(Optional<StoredModel> model, Optional<String> engine) {
  public static final SegmentOptions DEFAULTS =
      new SegmentOptions(Optional.empty(), Optional.empty());

  public SegmentOptions withModel(StoredModel chosen) {
    return new SegmentOptions(Optional.of(chosen), engine);
  }

  public SegmentOptions withEngine(String id) {
    return new SegmentOptions(model, Optional.of(id));
  }
}
