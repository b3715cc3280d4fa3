package dev.venula.cohort;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import dev.venula.files.AtomicFiles;
import dev.venula.files.FileFailures;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The folder that a run writes to, with the hidden one inside it where runs keep their records. */
final class ResultsFolder {
  static final String RECORDS = ".venula";

  private static final Gson JSON = new Gson();

  private final Path root;
  private final Path drafts;
  private final long opened = System.currentTimeMillis();

  ResultsFolder(Path root, Shard shard) {
    this.root = root;
    drafts = root.resolve(RECORDS).resolve("drafts").resolve(shard.name());
  }

  /** If a run wrote this file as an output of one kind, the same input's output of another. */
  static Optional<Path> sibling(Path file, Output kind, Output wanted) {
    Path absolute = file.toAbsolutePath().normalize();
    Path root = absolute.resolve("../..").normalize();
    return kind.nameOf(absolute)
        .filter(name -> Files.isDirectory(root.resolve(RECORDS)))
        .filter(
            name ->
                new ResultsFolder(root, Shard.WHOLE)
                    .receipt(name)
                    .filter(receipt -> receipt.files().containsAll(List.of(kind, wanted)))
                    .isPresent())
        .map(name -> root.resolve(wanted.path(name)));
  }

  Path resolve(String path) {
    return root.resolve(path);
  }

  boolean has(String path) {
    return Files.exists(resolve(path), LinkOption.NOFOLLOW_LINKS);
  }

  void write(String path, byte[] content) {
    AtomicFiles.write(resolve(path), content, drafts);
  }

  void delete(String path) {
    try {
      Files.deleteIfExists(resolve(path));
    } catch (IOException e) {
      throw FileFailures.of("cannot delete", resolve(path), e);
    }
  }

  Optional<Receipt> receipt(String name) {
    return readRecord("inputs/" + name, Receipt.class);
  }

  void writeReceipt(String name, Receipt receipt) {
    writeRecord("inputs/" + name, receipt);
  }

  <T> Optional<T> readRecord(String name, Class<T> type) {
    Path file = resolve(recordPath(name));
    try {
      return Files.exists(file)
          ? Optional.ofNullable(JSON.fromJson(Files.readString(file), type))
          : Optional.empty();
    } catch (IOException e) {
      throw FileFailures.of("cannot read", file, e);
    } catch (JsonParseException e) {
      // A damaged record proves nothing, so its work is done again.
      return Optional.empty();
    }
  }

  void writeRecord(String name, Object record) {
    write(recordPath(name), JSON.toJson(record).getBytes(UTF_8));
  }

  private static String recordPath(String name) {
    return RECORDS + "/" + name + ".json";
  }

  /** Deletes what killed runs left. A live run's drafts last for moments, so they are all newer. */
  void sweepDrafts() {
    for (File draft : Objects.requireNonNullElse(drafts.toFile().listFiles(), new File[0])) {
      if (draft.lastModified() < opened) {
        draft.delete();
      }
    }
  }
}
