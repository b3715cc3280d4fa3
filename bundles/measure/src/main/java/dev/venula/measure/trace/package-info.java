/** From a mask to vessel segments with sub-pixel centre lines. Lengths are in pixels. */
@NullMarked
package dev.venula.measure.trace;

import org.jspecify.annotations.NullMarked;
