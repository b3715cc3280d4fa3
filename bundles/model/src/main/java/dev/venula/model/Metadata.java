package dev.venula.model;

import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.StringStringEntryProto;
import dev.venula.api.VenulaException;
import dev.venula.api.model.Model;
import dev.venula.api.model.Provenance;
import dev.venula.api.network.Weights;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.Preprocessing;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All of a model but its network, as the flat keys and values of ONNX's metadata. */
final class Metadata {
  private static final String PREFIX = "venula.";

  private final NavigableMap<String, String> entries = new TreeMap<>();

  static Metadata of(ModelProto file) {
    Metadata metadata = new Metadata();
    for (StringStringEntryProto entry : file.getMetadataPropsList()) {
      if (entry.getKey().startsWith(PREFIX)) {
        metadata.put(entry.getKey().substring(PREFIX.length()), entry.getValue());
      }
    }
    return metadata;
  }

  static Metadata of(Model model) {
    Metadata metadata = new Metadata();
    metadata.put("diameter", model.preprocessing().diameter());
    List<Choice> steps = model.preprocessing().steps();
    for (int i = 0; i < steps.size(); i++) {
      metadata.putChoice("step." + i, steps.get(i));
    }
    for (int i = 0; i < model.classes().size(); i++) {
      metadata.put("class." + i, model.classes().get(i));
    }
    metadata.put("threshold", model.threshold());
    metadata.put("flips", model.flips());
    metadata.putProvenance(model.provenance());
    return metadata;
  }

  Model model(Weights weights) {
    return new Model(
        weights,
        new Preprocessing(integer("diameter"), numbered("step.").map(this::pinnedStep).toList()),
        numbered("class.").map(this::text).toList(),
        Double.parseDouble(text("threshold")),
        Boolean.parseBoolean(text("flips")),
        provenance());
  }

  Metadata put(String key, Object value) {
    entries.put(key, value.toString());
    return this;
  }

  boolean has(String key) {
    return entries.containsKey(key);
  }

  int integer(String key) {
    return Integer.parseInt(text(key));
  }

  /** Adds the entries in the order of their keys. */
  ModelProto.Builder addTo(ModelProto.Builder file) {
    entries.forEach(
        (key, value) -> file.addMetadataPropsBuilder().setKey(PREFIX + key).setValue(value));
    return file;
  }

  private void putProvenance(Provenance provenance) {
    putChoice("architecture", provenance.architecture());
    put("bundle", provenance.bundle());
    putAll("recipe", provenance.recipe().values());
    put("engine", provenance.engine());
    for (int i = 0; i < provenance.data().size(); i++) {
      Provenance.Source source = provenance.data().get(i);
      String key = "data." + i;
      put(key, source.name());
      put(key + ".training", source.trainingImages());
      put(key + ".validation", source.validationImages());
      put(key + ".sha256", source.sha256());
      put(key + ".credit", source.credit());
      if (!source.photos().isEmpty()) {
        put(key + ".photos", String.join(" ", source.photos()));
      }
    }
    putAll("score", provenance.scores());
    provenance.parent().ifPresent(parent -> put("parent", parent));
  }

  private Provenance provenance() {
    Map<String, Double> scores = new HashMap<>();
    below("score").forEach((name, value) -> scores.put(name, Double.valueOf(value)));
    return new Provenance(
        choice("architecture"),
        text("bundle"),
        new Settings(below("recipe")),
        text("engine"),
        numbered("data.").map(this::source).toList(),
        scores,
        Optional.ofNullable(entries.get("parent")));
  }

  private Provenance.Source source(String key) {
    return new Provenance.Source(
        text(key),
        integer(key + ".training"),
        integer(key + ".validation"),
        text(key + ".sha256"),
        text(key + ".credit"),
        has(key + ".photos") ? List.of(text(key + ".photos").split(" ")) : List.of());
  }

  /** Settings get keys of their own, as their values may hold commas and brackets. */
  private void putChoice(String key, Choice choice) {
    put(key, new Choice(choice.id(), choice.version(), Settings.NONE));
    putAll(key, choice.settings().values());
  }

  private Choice choice(String key) {
    Choice bare = Choice.parse(text(key));
    return new Choice(bare.id(), bare.version(), new Settings(below(key)));
  }

  private Choice pinnedStep(String key) {
    Choice step = choice(key);
    if (step.version().isEmpty()) {
      throw new VenulaException("preprocessing step " + step.id() + " is not pinned to a version");
    }
    return step;
  }

  private void putAll(String key, Map<String, ?> values) {
    values.forEach((name, value) -> put(key + "." + name, value));
  }

  /** The entries whose keys are this key, a dot and a name, by that name. */
  private Map<String, String> below(String key) {
    Map<String, String> found = new HashMap<>();
    // A slash is the next character after a dot.
    entries
        .subMap(key + ".", key + "/")
        .forEach((k, value) -> found.put(k.substring(key.length() + 1), value));
    return found;
  }

  private Stream<String> numbered(String stem) {
    return IntStream.iterate(0, i -> has(stem + i), i -> i + 1).mapToObj(i -> stem + i);
  }

  private String text(String key) {
    String value = entries.get(key);
    if (value == null) {
      throw new IllegalArgumentException(PREFIX + key + " is missing");
    }
    return value;
  }
}
