package dev.venula.api.metric;

import dev.venula.api.VenulaException;
import dev.venula.api.data.Sample;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.osgi.annotation.versioning.ProviderType;

/** The service that scores predictions with every installed {@link Metric}. Thread-safe. */
@ProviderType
public interface Evaluator {
  /** Scores one image that is in memory. */
  List<Score> score(Comparison comparison);

  /**
   * Scores predictions against the first observer. The field of view is the sample's own mask, else
   * the prediction's, else it is detected.
   *
   * @param predictor called once for each sample, from several threads at once
   * @param observer shown each comparison, on the same threads
   * @throws VenulaException naming the file or sample, if one cannot be read or has another size
   */
  Evaluation evaluate(
      List<Sample> samples,
      Function<Sample, Prediction> predictor,
      BiConsumer<Sample, Comparison> observer);

  default Evaluation evaluate(List<Sample> samples, Function<Sample, Prediction> predictor) {
    return evaluate(samples, predictor, (sample, comparison) -> {});
  }
}
