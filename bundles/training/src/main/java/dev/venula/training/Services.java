package dev.venula.training;

import dev.venula.api.data.Datasets;
import dev.venula.api.engine.Engines;
import dev.venula.api.image.Images;
import dev.venula.api.measure.Measurer;
import dev.venula.api.model.ModelFiles;
import dev.venula.api.plugin.Plugins;
import dev.venula.api.preprocess.Pipelines;
import dev.venula.api.segment.Segmenter;
import java.util.Optional;
import java.util.function.Supplier;

/** The services that a run works with. The measurer is another feature, which may come and go. */
record Services(
    Plugins plugins,
    Engines engines,
    Datasets datasets,
    Images images,
    Pipelines pipelines,
    Segmenter segmenter,
    ModelFiles files,
    Supplier<Optional<Measurer>> measurer) {}
