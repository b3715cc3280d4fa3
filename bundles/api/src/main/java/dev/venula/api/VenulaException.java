package dev.venula.api;

/**
 * A failure that a user can act on. Its message is one line that names the subject and the cause.
 */
public class VenulaException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public VenulaException(String message) {
    super(message);
  }

  public VenulaException(String message, Throwable cause) {
    super(message, cause);
  }
}
