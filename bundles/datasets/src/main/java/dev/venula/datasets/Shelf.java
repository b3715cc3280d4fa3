package dev.venula.datasets;

import dev.venula.api.VenulaException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The images in one folder, by their names without extension. Names are compared without regard to
 * letter case or to how accents are encoded, since both change as files move between systems.
 */
record Shelf(Path folder, Map<String, List<Path>> files) {
  private static final Pattern NOT_AN_IMAGE =
      Pattern.compile("(?i)[.~].*|.*\\.(db|ini|txt|md|csv|tsv|json|xml|xlsx?|pdf|zip|tar|7z|rar)");
  private static final Pattern EXTENSION =
      Pattern.compile("(?i)(\\.[a-z]\\w*)?\\.gz$|\\.[a-z]\\w*$");

  /** Lists a folder, which is empty if it does not exist. */
  static Shelf of(Path folder) {
    return new Shelf(
        folder,
        children(folder).stream()
            .filter(file -> !Files.isDirectory(file))
            .filter(file -> !NOT_AN_IMAGE.matcher(nameOf(file)).matches())
            .collect(
                Collectors.groupingBy(file -> key(stem(file)), TreeMap::new, Collectors.toList())));
  }

  /** The folder inside {@code parent} that has the first of these names to exist. */
  static Path inside(Path parent, String... names) {
    List<Path> children = children(parent);
    return Arrays.stream(names)
        .flatMap(name -> children.stream().filter(child -> nameOf(child).equalsIgnoreCase(name)))
        .findFirst()
        .orElse(parent.resolve(names[0]));
  }

  static Shelf in(Path parent, String... names) {
    return of(inside(parent, names));
  }

  static String stem(Path file) {
    return EXTENSION.matcher(nameOf(file)).replaceFirst("");
  }

  static String nameOf(Path file) {
    Path name = file.toAbsolutePath().normalize().getFileName();
    return name == null ? file.toString() : name.toString();
  }

  boolean exists() {
    return Files.isDirectory(folder);
  }

  boolean isEmpty() {
    return files.isEmpty();
  }

  /** The files whose lower-case stems match. */
  Shelf matching(String pattern) {
    Map<String, List<Path>> kept = new TreeMap<>(files);
    kept.keySet().removeIf(Pattern.compile(pattern).asMatchPredicate().negate());
    return new Shelf(folder, kept);
  }

  /** The same files, known by their stems less an ending such as {@code _mask}. */
  Shelf less(String ending) {
    Pattern pattern = Pattern.compile("(?:" + ending + ")$");
    Map<String, List<Path>> renamed = new TreeMap<>();
    files.forEach(
        (key, paths) ->
            renamed
                .computeIfAbsent(pattern.matcher(key).replaceFirst(""), stem -> new ArrayList<>())
                .addAll(paths));
    return new Shelf(folder, renamed);
  }

  private static String key(String stem) {
    return Normalizer.normalize(stem, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }

  private static List<Path> children(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> children = Files.list(folder)) {
      return children.sorted().toList();
    } catch (IOException e) {
      throw new VenulaException(folder + ": the folder cannot be listed", e);
    }
  }
}
