import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * Copies the features that suit other hosts into a bundle repository, and describes them for Karaf.
 * It has Maven's layout, which is where Karaf looks, with each bundle under its symbolic name.
 */
public final class Repository {
  private static final String GROUP = "dev.venula";

  private final Path features;
  private final Path repository;

  private Repository(Path features, Path repository) {
    this.features = features;
    this.repository = repository;
  }

  public static void main(String[] arguments) throws IOException {
    new Repository(Path.of(arguments[0]), Path.of(arguments[1])).write();
  }

  private void write() throws IOException {
    String version = header(features.resolve("segment/api.jar"), "Bundle-Version");
    String segment = "    <feature>venula-segment</feature>\n";
    StringBuilder xml = new StringBuilder();
    xml.append(feature("segment", version, bundles("scr")));
    for (String name : List.of("measure", "train", "gpu", "dicom")) {
      xml.append(feature(name, version, segment));
    }
    Files.writeString(
        repository.resolve("features.xml"),
        """
        <?xml version="1.0" encoding="UTF-8"?>
        <features xmlns="http://karaf.apache.org/xmlns/features/v1.6.0" name="venula">
        %s</features>
        """
            .formatted(xml));
  }

  private String feature(String name, String version, String needs) throws IOException {
    return "  <feature name=\"venula-%s\" version=\"%s\">\n%s%s  </feature>\n"
        .formatted(name, version, needs, bundles(name));
  }

  /** A library is a "dependency", which Karaf installs only if it has none that will do. */
  private String bundles(String feature) throws IOException {
    StringBuilder xml = new StringBuilder();
    for (Path jar : jars(features.resolve(feature))) {
      String name = header(jar, "Bundle-SymbolicName").split(";")[0];
      String version = header(jar, "Bundle-Version");
      Path folder = repository.resolve(Path.of(GROUP.replace('.', '/'), name, version));
      Files.copy(jar, Files.createDirectories(folder).resolve(name + "-" + version + ".jar"));
      xml.append(
          "    <bundle dependency=\"%s\">mvn:%s/%s/%s</bundle>\n"
              .formatted(!name.startsWith(GROUP), GROUP, name, version));
    }
    return xml.toString();
  }

  private static List<Path> jars(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    }
  }

  private static String header(Path bundle, String name) throws IOException {
    try (JarFile jar = new JarFile(bundle.toFile())) {
      Attributes headers = jar.getManifest().getMainAttributes();
      return headers.getValue(name);
    }
  }
}
