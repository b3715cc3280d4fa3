/** G-Net Light, a small encoder and decoder of inception blocks. */
@NullMarked
package dev.venula.arch.gnetlight;

import org.jspecify.annotations.NullMarked;
