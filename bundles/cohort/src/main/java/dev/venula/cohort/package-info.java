/** Runs a {@link dev.venula.cohort.Job} over many files, into one folder of results. */
@Export
@Version("1.0.0")
@NullMarked
package dev.venula.cohort;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
