/** Training runs, and the plug-ins that a recipe names. */
@Export
@Version("1.0.0")
@NullMarked
package dev.venula.api.train;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
