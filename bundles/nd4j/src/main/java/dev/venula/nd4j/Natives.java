package dev.venula.nd4j;

import org.bytedeco.javacpp.Loader;
import org.nd4j.common.config.ND4JClassLoading;
import org.nd4j.linalg.cpu.nativecpu.bindings.Nd4jCpu;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.nativeblas.NativeOpsHolder;

/** ND4J's native libraries. A JVM can load them once only, so this bundle is never swapped. */
public final class Natives {
  private static boolean loaded;

  private Natives() {}

  /**
   * Readies ND4J for the calling thread, whose context class loader it replaces.
   *
   * @throws RuntimeException or a {@link LinkageError}, if ND4J cannot run here
   */
  public static synchronized void load() {
    Thread.currentThread().setContextClassLoader(Natives.class.getClassLoader());
    if (!loaded) {
      Loader.loadProperties().setProperty("platform.preloadpath", NativeCache.folder().toString());
      ND4JClassLoading.setNd4jClassloaderFromClass(Natives.class);
      // ND4J makes the same check as it starts, but answers it with System.exit.
      if (!new Nd4jCpu().isMinimalRequirementsMet()) {
        throw new IllegalStateException("this processor lacks AVX2");
      }
      Nd4j.getExecutioner().commit();
      loaded = true;
    }
  }

  /** Sizes ND4J's own pool, and the calling thread's OpenMP pool, which oneDNN uses. */
  public static void useThreads(int count) {
    NativeOpsHolder.getInstance().getDeviceNativeOps().setOmpNumThreads(count);
    Nd4j.getEnvironment().setMaxThreads(count);
    Nd4j.getEnvironment().setMaxMasterThreads(count);
  }
}
