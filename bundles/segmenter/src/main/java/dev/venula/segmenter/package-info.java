/** The way of a photo: field, preprocessing, network, threshold. */
@NullMarked
package dev.venula.segmenter;

import org.jspecify.annotations.NullMarked;
