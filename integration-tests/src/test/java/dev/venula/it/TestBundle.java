package dev.venula.it;

import aQute.bnd.osgi.Builder;
import aQute.bnd.osgi.EmbeddedResource;
import aQute.bnd.osgi.Jar;
import dev.venula.api.model.Models;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Builds a bundle with bnd from one package of the tests, as a third party's build would. */
final class TestBundle {
  private final Map<String, String> headers = new HashMap<>();
  private final Map<String, byte[]> entries = new HashMap<>();

  /** A bundle with no code. */
  TestBundle(String name) {
    with("Bundle-SymbolicName", name).with("Bundle-Version", "1.0.0");
    with("-noimportjava", "true").with("-resourceonly", "true");
  }

  /** A bundle of the class's package, named like a third party's. */
  static TestBundle of(Class<?> member) {
    return new TestBundle(member.getPackageName().replace("dev.venula.it", "acme"))
        .with("-resourceonly", "false")
        .with("Private-Package", member.getPackageName());
  }

  TestBundle with(String header, String value) {
    headers.put(header, value);
    return this;
  }

  TestBundle withEntry(String path, byte[] content) {
    entries.put(path, content);
    return this;
  }

  TestBundle withModel(Path file) throws IOException {
    String name = file.getFileName().toString();
    return with(Models.HEADER, name).withEntry(name, Files.readAllBytes(file));
  }

  byte[] bytes() throws Exception {
    try (Builder builder = new Builder()) {
      headers.forEach(builder::setProperty);
      builder.addClasspath(new File("target/test-classes"));
      builder.addClasspath(Product.INSTALLATION.resolve("features/segment/api.jar").toFile());
      builder.addClasspath(Product.FELIX.toFile());
      Jar jar = builder.build();
      entries.forEach((path, content) -> jar.putResource(path, new EmbeddedResource(content, 0)));
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      jar.write(bytes);
      return bytes.toByteArray();
    }
  }

  Path writeTo(Path file) throws Exception {
    return Files.write(file, bytes());
  }
}
