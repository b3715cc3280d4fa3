/** Tracks plug-in services and leases them to callers. */
@NullMarked
package dev.venula.registry;

import org.jspecify.annotations.NullMarked;
