/** Safe writing of files, for every bundle that saves one. */
@Export
@Version("1.0.0")
@NullMarked
package dev.venula.files;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
