package dev.venula.segmenter;

import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.VenulaException;
import dev.venula.api.engine.Engine;
import dev.venula.api.model.Models;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Lease;
import dev.venula.api.plugin.Plugins;
import dev.venula.api.segment.Selection;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Modified;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.osgi.service.metatype.annotations.Designate;
import org.osgi.service.metatype.annotations.ObjectClassDefinition;

/**
 * The active model and engine: as configured, until somebody switches them. It is immediate and its
 * references are optional, so that no other bundle's update can undo a switch.
 */
@Component(immediate = true, configurationPid = "dev.venula.segmenter")
@Designate(ocd = ActiveSelection.Config.class)
public final class ActiveSelection implements Selection {
  @Reference(cardinality = OPTIONAL)
  volatile @Nullable Models models;

  @Reference(cardinality = OPTIONAL)
  volatile @Nullable Plugins plugins;

  private volatile String model;
  private volatile Optional<String> engine;

  @ObjectClassDefinition(name = "Venula segmenter")
  @interface Config {
    @AttributeDefinition(name = "Model", description = "The id of the active model.")
    String model() default "slim-unet";

    @AttributeDefinition(
        name = "Engine",
        description = "The id of the active engine; empty for the best one that works.",
        required = false)
    String engine() default "";
  }

  @Activate
  public ActiveSelection(Config config) {
    configure(config);
  }

  @Modified
  void configure(Config config) {
    model = config.model().strip();
    engine = Optional.of(config.engine().strip()).filter(id -> !id.isEmpty());
  }

  @Override
  public String model() {
    return model;
  }

  @Override
  public Optional<String> engine() {
    return engine;
  }

  @Override
  public void useModel(String id) {
    model = running(models).get(id).id();
  }

  @Override
  public void useEngine(Optional<String> id) {
    if (id.isPresent()) {
      try (Lease<Engine> lease = running(plugins).lease(Engine.class, Choice.of(id.get()))) {
        Optional<String> reason = lease.call(Engine::whyUnavailable);
        if (reason.isPresent()) {
          throw new InvalidRequestException(
              "engine " + id.get() + " cannot be used: " + reason.get());
        }
      }
    }
    engine = id;
  }

  private static <T> T running(@Nullable T service) {
    if (service == null) {
      throw new VenulaException("a bundle of the 'segment' feature is not running");
    }
    return service;
  }
}
