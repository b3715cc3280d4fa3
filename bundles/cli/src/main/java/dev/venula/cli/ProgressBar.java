package dev.venula.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.function.LongSupplier;

/**
 * Shows how far long work is, and the time left. On a terminal it redraws one line; in a log it
 * adds a line now and then. Thread-safe.
 */
final class ProgressBar implements AutoCloseable {
  private static final int WIDTH = 24;
  private static final Duration REDRAW = Duration.ofMillis(100);
  private static final Duration LOG = Duration.ofSeconds(10);

  private final String title;
  private final PrintWriter err;
  private final boolean terminal;
  private final LongSupplier nanos;
  private long shownAt;
  private long firstAt;
  private long firstDone = -1;
  private String onScreen = "";

  ProgressBar(String title, PrintWriter err, boolean terminal, LongSupplier nanos) {
    this.title = title;
    this.err = err;
    this.terminal = terminal;
    this.nanos = nanos;
    shownAt = nanos.getAsLong();
  }

  /** Java cannot tell whether standard error is a terminal, so the launcher script says. */
  static boolean onTerminal() {
    return Boolean.getBoolean("venula.terminal");
  }

  /**
   * Reports progress. The pace is taken from the first report on, so resumed work is timed rightly.
   *
   * @param detail such as the loss; may be empty
   */
  synchronized void update(long done, long total, String detail) {
    long now = nanos.getAsLong();
    if (firstDone < 0) {
      firstDone = done;
      firstAt = now;
    }
    if (now - shownAt < (terminal ? REDRAW : LOG).toNanos()) {
      return;
    }
    shownAt = now;
    String figures = done + "/" + total + (detail.isEmpty() ? "" : "  " + detail);
    if (done > firstDone && done < total) {
      double nanosEach = (double) (now - firstAt) / (double) (done - firstDone);
      figures += "  " + clock(Duration.ofNanos((long) (nanosEach * (total - done)))) + " left";
    }
    if (terminal) {
      int filled = (int) (WIDTH * Math.min(done, total) / Math.max(1, total));
      draw(title + " [" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + figures);
    } else {
      err.println(title + " " + figures);
    }
  }

  /** Prints a line that stays, above the bar. */
  synchronized void println(String line) {
    String bar = onScreen;
    draw("");
    err.println(Table.printable(line));
    draw(bar);
  }

  /** Wipes the bar. */
  @Override
  public synchronized void close() {
    draw("");
  }

  private void draw(String line) {
    if (!line.equals(onScreen)) {
      String wipe = " ".repeat(Math.max(0, onScreen.length() - line.length()));
      err.print("\r" + line + wipe + "\r");
      err.flush();
      onScreen = line;
    }
  }

  private static String clock(Duration time) {
    return String.format(
        Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart());
  }
}
