/** The service that hosts call to find the vessels in a photo. */
@Export
@Version("1.0.0")
@NullMarked
package dev.venula.api.segment;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
