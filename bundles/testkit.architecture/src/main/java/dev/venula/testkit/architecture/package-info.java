/** The contract for architectures. It is apart from the others, as the engines' tests use those. */
@NullMarked
package dev.venula.testkit.architecture;

import org.jspecify.annotations.NullMarked;
