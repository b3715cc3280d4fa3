/** The field of view, scaling by it, and the steps that lead to a network's input. */
@NullMarked
package dev.venula.preprocess;

import org.jspecify.annotations.NullMarked;
