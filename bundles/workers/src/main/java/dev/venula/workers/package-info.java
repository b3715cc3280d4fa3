/** The threads that training and scoring spread their work over. */
@Export
@Version("1.0.0")
@NullMarked
package dev.venula.workers;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
