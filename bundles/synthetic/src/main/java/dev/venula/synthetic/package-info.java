/** A drawn fundus whose vessels are known, for demonstrations and tests. */
@Export
@Version("1.0.0")
@NullMarked
package dev.venula.synthetic;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
