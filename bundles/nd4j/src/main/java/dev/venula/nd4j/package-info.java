/** Starts ND4J inside a framework. */
@NullMarked
package dev.venula.nd4j;

import org.jspecify.annotations.NullMarked;
