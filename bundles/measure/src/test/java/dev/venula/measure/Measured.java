package dev.venula.measure;

import dev.venula.api.image.Mask;
import dev.venula.api.measure.Measurement;
import dev.venula.testkit.InMemoryPlugins;
import java.util.Map;
import java.util.OptionalDouble;

/** The built-in measurements of a mask whose field is the whole image. */
record Measured(Map<String, OptionalDouble> values) {
  static InMemoryPlugins plugins() {
    return new InMemoryPlugins()
        .add(Measurement.class, "density", new Density())
        .add(Measurement.class, "calibre", new Calibre())
        .add(Measurement.class, "length", new Length())
        .add(Measurement.class, "tortuosity", new Tortuosity())
        .add(Measurement.class, "curvature", new Curvature())
        .add(Measurement.class, "fractal-dimension", new FractalDimension())
        .add(Measurement.class, "branch-points", new BranchPoints())
        .add(Measurement.class, "end-points", new EndPoints());
  }

  static Measured of(Mask mask) {
    return new Measured(
        new MeasurerService(plugins())
            .measure(mask, Mask.full(mask.width(), mask.height()), OptionalDouble.empty())
            .values());
  }

  double get(String column) {
    return values.get(column).orElseThrow();
  }
}
