package dev.venula.training;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.VenulaException;
import dev.venula.api.data.Dataset;
import dev.venula.api.data.Sample;
import dev.venula.api.model.Provenance;
import dev.venula.files.Sha256;
import dev.venula.workers.Workers;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** One data set's part in a run. */
record Portion(Dataset dataset, List<Sample> training, List<Sample> validation) {
  private static final int PHOTO_HASH_DIGITS = 12;

  /**
   * Splits each set by subject. The split ignores the recipe's seed, so that runs with different
   * seeds are validated on the same images.
   */
  static List<Portion> of(List<Dataset> datasets, Recipe.Data recipe) {
    Set<String> unknown = new TreeSet<>(recipe.holdOut());
    datasets.forEach(dataset -> dataset.all().forEach(sample -> unknown.remove(sample.name())));
    if (!unknown.isEmpty()) {
      throw new InvalidRequestException(
          "setting hold-out: no data set has an image named " + String.join(" or ", unknown));
    }
    return datasets.stream().map(dataset -> of(dataset, recipe)).toList();
  }

  private static Portion of(Dataset dataset, Recipe.Data recipe) {
    List<String> heldOut =
        dataset.all().stream()
            .filter(sample -> recipe.holdOut().contains(sample.name()))
            .map(Sample::subject)
            .toList();
    List<Sample> usable =
        (recipe.split() == Recipe.Split.ALL ? dataset.all() : dataset.training())
            .stream().filter(sample -> !heldOut.contains(sample.subject())).toList();
    if (usable.isEmpty()) {
      throw new VenulaException(dataset.name() + ": no labelled image is left to train on");
    }
    List<String> subjects =
        new ArrayList<>(usable.stream().map(Sample::subject).distinct().toList());
    Collections.shuffle(subjects, new Random(0));
    long wanted =
        recipe.validation() == 0
            ? 0
            : Math.max(1, Math.round(recipe.validation() * subjects.size()));
    Set<String> kept = Set.copyOf(subjects.subList(0, (int) Math.min(wanted, subjects.size() - 1)));
    return new Portion(
        dataset,
        usable.stream().filter(sample -> !kept.contains(sample.subject())).toList(),
        usable.stream().filter(sample -> kept.contains(sample.subject())).toList());
  }

  List<Sample> samples() {
    return Stream.concat(training.stream(), validation.stream()).toList();
  }

  /** Reads every file, to hash it. */
  Provenance.Source source(Workers workers) {
    List<String> photos = workers.map(samples(), sample -> Sha256.of(sample.photo()));
    List<String> labels = workers.map(samples(), sample -> Sha256.of(sample.label()));
    String all =
        Sha256.of(
            (String.join("", photos) + String.join("", labels))
                .getBytes(StandardCharsets.US_ASCII));
    return new Provenance.Source(
        dataset.name(),
        training.size(),
        validation.size(),
        all,
        dataset.credit(),
        photos.stream().map(hash -> hash.substring(0, PHOTO_HASH_DIGITS)).toList());
  }
}
