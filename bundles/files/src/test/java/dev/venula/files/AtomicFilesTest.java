package dev.venula.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.venula.api.VenulaException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
  @TempDir Path folder;

  @Test
  void makesTheFolderAndReplacesTheFile() throws IOException {
    Path file = folder.resolve("a/b/file");
    AtomicFiles.write(file, new byte[] {1, 2, 3});
    AtomicFiles.write(file, new byte[] {4});

    assertThat(file).hasBinaryContent(new byte[] {4});
    assertThat(folder.resolve("a/b").toFile().list()).containsExactly("file");
  }

  @Test
  void aFailureNamesTheFileAndLeavesNoDraft() throws IOException {
    Path taken = Files.createDirectories(folder.resolve("taken/child")).getParent();

    assertThatThrownBy(() -> AtomicFiles.write(taken, new byte[1]))
        .isInstanceOf(VenulaException.class)
        .hasMessageStartingWith(taken + ": cannot write: ");
    assertThat(folder.toFile().list()).containsExactly("taken");
  }
}
