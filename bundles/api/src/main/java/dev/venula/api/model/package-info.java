/** Trained models, their files, and the catalogue of those installed. */
@Export
@Version("1.0.0")
@NullMarked
package dev.venula.api.model;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
