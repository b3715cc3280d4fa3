package dev.venula.opencv;

import dev.venula.api.VenulaException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.opencv.core.Core;

/** Loads OpenCV on first use. */
final class NativeLibrary {
  /** Names a folder that holds the library already, which saves unzipping it at every start. */
  private static final String UNPACKED = "venula.native";

  private static final String FILE = System.mapLibraryName(Core.NATIVE_LIBRARY_NAME);

  private static boolean loaded;

  private NativeLibrary() {}

  static synchronized void load() {
    if (loaded) {
      return;
    }
    try {
      String unpacked = System.getProperty(UNPACKED);
      if (unpacked == null) {
        System.loadLibrary(Core.NATIVE_LIBRARY_NAME);
      } else {
        System.load(Path.of(unpacked, FILE).toAbsolutePath().toString());
      }
    } catch (UnsatisfiedLinkError e) {
      // There is no framework to find it, or an earlier one in this JVM still holds its copy.
      loadCopy();
    }
    // Callers work on photos side by side, and a native pool's threads would outlive this bundle.
    Core.setNumThreads(0);
    loaded = true;
  }

  private static void loadCopy() {
    try (InputStream library = NativeLibrary.class.getResourceAsStream("/native/" + FILE)) {
      if (library == null) {
        throw new VenulaException("this copy of Venula was built for another operating system");
      }
      Path copy = Files.createTempFile("venula-", FILE);
      try {
        try (OutputStream out = Files.newOutputStream(copy)) {
          library.transferTo(out);
        }
        System.load(copy.toAbsolutePath().toString());
      } finally {
        // Windows keeps a loaded library's file, which is no reason to fail.
        copy.toFile().delete();
      }
    } catch (IOException | UnsatisfiedLinkError e) {
      throw new VenulaException("OpenCV cannot be loaded: " + e.getMessage(), e);
    }
  }
}
