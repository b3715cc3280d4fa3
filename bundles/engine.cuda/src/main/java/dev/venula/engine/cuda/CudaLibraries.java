package dev.venula.engine.cuda;

import dev.venula.api.VenulaException;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.bytedeco.javacpp.Loader;

/**
 * Finds CUDA and cuDNN where people install them, and loads them by their full paths. The dynamic
 * linker then resolves the JNI libraries to those copies, without {@code LD_LIBRARY_PATH}.
 *
 * @param setting folders that the user named, which are searched first
 * @param root the root of the file system
 */
record CudaLibraries(Optional<String> setting, Map<String, String> environment, Path root) {
  static final String SETTING = "venula.cuda.path";

  private static final String DRIVER = "libcuda.so.1";

  /** Each comes after those that it needs. */
  private static final List<String> TOOLKIT =
      List.of(
          "libcudart.so.13",
          "libcublasLt.so.13",
          "libcublas.so.13",
          "libnvrtc-builtins.so.13.*",
          "libnvrtc.so.13",
          "libcudnn.so.9",
          "libcudnn_graph.so.9",
          "libcudnn_engines_precompiled.so.9",
          "libcudnn_engines_runtime_compiled.so.9",
          "libcudnn_heuristic.so.9",
          "libcudnn_ops.so.9",
          "libcudnn_adv.so.9",
          "libcudnn_cnn.so.9");

  private static final List<String> SYSTEM_FOLDERS =
      List.of(
          "usr/lib/x86_64-linux-gnu",
          "usr/lib64",
          "usr/lib",
          "usr/lib/wsl/lib",
          "usr/local/nvidia/lib64",
          "run/opengl-driver/lib");

  /**
   * Where libraries lie below a toolkit, a conda or virtual environment, or a Python package
   * folder.
   */
  private static final List<String> BELOW_PREFIX =
      List.of("lib64", "lib", "lib/python3*/*-packages/nvidia/*/lib", "nvidia/*/lib");

  /** Throws, with what is missing, unless everything is loaded. */
  void load() {
    if (!System.getProperty("os.name").equals("Linux")
        || !System.getProperty("os.arch").equals("amd64")) {
      throw new VenulaException("it runs on Linux on x86-64 only");
    }
    // System.load would tie each to this class loader, and lock out the bundle's next version.
    find().forEach(library -> Loader.loadGlobal(library.toString()));
  }

  /** The driver and then the toolkit, in the order to load them. */
  List<Path> find() {
    List<Path> named =
        Stream.concat(setting.stream(), variable("VENULA_CUDA_PATH"))
            .flatMap(CudaLibraries::paths)
            .toList();
    List<Path> usual =
        Stream.concat(
                variable("LD_LIBRARY_PATH").flatMap(CudaLibraries::paths),
                SYSTEM_FOLDERS.stream().map(root::resolve))
            .toList();
    // Most machines stop here, so this look is kept quick.
    Path driver =
        Stream.concat(named.stream(), usual.stream())
            .map(folder -> folder.resolve(DRIVER))
            .filter(Files::exists)
            .findFirst()
            .orElseThrow(
                () ->
                    new VenulaException(
                        "no NVIDIA driver is installed (" + DRIVER + " was not found)"));
    List<Path> folders =
        Stream.of(
                named.stream(),
                named.stream().flatMap(CudaLibraries::below),
                activePrefixes().flatMap(CudaLibraries::below),
                usual.stream(),
                otherPrefixes().flatMap(CudaLibraries::below))
            .flatMap(paths -> paths)
            .distinct()
            .toList();
    List<Path> found = new ArrayList<>(List.of(driver));
    for (String name : TOOLKIT) {
      found.add(
          folders.stream()
              .flatMap(folder -> matching(folder, name))
              .findFirst()
              .orElseThrow(
                  () ->
                      new VenulaException(
                          name
                              + " was not found; install CUDA 13 and cuDNN 9, or name their folders in VENULA_CUDA_PATH")));
    }
    return found;
  }

  private Stream<Path> activePrefixes() {
    return Stream.of("VIRTUAL_ENV", "CONDA_PREFIX", "CUDA_HOME", "CUDA_PATH")
        .flatMap(this::variable)
        .flatMap(CudaLibraries::paths);
  }

  /** A Python on the path brings its environment's packages, activated or not. */
  private Stream<Path> otherPrefixes() {
    return Stream.of(
            variable("PATH")
                .flatMap(CudaLibraries::paths)
                .map(bin -> bin.resolve("..").normalize()),
            variable("HOME").map(home -> Path.of(home, ".local")),
            matching(root, "usr/local/cuda*"),
            matching(root, "opt/cuda*"))
        .flatMap(paths -> paths);
  }

  private Stream<String> variable(String name) {
    return Stream.ofNullable(environment.get(name));
  }

  /** Relative entries are dropped, so that the working folder never supplies native code. */
  private static Stream<Path> paths(String list) {
    return Stream.of(list.split(File.pathSeparator)).map(Path::of).filter(Path::isAbsolute);
  }

  private static Stream<Path> below(Path prefix) {
    return BELOW_PREFIX.stream().flatMap(glob -> matching(prefix, glob));
  }

  private static Stream<Path> matching(Path folder, String glob) {
    String[] parts = glob.split("/", 2);
    List<Path> matches = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, parts[0])) {
      entries.forEach(matches::add);
    } catch (IOException absentOrUnreadable) {
      return Stream.empty();
    }
    return matches.stream()
        .sorted()
        .flatMap(match -> parts.length == 1 ? Stream.of(match) : matching(match, parts[1]));
  }
}
