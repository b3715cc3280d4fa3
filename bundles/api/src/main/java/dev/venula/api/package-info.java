/** The failures that every Venula service may report. */
@Export
@Version("1.0.0")
@NullMarked
package dev.venula.api;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
