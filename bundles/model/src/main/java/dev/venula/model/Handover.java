package dev.venula.model;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;

/**
 * The dropped files, noted for when this bundle starts again. File Install announces a file only
 * once for each run of the framework.
 */
record Handover(@Nullable File note, String frameworkRun) {
  static Handover of(BundleContext context) {
    return new Handover(
        context.getDataFile("dropped.txt"), context.getProperty(Constants.FRAMEWORK_UUID));
  }

  void leave(Collection<File> files) throws IOException {
    if (note != null) {
      Files.write(
          note.toPath(),
          Stream.concat(Stream.of(frameworkRun), files.stream().map(File::getPath)).toList());
    }
  }

  List<File> take() throws IOException {
    List<String> lines =
        note != null && note.exists() ? Files.readAllLines(note.toPath()) : List.of();
    return lines.indexOf(frameworkRun) == 0
        ? lines.stream().skip(1).map(File::new).filter(File::isFile).toList()
        : List.of();
  }
}
