/** The trainer: recipes, sampling, the loop, validation and checkpoints, above any engine. */
@NullMarked
package dev.venula.training;

import org.jspecify.annotations.NullMarked;
