package dev.venula.cohort;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.venula.files.FileFailures;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLConnection;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds the images in a folder and all below it. */
final class FolderScan extends SimpleFileVisitor<Path> {
  /** Formats that no reader knows are here too, so that such photos fail rather than vanish. */
  private static final Pattern IMAGE_NAME =
      Pattern.compile(
          "(?is).*\\.(jp(e?g|e|2)|jfif|j2k|jxl|png|tiff?|gif|bmp|p[pgbn]m|dcm|dicom"
              + "|webp|hei[cf]|avif|cr[23]|nef|arw|dng|e2e|fd[as])(\\.gz)?");

  private static final int DICOM_PREAMBLE = 128;

  private final List<Path> files = new ArrayList<>();
  private final Map<Path, String> unreadable = new HashMap<>();
  private final Path root;

  private FolderScan(Path root) {
    this.root = root;
  }

  /** The images in order of name; other files go to {@code skipped}, unless they are ignored. */
  static List<Input> of(Path folder, Predicate<Path> ignored, Consumer<Path> skipped) {
    FolderScan scan = new FolderScan(folder);
    try {
      Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, scan);
    } catch (IOException e) {
      throw FileFailures.of("cannot list", folder, e);
    }
    // By text first, since the order of paths differs between platforms.
    scan.files.sort(Comparator.comparing(Path::toString).thenComparing(Comparator.naturalOrder()));
    List<Input> inputs = new ArrayList<>();
    for (Path file : scan.files) {
      String problem = scan.unreadable.get(file);
      if (problem != null) {
        inputs.add(Input.of(file).failing(problem));
      } else if (!ignored.test(file)) {
        if (isImage(file)) {
          inputs.add(Input.of(file, folder.relativize(file)));
        } else {
          skipped.accept(file);
        }
      }
    }
    return inputs;
  }

  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
    return isHidden(folder) && !folder.equals(root)
        ? FileVisitResult.SKIP_SUBTREE
        : FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    if (!isHidden(file)) {
      files.add(file);
    }
    return FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFileFailed(Path file, IOException failure) {
    // A link back to a folder above holds nothing new.
    if (!(failure instanceof FileSystemLoopException) && (file.equals(root) || !isHidden(file))) {
      files.add(file);
      unreadable.put(file, "" + FileFailures.of("cannot read", file, failure).getMessage());
    }
    return FileVisitResult.CONTINUE;
  }

  /** Thumbnail caches, wastebaskets, and the ._ twin that macOS gives each file on a USB drive. */
  private static boolean isHidden(Path path) {
    return String.valueOf(path.getFileName()).startsWith(".");
  }

  static boolean isNamedLikeAnImage(String name) {
    return IMAGE_NAME.matcher(name).matches();
  }

  private static boolean isImage(Path file) {
    if (isNamedLikeAnImage(String.valueOf(file.getFileName()))) {
      return true;
    }
    if (file.endsWith("DICOMDIR") || !Files.isRegularFile(file)) {
      return false;
    }
    // Archives name DICOM files by a number, with no extension.
    try (InputStream content = new BufferedInputStream(Files.newInputStream(file), 256)) {
      String type = String.valueOf(URLConnection.guessContentTypeFromStream(content));
      String start = new String(content.readNBytes(DICOM_PREAMBLE + 4), ISO_8859_1);
      return type.startsWith("image/") || start.startsWith("DICM", DICOM_PREAMBLE);
    } catch (IOException e) {
      // It may be a photo: its row will say why it cannot be read.
      return true;
    }
  }
}
