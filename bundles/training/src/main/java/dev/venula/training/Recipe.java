package dev.venula.training;

import dev.venula.api.engine.Precision;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.Preprocessing;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every training setting, read and checked once. docs/training.md explains each. */
record Recipe(
    Settings settings, int seed, Data data, Sampling sampling, Learning learning, Judging judging) {
  /** What an architecture's own settings begin with. */
  static final String ARCHITECTURE = "architecture.";

  static final Settings DEFAULTS =
      Settings.of("seed", 1)
          .with("split", "training")
          .with("hold-out", "")
          .with("validation", 0.15)
          .with("diameter", 768)
          .with("preprocessing", "green, clahe, standardise")
          .with("variants", 0)
          .with(
              "variant-augmentation",
              "lesions, uneven-light, colour-cast, gamma, blur(chance=0.4, sigma=2),"
                  + " noise(chance=0.5, deviation=0.02), jpeg")
          .with("batch", 8)
          .with("patch", 128)
          .with("warp", 0.8)
          .with("rotation", 180)
          .with("mirror", true)
          .with("scale", 1.25)
          .with("aspect", 1.1)
          .with("elastic", 0.1)
          .with("augmentation", "brightness, contrast, gamma")
          .with("steps", 4000)
          .with("loss", "cross-entropy-dice")
          .with("optimiser", "adam")
          .with("learning-rate", 0.002)
          .with("schedule", "one-cycle")
          .with("clip", 1)
          .with("averaging", 0.999)
          .with("precision", "mixed")
          .with("validations", 5)
          .with("threshold", 0.5)
          .with("flips", false)
          .with("note", "");

  /** Which of a data set's images are learnt from. */
  enum Split {
    TRAINING,
    ALL
  }

  /**
   * The photos, and how they are prepared.
   *
   * @param holdOut names of samples whose subjects are left out altogether
   * @param validation the share of each set's subjects that is kept for validation
   * @param variants how many altered copies of each photo are made
   */
  record Data(
      Split split,
      List<String> holdOut,
      double validation,
      Preprocessing preprocessing,
      int variants,
      List<Choice> augmentation) {}

  /**
   * How patches are cut.
   *
   * @param patch their side; empty for whole images
   * @param warp the share of them that is interpolated; the others lie on the pixel grid
   * @param rotation in degrees, either way
   * @param elastic the steepest slope of the waves that bend them
   */
  record Sampling(
      int batch,
      OptionalInt patch,
      double warp,
      double rotation,
      boolean mirror,
      double scale,
      double aspect,
      double elastic,
      List<Choice> augmentation) {}

  /** The steps. */
  record Learning(
      int steps,
      Choice loss,
      Choice optimiser,
      double rate,
      Schedule schedule,
      float clipNorm,
      float averaging,
      Precision precision) {
    float rate(int step) {
      return (float) (rate * schedule.share(step, steps));
    }
  }

  /**
   * How the model is chosen and used.
   *
   * @param threshold empty to choose it on the validation images
   */
  record Judging(int validations, OptionalDouble threshold, boolean flips) {}

  static Recipe of(Settings settings) {
    return new Recipe(
        settings,
        settings.integer("seed"),
        data(settings),
        sampling(settings),
        learning(settings),
        judging(settings));
  }

  /** The architecture's settings, without their prefix. */
  static Settings architecture(Settings settings) {
    return new Settings(
        settings.values().entrySet().stream()
            .filter(entry -> entry.getKey().startsWith(ARCHITECTURE))
            .collect(
                Collectors.toMap(
                    entry -> entry.getKey().substring(ARCHITECTURE.length()),
                    Map.Entry::getValue)));
  }

  /** An architecture's settings as a recipe names them. */
  static Settings prefixed(Settings architecture) {
    return new Settings(
        architecture.values().entrySet().stream()
            .collect(
                Collectors.toMap(entry -> ARCHITECTURE + entry.getKey(), Map.Entry::getValue)));
  }

  private static Data data(Settings settings) {
    return new Data(
        oneOf(settings, "split", Split.values()),
        Stream.of(settings.text("hold-out").split(","))
            .map(String::strip)
            .filter(name -> !name.isEmpty())
            .toList(),
        settings.number("validation", 0, 0.9),
        new Preprocessing(
            settings.integer("diameter"), Choice.parseAll(settings.text("preprocessing"))),
        settings.integer("variants", 0, 1000),
        Choice.parseAll(settings.text("variant-augmentation")));
  }

  private static Sampling sampling(Settings settings) {
    return new Sampling(
        settings.integer("batch", 1, 4096),
        settings.text("patch").equalsIgnoreCase("whole")
            ? OptionalInt.empty()
            : OptionalInt.of(settings.integer("patch", 8, 8192)),
        settings.number("warp", 0, 1),
        settings.number("rotation", 0, 180),
        settings.flag("mirror"),
        settings.number("scale", 1, 4),
        settings.number("aspect", 1, 4),
        settings.number("elastic", 0, 0.5),
        Choice.parseAll(settings.text("augmentation")));
  }

  private static Learning learning(Settings settings) {
    float clip = (float) settings.number("clip", 0, 1e9);
    return new Learning(
        settings.integer("steps", 1, 100_000_000),
        Choice.parse(settings.text("loss")),
        Choice.parse(settings.text("optimiser")),
        settings.number("learning-rate", 0, 1000),
        oneOf(settings, "schedule", Schedule.values()),
        clip == 0 ? Float.POSITIVE_INFINITY : clip,
        (float) settings.number("averaging", 0, 1),
        oneOf(settings, "precision", Precision.values()));
  }

  private static Judging judging(Settings settings) {
    return new Judging(
        settings.integer("validations", 1, 10_000),
        settings.text("threshold").equalsIgnoreCase("validation")
            ? OptionalDouble.empty()
            : OptionalDouble.of(settings.number("threshold", 0.001, 0.999)),
        settings.flag("flips"));
  }

  private static <E extends Enum<E>> E oneOf(Settings settings, String key, E[] options) {
    List<String> words =
        Stream.of(options)
            .map(option -> option.name().toLowerCase(Locale.ROOT).replace('_', '-'))
            .toList();
    int index = words.indexOf(settings.text(key).toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw settings.invalid(key, "one of " + String.join(", ", words));
    }
    return options[index];
  }
}
