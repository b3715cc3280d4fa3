package dev.venula.measure.trace;

import dev.venula.api.measure.Point;

/**
 * A cut across a vessel.
 *
 * @param clean whether it met no other vessel, so that its width is this one's
 */
record Section(Point centre, double width, boolean clean) {}
