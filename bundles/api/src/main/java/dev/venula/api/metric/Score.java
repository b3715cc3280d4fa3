package dev.venula.api.metric;

import java.util.Optional;

/**
 * One metric's score of one image.
 *
 * @param metric the plug-in's id
 * @param problem how the plug-in failed, if it did; the value is then NaN
 */
public record Score(String metric, Region region, double value, Optional<String> problem) {}
