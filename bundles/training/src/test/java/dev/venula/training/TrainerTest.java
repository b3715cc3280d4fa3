package dev.venula.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.engine.Engine;
import dev.venula.api.engine.StepRule;
import dev.venula.api.engine.StepRule.LossFormula;
import dev.venula.api.image.Mask;
import dev.venula.api.measure.Measurements;
import dev.venula.api.measure.Measurer;
import dev.venula.api.model.Model;
import dev.venula.api.model.Provenance;
import dev.venula.api.model.StoredModel;
import dev.venula.api.network.Parameter;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.TrainingRequest;
import dev.venula.api.train.TrainingRun;
import dev.venula.api.train.TrainingStatus;
import dev.venula.api.train.TrainingStatus.Point;
import dev.venula.api.train.TrainingStatus.State;
import dev.venula.files.Sha256;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainerTest extends TrainerFixture {
  @Test
  void learnsToFindVesselsAndSaysWhereTheModelCameFrom() throws Exception {
    TrainingRun run = start(Settings.of("steps", 150).with("threshold", "validation"));
    TrainingStatus status = end(run, State.FINISHED);

    Model model = model(run);
    double best =
        status.thresholds().stream().mapToDouble(TrainingStatus.Threshold::f1).max().orElseThrow();
    assertThat(best).isGreaterThan(0.6);
    assertThat(model.provenance().scores()).containsEntry("f1", best);
    assertThat(status.validations()).extracting(Point::step).containsExactly(75, 150);
    assertThat(status.losses().get(149).value()).isLessThan(status.losses().get(0).value());
    assertThat(model.provenance().architecture()).hasToString("tiny@1(filters=8)");
    assertThat(model.provenance().recipe().text("loss"))
        .isEqualTo("cross-entropy-dice@1(balance=0, dice=1)");
    Provenance.Source source = model.provenance().data().get(0);
    assertThat(List.of(source.trainingImages(), source.validationImages())).containsExactly(3, 1);
    assertThat(source.includes(Sha256.of(data.resolve("images/eye2.png")))).isTrue();
    assertThat(run.request().checkpoint()).doesNotExist();
  }

  @Test
  void aModelsOwnRecipeMakesItAgainOnAnyNumberOfThreads() throws Exception {
    System.setProperty("venula.threads", "1");
    TrainingRun first = finished(Settings.of("seed", 7));
    System.setProperty("venula.threads", "5");

    assertThat(finished(model(first).provenance().recipe()).request().out())
        .hasSameBinaryContentAs(first.request().out());
    assertThat(model(finished(Settings.of("seed", 8))).weights().values())
        .isNotEqualTo(model(first).weights().values());
  }

  @Test
  void recordsHowFarMeasurementsLieFromTheLabels() throws Exception {
    List<Integer> areas = new CopyOnWriteArrayList<>();
    bench.trainer.measurer =
        new Measurer() {
          @Override
          public List<String> columns() {
            return List.of("density");
          }

          @Override
          public Measurements measure(Mask vessels, Mask field, OptionalDouble microns) {
            areas.add(vessels.area());
            return new Measurements(null, Map.of("density", OptionalDouble.of(vessels.area())));
          }
        };

    Map<String, Double> scores = model(finished(Settings.NONE)).provenance().scores();

    assertThat(scores)
        .containsOnlyKeys("f1", "relative bias of density")
        .containsEntry("relative bias of density", (double) areas.get(0) / areas.get(1) - 1);
  }

  @Test
  void offersTheEngineWholeStepsOnlyWhenThereAreFormulas() throws Exception {
    List<StepRule> offered = new ArrayList<>();
    bench.plugins.remove(Engine.class, "cpu");
    bench.plugins.add(Engine.class, "cpu", new OfferRecorder(bench.engine, offered));
    bench.hookLoss(call -> {});

    finished(HOOKED.with("validation", 0));
    finished(Settings.of("clip", 0).with("validation", 0));

    assertThat(offered)
        .containsExactly(
            new StepRule(
                new LossFormula(1, List.of(1f, 1f), 1),
                new StepRule.Adam(0.9f, 0.999f, 1e-8f, 0),
                Float.POSITIVE_INFINITY,
                0.999f));
    assertThat(bench.plugins.openLeases()).isZero();
  }

  @Test
  void fineTuningStartsFromTheParentAndRemembersWhatItSaw() throws Exception {
    StoredModel parent =
        bench.files.read(
            finished(Settings.of("diameter", 100).with("architecture.filters", 4)).request().out());
    Settings settings =
        Settings.of("steps", 2)
            .with("learning-rate", 0)
            .with("averaging", 0)
            .with("validation", 0)
            .with("hold-out", "eye1")
            .with("patch", "whole");
    TrainingRun run =
        bench.trainer.start(
            new TrainingRequest(
                List.of(data),
                Optional.empty(),
                Optional.of(parent),
                Optional.of("default"),
                settings,
                Optional.empty(),
                folder.resolve("child.onnx"),
                false));
    end(run, State.FINISHED);

    Model child = model(run);
    Parameter kernel = child.network().parameters().get(0);
    assertThat(child.weights().values(kernel)).isEqualTo(parent.model().weights().values(kernel));
    assertThat(child.preprocessing()).isEqualTo(parent.model().preprocessing());
    assertThat(child.provenance().parent()).contains(parent.sha256());
    String heldOut = Sha256.of(data.resolve("images/eye1.png"));
    assertThat(child.provenance().data())
        .extracting(set -> set.includes(heldOut))
        .containsExactly(false, true);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "stpes | 3 | unknown setting stpes",
        "architecture.depth | 3 | unknown setting architecture.depth",
        "steps | 0 | setting steps must be from 1 to",
        "learning-rate | 0,1 | must be a number such as 0.5",
        "schedule | linear | must be one of constant, cosine, one-cycle",
        "loss | focal | unknown loss focal",
        "optimiser | adam(beta1=2) | setting beta1 must be from 0 to",
        "augmentation | brightness(chance=2) | setting chance must be from 0 to 1",
        "hold-out | eye9 | no data set has an image named eye9",
      })
  void aWrongSettingIsRefusedBeforeTheRunStarts(String key, String value, String message) {
    assertThatThrownBy(() -> start(Settings.of(key, value)))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining(message);
    assertThat(bench.trainer.runs()).isEmpty();
    assertThat(bench.plugins.openLeases()).isZero();
  }

  @Test
  void neverWritesOverAFileThatIsNotAModel() {
    TrainingRequest slip =
        TrainingRequest.of(
            List.of(data), Choice.of("tiny"), Settings.NONE, data.resolve("images/eye0.png"));

    assertThatThrownBy(() -> bench.trainer.start(slip)).hasMessageEndingWith("ends in .onnx");
  }
}
