/**
 * Times Venula and its peers in turn, on the same weights and number of threads, and prints the
 * ratios.
 */
@NullMarked
package dev.venula.benchmark;

import org.jspecify.annotations.NullMarked;
