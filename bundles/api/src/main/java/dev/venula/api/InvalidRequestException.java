package dev.venula.api;

/** The request is at fault, rather than its data: an unknown id, say, or a setting out of range. */
public final class InvalidRequestException extends VenulaException {
  private static final long serialVersionUID = 1;

  public InvalidRequestException(String message) {
    super(message);
  }
}
