package dev.venula.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import com.google.gson.Strictness;
import dev.venula.web.Problem.Status;
import java.lang.reflect.RecordComponent;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Records as JSON. What is absent or not a number is null. */
final class Json {
  static final String TYPE = "application/json";

  private static final Gson GSON =
      new GsonBuilder()
          .serializeNulls()
          .disableHtmlEscaping()
          .setStrictness(Strictness.STRICT)
          .registerTypeAdapter(
              OptionalDouble.class,
              (JsonSerializer<OptionalDouble>)
                  (value, type, context) -> number(value.orElse(Double.NaN)))
          .registerTypeAdapter(
              Double.class, (JsonSerializer<Double>) (value, type, context) -> number(value))
          .registerTypeAdapter(
              Optional.class,
              (JsonSerializer<Optional<?>>)
                  (value, type, context) -> context.serialize(value.orElse(null)))
          .create();

  private Json() {}

  static String write(Object value) {
    return GSON.toJson(value);
  }

  /** Reads a record. A field that it lacks is refused, so that a misspelt one is never ignored. */
  static <T extends Record> T read(byte[] body, Class<T> type) {
    try {
      if (!(GSON.fromJson(new String(body, UTF_8), JsonElement.class)
          instanceof JsonObject object)) {
        throw Status.BAD_REQUEST.because("the body must be a JSON object");
      }
      Call.requireKnown(
          "field",
          object.keySet(),
          Stream.of(type.getRecordComponents()).map(RecordComponent::getName).toList());
      return GSON.fromJson(object, type);
    } catch (JsonParseException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      String line = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
      throw Status.BAD_REQUEST.because(
          "the body is not the JSON expected: " + line.replaceFirst("Use JsonReader.*accept ", ""));
    }
  }

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  static <T> T required(@Nullable T value, String field) {
    if (value == null) {
      throw Status.BAD_REQUEST.because("field " + field + " is missing");
    }
    return value;
  }

  private static JsonElement number(double value) {
    return Double.isFinite(value) ? new JsonPrimitive(value) : JsonNull.INSTANCE;
  }
}
