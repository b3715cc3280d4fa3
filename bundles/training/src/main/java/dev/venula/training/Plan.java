package dev.venula.training;

import dev.venula.api.model.Model;
import dev.venula.api.model.Provenance;
import dev.venula.api.model.StoredModel;
import dev.venula.api.network.Network;
import dev.venula.api.network.Weights;
import dev.venula.api.plugin.Choice;
import dev.venula.api.train.TrainingRequest;
import dev.venula.workers.Workers;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A checked request. It holds the network as data, so a run no longer needs its architecture.
 *
 * @param recipe with every plug-in pinned
 * @param start the weights of step 0
 * @param bundle the architecture's
 */
record Plan(
    TrainingRequest request,
    Recipe recipe,
    Choice architecture,
    String bundle,
    Weights start,
    List<Portion> portions) {
  Network network() {
    return start.network();
  }

  /** The side of a batch's images. */
  int side() {
    return recipe.sampling().patch().orElse(recipe.data().preprocessing().diameter());
  }

  boolean validates() {
    return portions.stream().anyMatch(portion -> !portion.validation().isEmpty());
  }

  /** What the model will have learnt from, the parent's data included. It hashes every file. */
  List<Provenance.Source> data(Workers workers) {
    Stream<Provenance.Source> inherited =
        request.from().stream()
            .flatMap(parent -> parent.model().provenance().data().stream())
            .map(
                set ->
                    new Provenance.Source(
                        set.name(), 0, 0, set.sha256(), set.credit(), set.photos()));
    return Stream.concat(portions.stream().map(portion -> portion.source(workers)), inherited)
        .toList();
  }

  /** The model before any step. */
  Model model(String engine, List<Provenance.Source> data) {
    Provenance provenance =
        new Provenance(
            architecture,
            bundle,
            recipe.settings(),
            engine,
            data,
            Map.of(),
            request.from().map(StoredModel::sha256));
    return new Model(
        start,
        recipe.data().preprocessing(),
        Model.VESSEL_CLASSES,
        recipe.judging().threshold().orElse(0.5),
        recipe.judging().flips(),
        provenance);
  }
}
