/** The built-in augmentations, which imitate other cameras, light and eyes. */
@NullMarked
package dev.venula.training.augment;

import org.jspecify.annotations.NullMarked;
