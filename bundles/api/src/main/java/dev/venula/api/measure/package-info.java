/** Numbers that describe the vessels in a mask: their density, calibre, tortuosity and more. */
@Export
@Version("1.0.0")
@NullMarked
package dev.venula.api.measure;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
