package dev.venula.cli;

import com.google.gson.JsonObject;
import dev.venula.api.metric.Estimate;
import dev.venula.api.metric.Region;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Scores as they are printed. One that is undefined is a dash in text, and null in JSON. */
final class Figures {
  private Figures() {}

  static String text(double score) {
    return Double.isFinite(score) ? String.format(Locale.ROOT, "%.4f", score) : "-";
  }

  /** With its 95% interval, if it has one. */
  static String text(Estimate score) {
    return text(score.value())
        + (Double.isFinite(score.low())
            ? " [" + text(score.low()) + ", " + text(score.high()) + "]"
            : "");
  }

  static @Nullable Double json(double score) {
    return Double.isFinite(score) ? score : null;
  }

  static JsonObject json(Estimate score) {
    JsonObject json = new JsonObject();
    json.addProperty("value", json(score.value()));
    json.addProperty("low", json(score.low()));
    json.addProperty("high", json(score.high()));
    return json;
  }

  static String name(Region region) {
    return region.name().toLowerCase(Locale.ROOT);
  }
}
