package dev.venula.it;

import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An installed Java. */
record Jdk(int version, Path home) {
  static final Jdk CURRENT =
      new Jdk(Runtime.version().feature(), Path.of(System.getProperty("java.home")));

  private static final Pattern VERSION = Pattern.compile("JAVA_VERSION=\"(\\d+)");

  /** The running Java, and one of each other supported version that is installed beside it. */
  static Collection<Jdk> all() {
    return Stream.concat(
            Stream.of(CURRENT),
            Product.files(CURRENT.home.getParent(), ".*").stream()
                .filter(home -> Files.isRegularFile(home.resolve("release")))
                .map(Jdk::in))
        .filter(jdk -> jdk.version >= 17)
        .collect(toMap(Jdk::version, jdk -> jdk, (first, second) -> first, TreeMap::new))
        .values();
  }

  static Jdk newest() {
    return Collections.max(all(), Comparator.comparingInt(Jdk::version));
  }

  private static Jdk in(Path home) {
    try {
      Matcher version = VERSION.matcher(Files.readString(home.resolve("release")));
      return new Jdk(version.find() ? Integer.parseInt(version.group(1)) : 0, home);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Path java() {
    return home.resolve("bin/java");
  }

  @Override
  public String toString() {
    return "JDK " + version;
  }
}
