package dev.venula.api.data;

import java.nio.file.Path;
import java.util.Optional;

/**
 * The files of one labelled photo.
 *
 * @param subject the same for photos of one person, so that a split can keep them together
 * @param label the first observer's vessels
 * @param secondLabel the second observer's, if the set has them
 * @param field the set's own mask of the field of view, if it has one
 */
public record Sample(
    String name,
    String subject,
    Path photo,
    Path label,
    Optional<Path> secondLabel,
    Optional<Path> field) {}
