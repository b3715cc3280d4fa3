package dev.venula.engine.plan;

/** Where one batch norm's parameters start in the network's weights. */
public record Normalisation(int channels, int scale, int bias, int mean, int variance) {}
