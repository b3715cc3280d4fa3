package dev.venula.cohort;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;

/** Tables as UTF-8 CSV in which no text becomes a spreadsheet formula. */
public final class Csv {
  /**
   * Where a cell may begin: a spreadsheet set to split at semicolons or tabs ignores our quotes.
   */
  private static final Pattern FORMULA =
      Pattern.compile("(^|[;\\t\\r\\n])(?=[\\s\"]*[=+@-])(?!-[\\d.]+\\z)");

  private Csv() {}

  public static byte[] of(List<String> header, List<List<String>> rows) {
    StringWriter text = new StringWriter();
    try (CsvWriter writer = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
      writer.writeRecord(header);
      for (List<String> row : rows) {
        writer.writeRecord(row.stream().map(Csv::inert).toList());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString().getBytes(UTF_8);
  }

  private static String inert(String cell) {
    return FORMULA.matcher(cell).replaceAll("$1'");
  }
}
