/**
 * Turns a network into calls of a few {@link Kernels}, forward and backward. Fusion, memory reuse
 * and differentiation live here, so that the engines built on it differ in kernels only. It is not
 * part of Venula's public API.
 */
@Export
@Version("1.0.0")
@NullMarked
package dev.venula.engine.plan;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
