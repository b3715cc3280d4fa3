package dev.venula.api.metric;

/** Pixels, counted by what the prediction and the label say of them. */
public record Confusion(long hits, long misses, long falseAlarms, long rejections) {}
