package dev.venula.registry;

import dev.venula.api.plugin.Plugin;
import java.util.Optional;

/** Where a plug-in comes from. */
interface Source {
  /** The symbolic name and version of its bundle. */
  String bundle();

  /** Whether its bundle is not one of Venula's own. */
  boolean isThirdParty();

  /** Activates the plug-in; empty if that fails. */
  Optional<Plugin> start();

  /** Lets go of what {@link #start} gave. */
  void stop();

  /** Whether its bundle has been uninstalled, rather than stopped for an update. */
  boolean isUninstalled();
}
