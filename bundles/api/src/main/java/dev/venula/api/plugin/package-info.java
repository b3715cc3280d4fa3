/** How plug-ins are named, configured, found and held while in use. */
@Export
@Version("1.0.0")
@NullMarked
package dev.venula.api.plugin;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
