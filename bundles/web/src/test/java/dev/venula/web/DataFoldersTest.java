package dev.venula.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFoldersTest {
  @TempDir Path folder;

  @Test
  void onlyTheGivenFoldersAndTheirOwnChildrenHaveNames() throws IOException {
    Path first = Files.createDirectories(folder.resolve("one/eyes"));
    Path second = Files.createDirectories(folder.resolve("two/eyes"));
    Path outside = Files.createDirectory(folder.resolve("outside"));
    Files.createSymbolicLink(folder.resolve("one/link"), outside);
    DataFolders folders = new DataFolders(List.of(first.getParent(), second));

    assertThat(folders.get("eyes")).isEqualTo(first);
    assertThat(folders.get("eyes (2)")).isEqualTo(second);
    for (String name : List.of("link", "..", "../outside", outside.toString(), "")) {
      assertThatThrownBy(() -> folders.get(name)).hasMessageStartingWith("unknown data set");
    }
  }
}
