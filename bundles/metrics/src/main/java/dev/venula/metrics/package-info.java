/** The built-in metrics, and the service that applies every installed one. */
@NullMarked
package dev.venula.metrics;

import org.jspecify.annotations.NullMarked;
