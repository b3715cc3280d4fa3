package dev.venula.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Eclipse's own installer, from the p2 runtime that Tycho publishes. */
final class P2Director {
  private P2Director() {}

  /** Installs a unit of our p2 site into a new Eclipse folder, and returns that. */
  static Path install(Path folder, String unit) throws IOException {
    Path plugins = Product.HOSTS.resolve("p2/plugins");
    Path configuration = Files.createDirectory(folder.resolve("configuration"));
    Files.writeString(
        configuration.resolve("config.ini"),
        Product.files(plugins, "(?!org.eclipse.osgi_|.*gogo|.*console).*\\.jar").stream()
            .map(jar -> "reference:" + jar.toUri() + (mustStart(jar) ? "@2:start" : ""))
            .collect(Collectors.joining(",", "osgi.bundles=", "\n")));
    // The runtime is a site too, and stands in for the host's, which has Equinox itself.
    String sites = Product.RELEASE.resolve("p2").toUri() + "," + plugins.getParent().toUri();
    Path eclipse = folder.resolve("eclipse");
    try (Program director =
        new Program(
            folder,
            Map.of(),
            Jdk.CURRENT.java(),
            "-Declipse.p2.data.area=" + folder.resolve("p2"),
            List.of("-jar", Product.files(plugins, "org.eclipse.equinox.launcher_.*").get(0)),
            List.of("-configuration", configuration, "-data", folder.resolve("workspace")),
            List.of("-consoleLog", "-application", "org.eclipse.equinox.p2.director"),
            List.of("-repository", sites),
            List.of("-installIU", unit, "-destination", eclipse, "-profile", "host"),
            List.of("-profileProperties", "org.eclipse.update.install.features=true"))) {
      assertThat(director.finish()).as("%s", director).isZero();
      assertThat(director.out()).contains("Operation completed");
    }
    return eclipse;
  }

  private static boolean mustStart(Path jar) {
    return jar.getFileName().toString().matches(".*(felix.scr|equinox.common|core.runtime)_.*");
  }
}
