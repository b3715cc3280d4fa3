/** From a photo to a network's input, and from its output back to the photo's pixels. */
@Export
@Version("1.0.0")
@NullMarked
package dev.venula.api.preprocess;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
