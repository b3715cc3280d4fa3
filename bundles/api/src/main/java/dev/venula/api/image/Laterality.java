package dev.venula.api.image;

/** Which of a person's eyes a photo shows. */
public enum Laterality {
  LEFT,
  RIGHT
}
