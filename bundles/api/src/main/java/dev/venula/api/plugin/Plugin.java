package dev.venula.api.plugin;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * What all plug-ins share. A plug-in is a service with a {@link PluginId}, registered under one of
 * this type's subtypes. It is called from several threads at once, so it keeps no state between
 * calls.
 */
@ConsumerType
public interface Plugin {
  /** Every setting that this plug-in reads, with its default. Any other key is refused. */
  default Settings defaults() {
    return Settings.NONE;
  }
}
