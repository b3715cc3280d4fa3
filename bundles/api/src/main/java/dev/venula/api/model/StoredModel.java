package dev.venula.api.model;

/**
 * A model as read from a file.
 *
 * @param id its id in the catalogue, or its file's name without the extension
 * @param sha256 of the file, in hexadecimal
 */
public record StoredModel(String id, String sha256, Model model) {}
