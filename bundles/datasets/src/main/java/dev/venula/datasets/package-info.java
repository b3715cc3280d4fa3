/** The layouts of labelled photos on disk. */
@NullMarked
package dev.venula.datasets;

import org.jspecify.annotations.NullMarked;
