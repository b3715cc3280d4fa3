/** LUVS-Net, a small U-Net with grouped convolutions. */
@NullMarked
package dev.venula.arch.luvsnet;

import org.jspecify.annotations.NullMarked;
