package dev.venula.preprocess;

import dev.venula.api.VenulaException;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.Lease;
import dev.venula.api.plugin.Leases;
import dev.venula.api.preprocess.Field;
import dev.venula.api.preprocess.Pipeline;
import dev.venula.api.preprocess.Preprocessing;
import dev.venula.api.preprocess.Preprocessor;
import dev.venula.api.preprocess.ScaledPhoto;

/** Scaling to a working diameter, and the steps that follow it. */
record LeasedPipeline(int diameter, Leases<Preprocessor> steps) implements Pipeline {
  @Override
  public Preprocessing pinned() {
    return new Preprocessing(diameter, steps.all().stream().map(Lease::pinned).toList());
  }

  @Override
  public int channels() {
    int channels = 3;
    for (Lease<Preprocessor> step : steps.all()) {
      channels = channelsAfter(step, channels);
    }
    return channels;
  }

  @Override
  public ScaledPhoto scale(Photo photo, Field field) {
    return FieldCrop.of(photo, field, diameter);
  }

  @Override
  public Raster apply(Raster image, Mask field) {
    Raster result = image;
    for (Lease<Preprocessor> step : steps.all()) {
      Raster input = result;
      result = step.call(it -> it.apply(input, field, step.settings()));
      if (result.width() != input.width()
          || result.height() != input.height()
          || result.channels() != channelsAfter(step, input.channels())) {
        throw wrongSize(step);
      }
    }
    return result;
  }

  @Override
  public void close() {
    steps.close();
  }

  static VenulaException wrongSize(Lease<?> plugin) {
    return new VenulaException(
        "%s of bundle %s returned an image of the wrong size"
            .formatted(plugin.info().id(), plugin.info().bundle()));
  }

  private static int channelsAfter(Lease<Preprocessor> step, int channels) {
    return step.call(it -> it.channels(channels, step.settings()));
  }
}
