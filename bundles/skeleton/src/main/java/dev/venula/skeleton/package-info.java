/** The centre lines of a mask, which metrics and measurements share. */
@Export
@Version("1.0.0")
@NullMarked
package dev.venula.skeleton;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
