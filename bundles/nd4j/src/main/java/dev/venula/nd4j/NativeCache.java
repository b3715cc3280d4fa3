package dev.venula.nd4j;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.net.URL;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.bytedeco.javacpp.Loader;

/**
 * Unpacks the native libraries into JavaCPP's cache, once for each user. JavaCPP itself would date
 * them by the bundle's installation, and so rewrite 430 MB at every start, under other runs' feet.
 */
final class NativeCache {
  private static final List<String> JARS = List.of("javacpp", "openblas", "nd4j-native");
  private static final Pattern LIBRARY = Pattern.compile(".*/([^/]+\\.(?:so[.\\d]*|dylib|dll))");

  private NativeCache() {}

  static Path folder() {
    try {
      Path folder = Loader.getCacheDir().toPath().resolve("venula-nd4j-" + edition());
      Path complete = folder.resolve("complete");
      if (!Files.exists(complete)) {
        Files.createDirectories(folder);
        try (FileChannel channel =
                FileChannel.open(
                    folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            FileLock ignored = channel.lock()) {
          if (!Files.exists(complete)) {
            unpack(folder);
            Files.createFile(complete);
          }
        }
      }
      return folder;
    } catch (IOException e) {
      throw new IllegalStateException("its libraries cannot be unpacked: " + e);
    }
  }

  /** The jars' sizes tell one build of the libraries from another without reading them. */
  private static String edition() throws IOException {
    StringJoiner edition = new StringJoiner("-").add(Loader.getPlatform());
    for (String jar : JARS) {
      edition.add(Long.toHexString(resource(jar).openConnection().getContentLengthLong()));
    }
    return edition.toString();
  }

  private static void unpack(Path folder) throws IOException {
    for (String jar : JARS) {
      try (ZipInputStream in =
          new ZipInputStream(new BufferedInputStream(resource(jar).openStream()))) {
        for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
          Matcher library = LIBRARY.matcher(entry.getName());
          if (library.matches()) {
            Files.copy(in, folder.resolve(library.group(1)), StandardCopyOption.REPLACE_EXISTING);
          }
        }
      }
    }
  }

  private static URL resource(String jar) {
    return requireNonNull(NativeCache.class.getResource("/natives/" + jar + ".jar"));
  }
}
