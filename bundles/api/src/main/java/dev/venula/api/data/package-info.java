/** Labelled photos, as data sets lay them out on disk. */
@Export
@Version("1.0.0")
@NullMarked
package dev.venula.api.data;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
