/** Starts Felix on an installation's feature folders. */
@NullMarked
package dev.venula.launcher;

import org.jspecify.annotations.NullMarked;
