/**
 * The engine on ND4J, DL4J's array library. It shares no arithmetic with the other engines, and so
 * checks them.
 *
 * <p>It calls ND4J's native operators and their gradients directly. SameDiff would call the same
 * ones, but prints to standard output whenever it differentiates, and frees memory only when the
 * garbage collector runs.
 */
@NullMarked
package dev.venula.engine.dl4j;

import org.jspecify.annotations.NullMarked;
