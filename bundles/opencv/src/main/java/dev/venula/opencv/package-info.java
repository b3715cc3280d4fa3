/** OpenCV's native library, and the way in and out of its memory. */
@NullMarked
package dev.venula.opencv;

import org.jspecify.annotations.NullMarked;
