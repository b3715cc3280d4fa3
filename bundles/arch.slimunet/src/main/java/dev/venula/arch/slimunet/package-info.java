/** Slim U-Net, Venula's own architecture. */
@NullMarked
package dev.venula.arch.slimunet;

import org.jspecify.annotations.NullMarked;
