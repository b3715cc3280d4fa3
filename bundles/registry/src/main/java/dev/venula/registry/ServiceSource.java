package dev.venula.registry;

import dev.venula.api.plugin.Plugin;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.PluginVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;

/** A plug-in that is an OSGi service. */
record ServiceSource(BundleContext context, ServiceReference<?> reference, Bundle provider)
    implements Source {
  /** An entry for each plug-in type that the service is registered under. */
  List<Entry> entries() {
    String id = String.valueOf(reference.getProperty(PluginId.PROPERTY));
    int version = number(PluginVersion.PROPERTY, 1);
    int ranking = number(Constants.SERVICE_RANKING, 0);
    List<Entry> entries = new ArrayList<>();
    for (String name : (String[]) reference.getProperty(Constants.OBJECTCLASS)) {
      pluginType(name).ifPresent(type -> entries.add(new Entry(type, id, version, ranking, this)));
    }
    return entries;
  }

  @Override
  public String bundle() {
    return provider.getSymbolicName() + " " + provider.getVersion();
  }

  @Override
  public boolean isThirdParty() {
    return !String.valueOf(provider.getSymbolicName()).startsWith("dev.venula.");
  }

  @Override
  public Optional<Plugin> start() {
    return Optional.ofNullable((Plugin) context.getService(reference));
  }

  @Override
  public void stop() {
    context.ungetService(reference);
  }

  @Override
  public boolean isUninstalled() {
    return provider.getState() == Bundle.UNINSTALLED;
  }

  private int number(String property, int absent) {
    return reference.getProperty(property) instanceof Integer value ? value : absent;
  }

  /** Empty for any other type, which includes a plug-in type of another copy of the API. */
  private Optional<Class<? extends Plugin>> pluginType(String name) {
    try {
      Class<?> type = provider.loadClass(name);
      return Plugin.class.isAssignableFrom(type)
          ? Optional.of(type.asSubclass(Plugin.class))
          : Optional.empty();
    } catch (ClassNotFoundException e) {
      return Optional.empty();
    }
  }
}
