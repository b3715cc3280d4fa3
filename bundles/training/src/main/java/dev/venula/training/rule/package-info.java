/** The built-in losses and optimisers, which compute the formulas of the API's step rule. */
@NullMarked
package dev.venula.training.rule;

import org.jspecify.annotations.NullMarked;
