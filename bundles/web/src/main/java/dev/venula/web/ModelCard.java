package dev.venula.web;

import dev.venula.api.model.Model;
import dev.venula.api.model.Provenance;
import dev.venula.api.model.StoredModel;
import dev.venula.api.plugin.Choice;
import java.util.List;
import java.util.Map;

/** Which model this is, and where it came from. */
record ModelCard(
    String id,
    String sha256,
    String architecture,
    int diameter,
    List<String> preprocessing,
    double threshold,
    List<Data> data,
    Map<String, Double> scores) {
  record Data(String name, int trainingImages, int validationImages, String credit) {}

  static ModelCard of(StoredModel stored) {
    Model model = stored.model();
    Provenance provenance = model.provenance();
    return new ModelCard(
        stored.id(),
        stored.sha256(),
        provenance.architecture().toString(),
        model.preprocessing().diameter(),
        model.preprocessing().steps().stream().map(Choice::toString).toList(),
        model.threshold(),
        provenance.data().stream()
            .map(
                set ->
                    new Data(
                        set.name(), set.trainingImages(), set.validationImages(), set.credit()))
            .toList(),
        provenance.scores());
  }
}
