package dev.venula.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.net.http.HttpResponse;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Holds real exchanges to the server's own description of them. */
final class OpenApi {
  private static final JsonSchemaFactory SCHEMAS =
      JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012);

  private final JsonObject document;
  private final Set<String> unseen = ConcurrentHashMap.newKeySet();

  OpenApi(String json) {
    document = JsonParser.parseString(json).getAsJsonObject();
    for (String path : at(document, "paths").keySet()) {
      at(document, "paths", path).keySet().forEach(method -> unseen.add(method + " " + path));
    }
  }

  /** The operations that have not yet been seen to succeed. */
  Set<String> unseen() {
    return unseen;
  }

  void check(HttpResponse<byte[]> response, String sentJson) {
    String method = response.request().method().toLowerCase(Locale.ROOT);
    String type = response.headers().firstValue("Content-Type").orElseThrow();
    JsonObject described = at(document, "components", "responses", "Problem");
    if (response.statusCode() < 400) {
      String path =
          at(document, "paths").keySet().stream()
              .filter(
                  template -> response.uri().getPath().matches(template.replace("{id}", "[^/]+")))
              .findFirst()
              .orElseThrow();
      JsonObject operation = at(document, "paths", path, method);
      described = at(operation, "responses", Integer.toString(response.statusCode()));
      unseen.remove(method + " " + path);
      if (!sentJson.isEmpty()) {
        validate(at(operation, "requestBody", "content", "application/json", "schema"), sentJson);
      }
    }
    if (described.has("headers")) {
      assertThat(at(described, "headers").keySet())
          .allMatch(name -> response.headers().firstValue(name).isPresent());
    }
    JsonObject content = at(described, "content", type);
    if (type.endsWith("json")) {
      validate(at(content, "schema"), new String(response.body(), UTF_8));
    }
  }

  private void validate(JsonObject schema, String json) {
    JsonObject whole = schema.deepCopy();
    whole.add("$defs", at(document, "components", "schemas"));
    String text = whole.toString().replace("#/components/schemas/", "#/$defs/");
    assertThat(SCHEMAS.getSchema(text).validate(json, InputFormat.JSON)).isEmpty();
  }

  private static JsonObject at(JsonObject object, String... keys) {
    JsonObject found = object;
    for (String key : keys) {
      assertThat(found.keySet()).as("the description").contains(key);
      found = found.getAsJsonObject(key);
    }
    return found;
  }
}
