/** Image files, decoded by their content. */
@NullMarked
package dev.venula.io;

import org.jspecify.annotations.NullMarked;
