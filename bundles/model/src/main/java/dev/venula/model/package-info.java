/** Models as ONNX files, and the catalogue of those that bundles and folders offer. */
@NullMarked
package dev.venula.model;

import org.jspecify.annotations.NullMarked;
