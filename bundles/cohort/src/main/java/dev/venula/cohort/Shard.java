package dev.venula.cohort;

import dev.venula.api.InvalidRequestException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The share of a cohort that one of several processes takes: every {@code count}th input.
 *
 * @param index from 1 to the count
 */
public record Shard(int index, int count) {
  public static final Shard WHOLE = new Shard(1, 1);

  private static final Pattern FORM = Pattern.compile("(\\d{1,5})/(\\d{1,5})");

  public Shard {
    if (index < 1 || index > count) {
      throw new InvalidRequestException(
          "there is no shard %d/%d: shards count from 1 to their number".formatted(index, count));
    }
  }

  /** Reads the form {@code 3/16}. */
  public static Shard parse(String text) {
    Matcher parts = FORM.matcher(text.strip());
    if (!parts.matches()) {
      throw new InvalidRequestException("a shard is written like 3/16, not '" + text + "'");
    }
    return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  <T> List<T> of(List<T> all) {
    return IntStream.iterate(index - 1, i -> i < all.size(), i -> i + count)
        .mapToObj(all::get)
        .toList();
  }

  String name() {
    return index + "-of-" + count;
  }
}
