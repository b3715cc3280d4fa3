package dev.venula.cohort;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Gives each input the name that its outputs share. That is its id if no other input or unrelated
 * file has a claim to it, and else its id with a digest of its path. Shards agree on every name
 * without talking, since it depends on the whole list of inputs and not on who comes first.
 */
final class Names {
  private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{M}\\p{N}._-]+|^[.-]|^$");
  private static final Pattern WINDOWS_DEVICE =
      Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");

  /** File systems allow 255 bytes, which must also hold a digest and an extension. */
  private static final int LONGEST = 200;

  private final ResultsFolder folder;
  private final Map<String, Long> claimants;

  Names(ResultsFolder folder, List<Input> cohort) {
    this.folder = folder;
    claimants =
        cohort.stream()
            .collect(Collectors.groupingBy(input -> folded(plain(input)), Collectors.counting()));
  }

  /** The name for an input whose receipt will be like {@code wanted}. */
  String of(Input input, Receipt wanted) {
    String plain = plain(input);
    String marked = plain + "-" + Digests.of(input.identity()).substring(0, 8);
    boolean contested =
        claimants.getOrDefault(folded(plain), 0L) > 1 || WINDOWS_DEVICE.matcher(plain).matches();
    if (folder.receipt(marked).isEmpty() && isOpen(plain, wanted, contested)) {
      return plain;
    }
    String name = marked;
    for (int attempt = 2; !isOpen(name, wanted, false); attempt++) {
      name = marked + "-" + attempt;
    }
    return name;
  }

  private boolean isOpen(String name, Receipt wanted, boolean contested) {
    List<Output> present =
        wanted.asked().stream().filter(output -> folder.has(output.path(name))).toList();
    return folder
        .receipt(name)
        .map(
            earlier -> {
              // The same content under the same name is the same photo, in a folder that has moved.
              boolean moved = !contested && earlier.content().equals(wanted.content());
              return (moved || earlier.owner().equals(wanted.owner()))
                  && earlier.files().containsAll(present);
            })
        .orElse(!contested && present.isEmpty());
  }

  private static String plain(Input input) {
    String name = UNSAFE.matcher(input.id()).replaceAll("_");
    while (name.getBytes(UTF_8).length > LONGEST) {
      name = name.substring(0, name.offsetByCodePoints(name.length(), -1));
    }
    try {
      return Path.of(name).toString();
    } catch (InvalidPathException notInThisLocale) {
      return name.replaceAll("\\P{ASCII}", "_");
    }
  }

  /** Names that macOS or Windows would take for one another fold to the same text. */
  private static String folded(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }
}
