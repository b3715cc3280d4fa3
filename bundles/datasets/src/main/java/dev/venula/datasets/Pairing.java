package dev.venula.datasets;

import dev.venula.api.VenulaException;
import dev.venula.api.data.Dataset;
import dev.venula.api.data.Sample;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Matches photos with their labels, and gathers what is missing or doubled on the way. */
final class Pairing {
  private final Set<String> faults = new TreeSet<>();

  /** Pairs every photo with its label. Each sample is its own subject. */
  List<Sample> pair(
      Shelf photos, Shelf labels, Optional<Shelf> secondLabels, Optional<Shelf> fields) {
    List<Sample> samples = new ArrayList<>();
    for (String key : photos.files().keySet()) {
      Path photo = find(photos, key).orElseThrow();
      Optional<Path> label = find(labels, key);
      Optional<Path> second = secondLabels.flatMap(shelf -> find(shelf, key));
      Optional<Path> field = fields.flatMap(shelf -> find(shelf, key));
      if (label.isEmpty()) {
        faults.add(photo + ": no label in " + labels.folder());
      } else {
        String name = Shelf.stem(photo);
        samples.add(new Sample(name, name, photo, label.get(), second, field));
      }
    }
    labels
        .files()
        .forEach(
            (key, files) -> {
              if (!photos.files().containsKey(key)) {
                faults.add(files.get(0) + ": no photo in " + photos.folder());
              }
            });
    return samples;
  }

  /**
   * The data set of samples paired here.
   *
   * @throws VenulaException with every fault met so far
   */
  Dataset dataset(String name, String credit, List<Sample> training, List<Sample> test) {
    Dataset dataset = new Dataset(name, credit, training, test);
    if (!faults.isEmpty()) {
      throw new Faults(List.copyOf(faults), dataset.all());
    }
    return dataset;
  }

  /** Like the other form, for a set whose split is told by the samples' names. */
  Dataset dataset(String name, String credit, List<Sample> all, Predicate<String> isForTraining) {
    Predicate<Sample> trains = sample -> isForTraining.test(sample.name());
    return dataset(
        name,
        credit,
        all.stream().filter(trains).toList(),
        all.stream().filter(trains.negate()).toList());
  }

  /** Marks training samples whose names recur on the test side, so that every name is unique. */
  static List<Sample> distinctFrom(List<Sample> test, List<Sample> training) {
    Set<String> taken = test.stream().map(Sample::name).collect(Collectors.toSet());
    return training.stream()
        .map(
            it ->
                taken.contains(it.name())
                    ? renamed(it, "train_" + it.name(), "train_" + it.name())
                    : it)
        .toList();
  }

  static Sample renamed(Sample sample, String name, String subject) {
    return new Sample(
        name, subject, sample.photo(), sample.label(), sample.secondLabel(), sample.field());
  }

  private Optional<Path> find(Shelf shelf, String key) {
    List<Path> files = shelf.files().getOrDefault(key, List.of());
    if (files.size() > 1) {
      String others = files.stream().skip(1).map(Shelf::nameOf).collect(Collectors.joining(", "));
      faults.add(files.get(0) + ": duplicated by " + others);
    }
    return files.stream().findFirst();
  }
}
