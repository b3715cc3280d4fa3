package dev.venula.web;

import dev.venula.api.plugin.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.osgi.framework.BundleContext;

/**
 * What the server was started with, from the framework's {@code venula.web.*} properties.
 *
 * @param data the folders whose data sets may be trained on
 * @param models where trained models are written; empty if nothing may be trained
 * @param bodyLimit in bytes
 * @param queue how many requests with images may be in hand at once
 */
record Setup(
    Optional<String> token, List<Path> data, Optional<Path> models, int bodyLimit, int queue) {
  static Setup of(BundleContext context) {
    Function<String, Optional<String>> property =
        name ->
            Optional.ofNullable(context.getProperty("venula.web." + name))
                .filter(text -> !text.isBlank());
    Settings limits =
        Settings.of("megabytes", property.apply("megabytes").orElse("128"))
            .with("queue", property.apply("queue").orElse("32"));
    return new Setup(
        property.apply("token"),
        property.apply("data").stream().flatMap(String::lines).map(Path::of).toList(),
        property.apply("models").map(Path::of),
        limits.integer("megabytes", 1, 1024) << 20,
        limits.integer("queue", 1, 128));
  }
}
