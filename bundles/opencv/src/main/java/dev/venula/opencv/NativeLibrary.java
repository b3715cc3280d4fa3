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
  private static boolean loaded;

  private NativeLibrary() {}

  static synchronized void load() {
    if (loaded) {
      return;
    }
    try {
      System.loadLibrary(Core.NATIVE_LIBRARY_NAME);
    } catch (UnsatisfiedLinkError e) {
      // There is no framework to find it, or an earlier one in this JVM still holds its copy.
      loadCopy();
    }
    // Callers work on photos side by side, and a native pool's threads would outlive this bundle.
    Core.setNumThreads(0);
    loaded = true;
  }

  private static void loadCopy() {
    String name = System.mapLibraryName(Core.NATIVE_LIBRARY_NAME);
    try (InputStream library = NativeLibrary.class.getResourceAsStream("/native/" + name)) {
      if (library == null) {
        throw new VenulaException("this copy of Venula was built for another operating system");
      }
      Path copy = Files.createTempFile("venula-", name);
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
