package dev.venula.api.metric;

/**
 * One metric's score of one image.
 *
 * @param metric the plug-in's id
 */
public record Score(String metric, Region region, double value) {}
