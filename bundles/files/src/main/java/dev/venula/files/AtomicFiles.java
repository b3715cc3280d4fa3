package dev.venula.files;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.venula.api.VenulaException;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Replaces files in one step: whenever a writer is killed or the disk fills, a file holds all of
 * its old content or all of its new. A failure is a {@link VenulaException} with the file and
 * cause.
 */
public final class AtomicFiles {
  private AtomicFiles() {}

  /** Writes a file, making its folder if need be. */
  public static void write(Path file, byte[] content) {
    write(file, content, folderOf(file));
  }

  /**
   * Writes a file by way of a draft in the folder {@code drafts}, which must be on the same file
   * system. That is the only place where a killed writer leaves anything behind.
   */
  public static void write(Path file, byte[] content, Path drafts) {
    // Not Files.createTempFile: its files are readable by their owner alone.
    Path draft = drafts.resolve(".%016x.part".formatted(ThreadLocalRandom.current().nextLong()));
    try {
      createFolder(drafts);
      createFolder(folderOf(file));
      try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
        Channels.newOutputStream(channel).write(content);
        channel.force(false);
      }
      Files.move(draft, file, ATOMIC_MOVE);
    } catch (IOException e) {
      draft.toFile().delete();
      throw FileFailures.of("cannot write", file, e);
    }
  }

  private static Path folderOf(Path file) {
    return Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file);
  }

  /** Before Java 19, {@code createDirectories} refuses a symbolic link to a folder. */
  private static void createFolder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
  }
}
