package dev.venula.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** A third party's way from nothing to training their own architecture in a running container. */
@ExtendWith(Running.Shared.class)
class ArchetypeIT {
  private static final String VERSION = System.getProperty("venula.version");

  /** What the user's own repository has is copied from it, and nothing is written to it. */
  private static final String SETTINGS =
      """
      <settings>
        <localRepository>%1$s</localRepository>
        <profiles><profile>
          <id>user</id>
          <activation><activeByDefault>true</activeByDefault></activation>
          <repositories><repository>%2$s</repository></repositories>
          <pluginRepositories><pluginRepository>%2$s</pluginRepository></pluginRepositories>
        </profile></profiles>
      </settings>
      """;

  private static final String REPOSITORY =
      "<id>user</id><url>%s</url><releases><checksumPolicy>ignore</checksumPolicy></releases>"
          + "<snapshots><enabled>false</enabled></snapshots>";

  /** Kept between builds, so that what it downloads is downloaded once. */
  private final Path repository = Path.of("target/third-party-repository").toAbsolutePath();

  @TempDir Path folder;

  @Test
  void aGeneratedProjectBuildsAndItsJarTrainsOnceDroppedIn(Running venula) throws IOException {
    publishVenula();
    maven(
        "org.apache.maven.plugins:maven-archetype-plugin:3.4.0:generate",
        "-DarchetypeGroupId=dev.venula",
        "-DarchetypeArtifactId=plugin-archetype",
        "-DarchetypeVersion=" + VERSION,
        "-DarchetypeCatalog=local",
        "-DgroupId=org.example",
        "-DartifactId=my-net");
    assertThat(maven("--file", "my-net", "package"))
        .contains("Tests run: 4, Failures: 0, Errors: 0, Skipped: 0");

    try (Server server = new Server(venula, folder, "", "")) {
      Files.copy(folder.resolve("my-net/target/my-net.jar"), server.plugins.resolve("my-net.jar"));
      Server.eventually(
          () -> assertThat(server.json("GET", "plugins").toString()).contains("my-net"));
      server.json(
          "POST",
          "training",
          "{'name': 'mine', 'datasets': ['eyes'], 'architecture': 'my-net',",
          " 'settings': {'steps': 5, 'diameter': 48, 'patch': 16}}");
      Server.eventually(
          () ->
              assertThat(server.json("GET", "models/mine").toString())
                  .contains("my-net@1(width=16)"));
    }
  }

  @Test
  void theManualShowsCodeThatTheBuildCompiles() throws IOException {
    Path template =
        Product.ROOT.resolve(
            "features/plugin-archetype/src/main/resources/archetype-resources/src/main/java");
    Path examples =
        Product.ROOT.resolve("bundles/testkit/src/test/java/dev/venula/testkit/example");
    String compiled =
        Files.readString(template.resolve("SmallUnet.java")).replace("${artifactId}", "my-net")
            + Files.readString(examples.resolve("Redness.java"))
            + Files.readString(examples.resolve("RednessTest.java"));
    String manual = Files.readString(Product.ROOT.resolve("docs/plugins.md"));

    assertThat(Pattern.compile("(?s)```java(.*?)```").matcher(manual).results())
        .hasSize(3)
        .allSatisfy(sample -> assertThat(compiled).containsIgnoringWhitespaces(sample.group(1)));
  }

  /** Does what {@code mvn install} would, in the test's own repository. */
  private void publishVenula() throws IOException {
    publish(Product.ROOT, "venula");
    publish(Product.ROOT.resolve("bundles"), "bundles");
    publish(Product.ROOT.resolve("features/plugin-archetype"), "plugin-archetype");
    for (Path module : Product.files(Product.ROOT.resolve("bundles"), "(?!nd4j|opencv).*")) {
      if (Files.exists(module.resolve("pom.xml"))) {
        publish(module, module.getFileName().toString());
      }
    }
  }

  private void publish(Path module, String artifact) throws IOException {
    Path home =
        Files.createDirectories(repository.resolve("dev/venula/" + artifact + "/" + VERSION));
    String stem = artifact + "-" + VERSION;
    Files.copy(
        module.resolve("pom.xml"),
        home.resolve(stem + ".pom"),
        StandardCopyOption.REPLACE_EXISTING);
    for (Path jar : Product.files(module.resolve("target"), Pattern.quote(stem + ".jar"))) {
      Files.copy(jar, home.resolve(stem + ".jar"), StandardCopyOption.REPLACE_EXISTING);
    }
  }

  private String maven(String... arguments) throws IOException {
    String user = REPOSITORY.formatted(Path.of(System.getProperty("maven.repository")).toUri());
    Path settings =
        Files.writeString(folder.resolve("settings.xml"), SETTINGS.formatted(repository, user));
    try (Program maven =
        new Program(
            folder,
            Map.of("JAVA_HOME", Jdk.CURRENT.home(), "MAVEN_OPTS", "-XX:TieredStopAtLevel=1"),
            Path.of(System.getProperty("maven.home"), "bin", "mvn"),
            List.of(
                "--batch-mode",
                "--no-transfer-progress",
                "--global-settings",
                settings,
                "-Dmaven.repo.local=" + repository),
            List.of(arguments))) {
      assertThat(maven.finish()).as("%s", maven).isZero();
      return maven.out();
    }
  }
}
