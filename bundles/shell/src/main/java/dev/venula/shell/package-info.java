/** Gogo commands, in the scope {@code venula}. */
@NullMarked
package dev.venula.shell;

import org.jspecify.annotations.NullMarked;
