package dev.venula.cohort;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.venula.api.InvalidRequestException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A folder's results.csv and report.html, which hold the rows of every shard that has finished. */
final class Tables {
  static final String CSV = "results.csv";
  static final String REPORT = "report.html";

  /** Enough of the header to tell one job's table from another's, and from a stranger's. */
  private static final int TELLING_COLUMNS = 5;

  /**
   * One shard's rows.
   *
   * @param cohort a digest of the inputs and settings, which all shards of a run share
   */
  private record Part(String cohort, List<List<String>> rows) {}

  private final ResultsFolder folder;
  private final List<String> columns;
  private final int size;
  private final String cohort;

  Tables(ResultsFolder folder, Job job, List<Input> inputs) {
    this.folder = folder;
    columns = job.columns();
    size = inputs.size();
    List<String> identities =
        inputs.stream().map(in -> in.identity() + Row.text(in.micronsPerPixel())).toList();
    cohort = Digests.of(job.settings() + columns + identities);
  }

  /** Whether a run wrote this file as one of its tables. */
  static boolean isTable(Path file) {
    return (file.endsWith(CSV) && begins(file, String.join(",", Row.LEADING)))
        || (file.endsWith(REPORT) && begins(file, Report.BEGINNING));
  }

  /** Refuses to go on if that would replace a file that is not an earlier run's of the same job. */
  void checkReplaceable() {
    checkReplaceable(CSV, String.join(",", columns.subList(0, TELLING_COLUMNS)));
    checkReplaceable(REPORT, Report.BEGINNING);
  }

  private void checkReplaceable(String name, String beginning) {
    if (folder.has(name) && !begins(folder.resolve(name), beginning)) {
      throw new InvalidRequestException(
          folder.resolve(name) + " is not from this command: move it, or choose another folder");
    }
  }

  private static boolean begins(Path file, String text) {
    byte[] expected = text.getBytes(UTF_8);
    try (InputStream content = Files.newInputStream(file)) {
      return Arrays.equals(content.readNBytes(expected.length), expected);
    } catch (IOException e) {
      return false;
    }
  }

  /** Adds a shard's rows to the tables, and returns how many shards they now hold. */
  int publish(Shard shard, List<Row> rows) {
    folder.writeRecord(
        record(shard), new Part(cohort, rows.stream().map(row -> row.in(columns)).toList()));
    // A shard that finishes meanwhile may write its fuller tables first. Whoever writes last sees
    // that on looking again, so this needs no lock, which a cluster's file system may not have.
    Map<Integer, Part> written = Map.of();
    for (Map<Integer, Part> parts = finished(shard.count());
        !parts.equals(written);
        parts = finished(shard.count())) {
      List<List<String>> merged = merge(parts, shard.count());
      folder.write(CSV, Csv.of(columns, merged));
      folder.write(REPORT, Report.of(columns, merged));
      written = parts;
    }
    return written.size();
  }

  private Map<Integer, Part> finished(int count) {
    Map<Integer, Part> parts = new HashMap<>();
    for (int index = 1; index <= count; index++) {
      Optional<Part> part = folder.readRecord(record(new Shard(index, count)), Part.class);
      if (part.isPresent() && cohort.equals(part.get().cohort())) {
        parts.put(index, part.get());
      }
    }
    return parts;
  }

  private List<List<String>> merge(Map<Integer, Part> parts, int count) {
    List<List<String>> rows = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      Part part = parts.get(i % count + 1);
      if (part != null) {
        rows.add(part.rows().get(i / count));
      }
    }
    return rows;
  }

  private static String record(Shard shard) {
    return "shards/" + shard.name();
  }
}
