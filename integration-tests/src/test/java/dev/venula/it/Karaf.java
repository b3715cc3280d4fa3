package dev.venula.it;

import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Map;

/** Karaf's minimal distribution, with no network and no open port. */
final class Karaf {
  private Karaf() {}

  /** Starts a fresh instance whose console reads what is typed. */
  static Program start(Path folder, Path repository) throws IOException {
    Jdk jdk = Jdk.all().iterator().next();
    assumeTrue(jdk.version() < 24, "Karaf 4.4.8 does not start on Java 24 and later");
    Path home = Product.files(Product.HOSTS.resolve("karaf"), "apache-karaf.*").get(0);
    Path etc = Files.createDirectory(folder.resolve("etc"));
    for (Path file : Product.files(home.resolve("etc"), ".*")) {
      Files.copy(file, etc.resolve(file.getFileName()));
    }
    set(etc, "org.apache.karaf.features.cfg", "featuresBoot=framework,shell,feature,bundle");
    set(etc, "custom.properties", "karaf.shutdown.port=-1");
    set(etc, "system.properties", "viewer.folder=" + folder);
    set(
        etc,
        "org.ops4j.pax.url.mvn.cfg",
        """
        org.ops4j.pax.url.mvn.repositories=%s@id=venula@snapshots
        org.ops4j.pax.url.mvn.useFallbackRepositories=false
        org.ops4j.pax.url.mvn.localRepository=%s
        org.ops4j.pax.url.mvn.settings=%s"""
            .formatted(
                repository.toUri(),
                folder.resolve("maven"),
                Files.writeString(folder.resolve("settings.xml"), "<settings/>")));
    Path data = Files.createDirectories(folder.resolve("data/tmp")).getParent();
    return new Program(
        folder,
        Map.of(
            "JAVA_HOME", jdk.home(),
            "KARAF_BASE", folder,
            "KARAF_ETC", etc,
            "KARAF_DATA", data,
            "KARAF_LOG", data),
        "sh",
        home.resolve("bin/karaf"));
  }

  /** The prompt opens before the commands have been registered. */
  static void awaitCommands(Program karaf) {
    await()
        .atMost(Program.PATIENCE)
        .pollInterval(Duration.ofMillis(300))
        .until(
            () -> {
              karaf.type("bundle:id 0; feature:repo-list");
              return karaf.out().contains("mvn:org.apache.karaf.features/standard");
            });
  }

  /** Of two values for one key, the later holds. */
  private static void set(Path etc, String file, String lines) throws IOException {
    Files.writeString(etc.resolve(file), "\n" + lines + "\n", StandardOpenOption.APPEND);
  }
}
