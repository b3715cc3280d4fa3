package dev.venula.web;

import dev.venula.api.VenulaException;
import dev.venula.api.data.Dataset;
import dev.venula.api.data.Datasets;
import dev.venula.web.Problem.Status;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The data sets that requests may train on: the folders given at start, and the folders in those. A
 * request picks one by its name, which is never read as a path.
 */
record DataFolders(List<Path> roots) {
  record Entry(String name, int trainingImages, int testImages) {}

  /** Leaves out the folders that hold no usable data set. */
  List<Entry> list(Datasets datasets) {
    return folders().entrySet().stream()
        .flatMap(folder -> open(datasets, folder.getKey(), folder.getValue()))
        .toList();
  }

  Path get(String name) {
    Path folder = folders().get(name);
    if (folder == null) {
      throw Status.BAD_REQUEST.because(
          roots.isEmpty()
              ? "this server has no data folders: start it with --data DIR"
              : "unknown data set " + name + "; GET /api/datasets lists them");
    }
    return folder;
  }

  private static Stream<Entry> open(Datasets datasets, String name, Path folder) {
    try {
      Dataset set = datasets.open(folder);
      return Stream.of(new Entry(name, set.training().size(), set.test().size()));
    } catch (VenulaException e) {
      return Stream.empty();
    }
  }

  private Map<String, Path> folders() {
    Map<String, Path> folders = new LinkedHashMap<>();
    for (Path root : roots) {
      add(folders, root);
      // A link could lead out of the folder.
      File[] children =
          root.toFile()
              .listFiles(file -> file.isDirectory() && !Files.isSymbolicLink(file.toPath()));
      Stream.ofNullable(children)
          .flatMap(Stream::of)
          .sorted()
          .forEach(child -> add(folders, child.toPath()));
    }
    return folders;
  }

  private static void add(Map<String, Path> folders, Path folder) {
    String name = String.valueOf(folder.getFileName());
    for (int copy = 2; folders.containsKey(name); copy++) {
      name = folder.getFileName() + " (" + copy + ")";
    }
    folders.put(name, folder);
  }
}
