package dev.venula.api.model;

import java.util.Optional;

/**
 * A snapshot of one installed model.
 *
 * @param origin the bundle or file that holds it
 * @param problem why it cannot be used, such as a missing preprocessing step; empty if it can
 */
public record ModelInfo(String id, String origin, Optional<String> problem) {}
