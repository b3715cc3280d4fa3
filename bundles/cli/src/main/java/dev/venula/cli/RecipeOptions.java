package dev.venula.cli;

import dev.venula.api.VenulaException;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.TrainingRequest;
import dev.venula.files.FileFailures;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin for what {@code train} and {@code reproduce} are to train. */
final class RecipeOptions {
  private static final Pattern NAME = Pattern.compile("[\\w-]+");

  @Option(
      names = "--architecture",
      paramLabel = "ID",
      description = "An architecture from 'venula list', such as luvs-net or g-net-light.")
  private @Nullable String architecture;

  @Option(
      names = "--recipe",
      paramLabel = "NAME|FILE",
      description =
          "One of the architecture's recipes (default, paper), or a file of KEY=VALUE lines.")
  private String recipe = TrainingRequest.DEFAULT_RECIPE;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "Change one setting of the recipe. docs/training.md lists them.")
  private Map<String, String> changes = new LinkedHashMap<>();

  @Option(names = "--steps", paramLabel = "N", description = "Short for --set steps=N.")
  private @Nullable Integer steps;

  @Option(names = "--seed", paramLabel = "N", description = "Short for --set seed=N.")
  private @Nullable Integer seed;

  Optional<Choice> architecture() {
    return Optional.ofNullable(architecture).map(Choice::parse);
  }

  /** Empty if the recipe is a file: one with a folder or an extension. */
  Optional<String> name() {
    return Optional.of(recipe).filter(NAME.asMatchPredicate());
  }

  /** The recipe file's settings, if any, changed by the other options. */
  Settings settings() {
    Settings settings =
        (name().isPresent() ? Settings.NONE : read(Path.of(recipe))).with(new Settings(changes));
    if (steps != null) {
      settings = settings.with("steps", steps);
    }
    return seed == null ? settings : settings.with("seed", seed);
  }

  /** Whether any option says how to train. */
  boolean changesRecipe() {
    return !recipe.equals(TrainingRequest.DEFAULT_RECIPE) || !settings().values().isEmpty();
  }

  private static Settings read(Path file) {
    Properties properties = new Properties();
    try {
      // Notepad's byte order mark, and a web page's unbreakable spaces, count as spaces.
      properties.load(new StringReader(Files.readString(file).replaceAll("[\\uFEFF\\h]", " ")));
    } catch (CharacterCodingException e) {
      throw new VenulaException(file + ": is not UTF-8 text; save the recipe as that", e);
    } catch (IOException e) {
      throw FileFailures.of("cannot read", file, e);
    } catch (IllegalArgumentException e) {
      throw new VenulaException(file + ": a backslash must be written twice", e);
    }
    if (properties.isEmpty()) {
      throw new VenulaException(file + ": holds no setting, such as steps=1000");
    }
    return new Settings(
        properties.stringPropertyNames().stream()
            .collect(Collectors.toMap(key -> key, key -> properties.getProperty(key).strip())));
  }
}
