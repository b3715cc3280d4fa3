package dev.venula.cohort;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.venula.api.VenulaException;
import dev.venula.files.FileFailures;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A table of inputs, with a column of paths, and perhaps columns of ids and scales. */
final class Manifest {
  private static final Pattern NAME = Pattern.compile("(?is).*\\.[ct]sv");

  /** Headings are compared by their letters alone, in lower case. */
  private static final Pattern ID = Pattern.compile("(image|photo)?id");

  private static final Pattern PATH = Pattern.compile("path|file|file(name|path)|imagepath");

  /** U+FFFD is what is left of a µ that was not saved as UTF-8. */
  private static final String MICRONS = "(microns?|micromet(re|er)s?|[uµμ\\uFFFD]m)";

  private static final Pattern SCALE =
      Pattern.compile(
          "mpp|(scale|resolution|pixel(size|spacing))?%1$s((per)?(pixels?|px)%1$s?)?"
              .formatted(MICRONS));

  /** With a point or a comma for decimals: no scale is large enough to have thousands. */
  private static final Pattern NUMBER = Pattern.compile("\\+?\\d*[.,]?\\d+([eE][+-]?\\d+)?");

  /** Spaces, and the quotes that come with a path copied from Windows Explorer. */
  private static final Pattern PADDING = Pattern.compile("^[\\h\\s\"]+|[\\h\\s\"]+$");

  private final Path file;
  private final char separator;
  private final int width;
  private final int id;
  private final int path;
  private final int scale;

  private Manifest(Path file, char separator, CsvRecord header) {
    this.file = file;
    this.separator = separator;
    width = header.getFieldCount();
    id = onlyColumn(header, ID, "id");
    path = onlyColumn(header, PATH, "path");
    scale = onlyColumn(header, SCALE, "microns_per_pixel");
  }

  static boolean isOne(Path file) {
    return NAME.matcher(file.toString()).matches();
  }

  /** Its inputs. A faulty line is a failing input, and so is a manifest that cannot be read. */
  static List<Input> read(Path file) {
    try {
      for (char separator : new char[] {',', ';', '\t', '|'}) {
        // Anything above the header, such as a title, is passed over.
        List<CsvRecord> table =
            records(file, separator).stream()
                .dropWhile(record -> columns(record, PATH).isEmpty())
                .toList();
        if (!table.isEmpty()) {
          Manifest manifest = new Manifest(file, separator, table.get(0));
          return table.stream()
              .filter(record -> !isBlank(record.getFields()))
              .filter(record -> !record.getFields().equals(table.get(0).getFields()))
              .map(manifest::input)
              .toList();
        }
      }
      throw new VenulaException("a manifest needs a header with a column named path");
    } catch (VenulaException e) {
      return List.of(Input.of(file).failing("" + e.getMessage()));
    }
  }

  private static List<CsvRecord> records(Path file, char separator) {
    try (CsvReader<CsvRecord> reader =
        CsvReader.builder()
            .fieldSeparator(separator)
            .detectBomHeader(true)
            .allowExtraFields(true)
            .allowMissingFields(true)
            .allowExtraCharsAfterClosingQuote(true)
            .ofCsvRecord(file)) {
      return reader.stream().toList();
    } catch (IOException e) {
      throw FileFailures.of("cannot read", file, e);
    } catch (CsvParseException | UncheckedIOException e) {
      throw new VenulaException("not a CSV file: " + e.getMessage(), e);
    }
  }

  private static List<Integer> columns(CsvRecord header, Pattern heading) {
    return IntStream.range(0, header.getFieldCount())
        .filter(
            i -> {
              String letters = header.getField(i).replaceAll("[^\\p{L}\\uFFFD]", "");
              return heading.matcher(letters.toLowerCase(Locale.ROOT)).matches();
            })
        .boxed()
        .toList();
  }

  /** The column's index, or -1 if there is none. Its proper name outranks any other. */
  private static int onlyColumn(CsvRecord header, Pattern heading, String proper) {
    List<Integer> found = columns(header, heading);
    List<Integer> named =
        found.stream().filter(i -> cell(header, i).equalsIgnoreCase(proper)).toList();
    if (named.size() == 1) {
      return named.get(0);
    }
    if (found.size() > 1) {
      throw new VenulaException(
          "the columns %s mean the same: keep one"
              .formatted(found.stream().map(header::getField).toList()));
    }
    return found.isEmpty() ? -1 : found.get(0);
  }

  private Input input(CsvRecord record) {
    String name = cell(record, id).lines().findFirst().orElse("");
    Path photo = file;
    try {
      checkQuotes(record);
      photo = photo(cell(record, path));
      if ((name + cell(record, path)).contains("\uFFFD")) {
        throw new VenulaException("the text is not UTF-8: save the manifest as 'CSV UTF-8'");
      }
      List<String> cells = record.getFields();
      if (cells.size() > width && !isBlank(cells.subList(width, cells.size()))) {
        throw new VenulaException(
            "more cells than headings: put quotes around a cell with a comma");
      }
      return new Input(
          name.isEmpty() ? Input.of(photo).id() : name,
          photo,
          scale(cell(record, scale)),
          Optional.empty());
    } catch (VenulaException e) {
      String where = "line %d of %s: ".formatted(record.getStartingLineNumber(), file);
      return new Input(name, photo, OptionalDouble.empty(), Optional.of(where + e.getMessage()));
    }
  }

  /** A note may run over several lines, but those are not rows: a stray quote has taken them in. */
  private void checkQuotes(CsvRecord record) {
    for (int column = 0; column < record.getFieldCount(); column++) {
      List<String> later = cell(record, column).lines().skip(1).toList();
      boolean read = column == id || column == path || column == scale;
      if (later.stream().anyMatch(line -> read || isLikeARow(line))) {
        throw new VenulaException(
            "a quote is not closed, and takes in %d more line(s): remove or close it"
                .formatted(later.size()));
      }
    }
  }

  private boolean isLikeARow(String line) {
    String[] cells = line.split(Pattern.quote(String.valueOf(separator)), -1);
    return path < cells.length && isFile(PADDING.matcher(cells[path]).replaceAll(""));
  }

  private boolean isFile(String text) {
    return FolderScan.isNamedLikeAnImage(text)
        || new File(file.toFile().getParent(), text).isFile();
  }

  /** Relative to the manifest, with either kind of slash. */
  private Path photo(String text) {
    if (text.isEmpty()) {
      throw new VenulaException("no path");
    }
    try {
      Path literal = file.resolveSibling(text);
      return Files.exists(literal) ? literal : file.resolveSibling(text.replace('\\', '/'));
    } catch (InvalidPathException e) {
      throw new VenulaException("not a path in this system's locale: " + text, e);
    }
  }

  private static OptionalDouble scale(String text) {
    if (text.matches("(?i)|NA|#?N/A|NaN|null|none|-")) {
      return OptionalDouble.empty();
    }
    double microns =
        NUMBER.matcher(text).matches() ? Double.parseDouble(text.replace(',', '.')) : 0;
    if (!Measuring.isScale(microns)) {
      throw new VenulaException(
          "microns per pixel must be a number such as 6.5, not '" + text + "'");
    }
    return OptionalDouble.of(microns);
  }

  private static String cell(CsvRecord record, int column) {
    return column < 0 || column >= record.getFieldCount()
        ? ""
        : PADDING.matcher(record.getField(column)).replaceAll("");
  }

  private static boolean isBlank(List<String> cells) {
    return PADDING.matcher(String.join("", cells)).replaceAll("").isEmpty();
  }
}
