/** Engines, which run networks forwards and backwards and do nothing else. */
@Export
@Version("1.0.0")
@NullMarked
package dev.venula.api.engine;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
