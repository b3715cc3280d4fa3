/** Networks as data: immutable graphs of operations, and their weights. */
@Export
@Version("1.0.0")
@NullMarked
package dev.venula.api.network;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
