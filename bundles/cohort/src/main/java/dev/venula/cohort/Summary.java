package dev.venula.cohort;

import java.nio.file.Path;
import java.util.List;

/**
 * How a run went.
 *
 * @param rows of its own shard, in order
 * @param reused how many of them earlier runs had finished
 * @param shardsFinished how many shards' rows the tables hold
 */
public record Summary(List<Row> rows, int reused, int shardsFinished, Path table, Path report) {
  public Summary {
    rows = List.copyOf(rows);
  }

  public long count(Status status) {
    return rows.stream().filter(row -> row.status() == status).count();
  }
}
