package dev.venula.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;

/** What a command line printed, and its exit status. */
record Outcome(int status, String out, String err) {
  /** Runs a command line on these service objects, with no framework. */
  static Outcome of(List<?> installed, String... arguments) {
    Services services =
        new Services() {
          @Override
          public <T> Optional<T> find(Class<T> type) {
            return installed.stream().filter(type::isInstance).map(type::cast).findFirst();
          }
        };
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status = Venula.run(services, new PrintWriter(out), new PrintWriter(err), arguments);
    return new Outcome(status, out.toString(), err.toString());
  }
}
