/**
 * Photos and masks, and how they are read and written. Pixels run in rows from the top left. Images
 * are too large to copy at each call, so they share their arrays: nobody changes an array that they
 * have handed over or been handed.
 */
@Export
@Version("1.0.0")
@NullMarked
package dev.venula.api.image;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
