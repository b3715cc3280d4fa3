package dev.venula.engine.cuda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class CudaLibrariesTest {
  private static final String PIP = "env/lib/python3.12/site-packages/nvidia/";

  @TempDir Path root;

  @Test
  void saysThatTheDriverIsMissing() {
    assertThatThrownBy(() -> libraries(Map.of()).find())
        .hasMessageStartingWith("no NVIDIA driver is installed");
  }

  @Test
  void namesTheMissingLibrary() throws IOException {
    installToolkit("usr/local/cuda-13.0/lib64");
    assertThatThrownBy(() -> libraries(Map.of()).find())
        .hasMessageStartingWith("libcudnn.so.9 was not found");
  }

  @Test
  void findsPipsPackagesBehindThePath() throws IOException {
    installToolkit(PIP + "cu13/lib");
    installCudnn(PIP + "cudnn/lib");
    assertThat(libraries(Map.of("PATH", root.resolve("env/bin").toString())).find())
        .contains(
            root.resolve(PIP + "cu13/lib/libnvrtc-builtins.so.13.0"),
            root.resolve(PIP + "cudnn/lib/libcudnn.so.9"));
  }

  @Test
  void prefersTheSettingToCondaAndCondaToTheSystem() throws IOException {
    installToolkit("usr/lib64");
    installCudnn("usr/lib64");
    installToolkit("conda/lib");
    installCudnn("conda/lib");
    installCudnn("mine");
    assertThat(
            libraries(
                    Map.of(
                        "CONDA_PREFIX",
                        root.resolve("conda").toString(),
                        "VENULA_CUDA_PATH",
                        root.resolve("mine").toString()))
                .find())
        .contains(root.resolve("conda/lib/libcudart.so.13"), root.resolve("mine/libcudnn.so.9"));
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, architectures = "amd64")
  void loadsLibrariesThatAnotherClassLoaderHolds() throws IOException {
    installToolkit("usr/lib64");
    installCudnn("usr/lib64");
    Path heldByTheJdk = Path.of(System.getProperty("java.home"), "lib", "libnio.so");
    List<Path> found = libraries(Map.of()).find();
    for (Path library : found) {
      Files.delete(library);
      Files.createSymbolicLink(library, heldByTheJdk);
    }
    assertThatNoException().isThrownBy(libraries(Map.of())::load);
    // JUnit would warn of each link that leads out of its folder.
    for (Path library : found) {
      Files.delete(library);
    }
  }

  private CudaLibraries libraries(Map<String, String> environment) {
    return new CudaLibraries(Optional.empty(), environment, root);
  }

  private void installToolkit(String folder) throws IOException {
    install("usr/lib/x86_64-linux-gnu", "libcuda.so.1");
    install(
        folder,
        "libcudart.so.13",
        "libcublasLt.so.13",
        "libcublas.so.13",
        "libnvrtc-builtins.so.13.0",
        "libnvrtc.so.13");
  }

  private void installCudnn(String folder) throws IOException {
    for (String part :
        List.of(
            "",
            "_graph",
            "_engines_precompiled",
            "_engines_runtime_compiled",
            "_heuristic",
            "_ops",
            "_adv",
            "_cnn")) {
      install(folder, "libcudnn" + part + ".so.9");
    }
  }

  private void install(String folder, String... names) throws IOException {
    for (String name : names) {
      Files.write(Files.createDirectories(root.resolve(folder)).resolve(name), new byte[0]);
    }
  }
}
