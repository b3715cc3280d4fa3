package dev.venula.cohort;

import java.util.Map;

/** What a job made of one input, before any of it is written. */
record Result(Row row, Map<Output, byte[]> files) {}
