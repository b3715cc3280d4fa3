package dev.venula.api.model;

import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Settings;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Where a model came from. It holds no clock time, so that the same training gives the same file.
 *
 * @param architecture the plug-in that built the graph, pinned
 * @param bundle that plug-in's bundle and version
 * @param recipe every training setting, the seed included
 * @param engine the id of the engine that trained it
 * @param scores on the validation images, by name
 * @param parent the SHA-256 of the model that it was fine-tuned from, if any
 */
public record Provenance(
    Choice architecture,
    String bundle,
    Settings recipe,
    String engine,
    List<Source> data,
    Map<String, Double> scores,
    Optional<String> parent) {
  public Provenance {
    data = List.copyOf(data);
    scores = Collections.unmodifiableMap(new TreeMap<>(scores));
  }

  /**
   * One data set that a model learnt from. Those of the model that it was fine-tuned from follow
   * its own, with no images counted.
   *
   * @param sha256 of the photos and labels that were used
   * @param credit whom its licence asks to name; empty text if unknown
   * @param photos the SHA-256 of each photo's file, cut short, so that scoring can tell which the
   *     model has seen
   */
  public record Source(
      String name,
      int trainingImages,
      int validationImages,
      String sha256,
      String credit,
      List<String> photos) {
    public Source {
      photos = List.copyOf(photos);
    }

    /** Whether a photo with this SHA-256 was used for training or validation. */
    public boolean includes(String photoSha256) {
      return photos.stream().anyMatch(photoSha256::startsWith);
    }
  }
}
