/**
 * The cuda engine. cuDNN convolves; everything else is a small kernel in this package's {@code .cu}
 * files, compiled by NVRTC for the card at hand.
 */
@NullMarked
package dev.venula.engine.cuda;

import org.jspecify.annotations.NullMarked;
