package dev.venula.datasets;

import dev.venula.api.VenulaException;
import dev.venula.api.data.Dataset;
import dev.venula.api.data.DatasetReader;
import dev.venula.api.data.Datasets;
import dev.venula.api.data.Sample;
import dev.venula.api.image.Images;
import dev.venula.api.plugin.Lease;
import dev.venula.api.plugin.Leases;
import dev.venula.api.plugin.Plugins;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The {@link Datasets} service. */
@Component
public final class DatasetFolders implements Datasets {
  private final Plugins plugins;
  private final Images images;

  @Activate
  public DatasetFolders(@Reference Plugins plugins, @Reference Images images) {
    this.plugins = plugins;
    this.images = images;
  }

  @Override
  public Dataset open(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new VenulaException(
          folder + (Files.exists(folder) ? ": not a folder" : ": no such folder"));
    }
    try (Leases<DatasetReader> readers = plugins.leaseAll(DatasetReader.class)) {
      for (Lease<DatasetReader> reader : readers.all()) {
        Optional<Dataset> dataset = reader.call(it -> it.read(folder));
        if (dataset.isPresent()) {
          if (dataset.get().all().isEmpty()) {
            throw new VenulaException(folder + ": holds no labelled photos");
          }
          return dataset.get();
        }
      }
      String known =
          readers.all().stream().map(it -> it.info().id()).collect(Collectors.joining(", "));
      throw new VenulaException(
          folder
              + ": not a data set in a known layout ("
              + known
              + "); put photos in images/ and their labels, named alike, in labels/");
    } catch (Faults found) {
      throw new Faults(
          Stream.concat(found.all.stream(), faultsOf(found.unchecked).stream()).toList(),
          List.of());
    }
  }

  @Override
  public void check(List<Sample> samples) {
    List<String> faults = faultsOf(samples);
    if (!faults.isEmpty()) {
      throw new Faults(faults, List.of());
    }
  }

  private List<String> faultsOf(List<Sample> samples) {
    return samples.parallelStream()
        .flatMap(sample -> new SampleCheck(images).faultsOf(sample).stream())
        .toList();
  }
}
