/**
 * The cpu engine. Kernels work out geometry and share out work; only {@link Loops} touch the
 * numbers that matter for speed.
 */
@NullMarked
package dev.venula.engine.cpu;

import org.jspecify.annotations.NullMarked;
