/** The measuring service and the built-in measurements. */
@NullMarked
package dev.venula.measure;

import org.jspecify.annotations.NullMarked;
