package dev.venula.registry;

import static org.osgi.service.component.annotations.ReferenceCardinality.MULTIPLE;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;

import dev.venula.api.engine.Engines;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Plugins;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.AnyService;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Modified;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.osgi.service.metatype.annotations.Designate;
import org.osgi.service.metatype.annotations.ObjectClassDefinition;

/** The registry, filled with every service that has a {@link PluginId}, whatever its type. */
@Component(
    service = {Plugins.class, Engines.class},
    immediate = true,
    configurationPid = "dev.venula.plugins")
@Designate(ocd = RegistryComponent.Config.class)
public final class RegistryComponent extends Registry {
  private static final Duration LEASES = Duration.ofSeconds(20);
  private static final Duration UPDATE = Duration.ofSeconds(5);
  private static final Duration START_UP = Duration.ofSeconds(1);

  private final BundleContext context;
  private final Map<ServiceReference<?>, List<Entry>> entries = new ConcurrentHashMap<>();
  private final ScheduledExecutorService clock =
      Executors.newSingleThreadScheduledExecutor(work -> Watchdog.daemon(work, "venula-watchdog"));

  @ObjectClassDefinition(name = "Venula plug-ins")
  @interface Config {
    @AttributeDefinition(
        name = "Time limit",
        description = "Seconds after which a call to a plug-in is taken to hang.",
        min = "1")
    int timeout() default 60;
  }

  @Activate
  public RegistryComponent(BundleContext context, Config config) {
    super(new Patience(LEASES, UPDATE, START_UP, timeout(config)));
    this.context = context;
    long tick = Watchdog.TICK.toMillis();
    Future<?> unused = clock.scheduleWithFixedDelay(this::tick, tick, tick, TimeUnit.MILLISECONDS);
  }

  @Modified
  void configure(Config config) {
    watchdog.limit(timeout(config));
  }

  @Deactivate
  void deactivate() {
    clock.shutdownNow();
  }

  @Reference(
      service = AnyService.class,
      target = "(" + PluginId.PROPERTY + "=*)",
      cardinality = MULTIPLE,
      policy = DYNAMIC)
  void addPlugin(ServiceReference<?> reference) {
    Bundle provider = reference.getBundle();
    if (provider != null) {
      List<Entry> added = new ServiceSource(context, reference, provider).entries();
      entries.put(reference, added);
      added.forEach(roster::add);
    }
  }

  /** Runs on the thread that stops the plug-in's bundle, which therefore waits for its leases. */
  void removePlugin(ServiceReference<?> reference) {
    List<Entry> removed = entries.remove(reference);
    if (removed != null) {
      removed.forEach(roster::remove);
    }
  }

  private void tick() {
    watchdog.tick();
    roster.forgetTheGone();
  }

  private static Duration timeout(Config config) {
    return Duration.ofSeconds(Math.max(1, config.timeout()));
  }
}
