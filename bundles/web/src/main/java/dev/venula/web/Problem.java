package dev.venula.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.VenulaException;
import java.util.Map;
import java.util.concurrent.CancellationException;

/** A request's failure, with its HTTP status. */
final class Problem extends VenulaException {
  private static final long serialVersionUID = 1;

  /** The statuses of failures, with the titles that RFC 9110 gives them. */
  enum Status {
    BAD_REQUEST(400, "Bad Request"),
    UNAUTHORISED(401, "Unauthorized"),
    FORBIDDEN(403, "Forbidden"),
    NOT_FOUND(404, "Not Found"),
    WRONG_METHOD(405, "Method Not Allowed"),
    NOT_ACCEPTABLE(406, "Not Acceptable"),
    CONFLICT(409, "Conflict"),
    TOO_LARGE(413, "Content Too Large"),
    WRONG_TYPE(415, "Unsupported Media Type"),
    UNUSABLE(422, "Unprocessable Content"),
    FAILED(500, "Internal Server Error"),
    NOT_INSTALLED(501, "Not Implemented"),
    UNAVAILABLE(503, "Service Unavailable");

    private final int code;
    private final String title;

    Status(int code, String title) {
      this.code = code;
      this.title = title;
    }

    Problem because(String detail) {
      return new Problem(this, detail);
    }
  }

  /** The body that RFC 9457 defines. */
  record Body(int status, String title, String detail) {}

  private final Status status;

  private Problem(Status status, String detail) {
    super(detail);
    this.status = status;
  }

  static Problem of(Throwable failure) {
    String detail = String.valueOf(failure.getMessage());
    if (failure instanceof Problem problem) {
      return problem;
    } else if (failure instanceof InvalidRequestException) {
      return Status.BAD_REQUEST.because(detail);
    } else if (failure instanceof VenulaException) {
      return Status.UNUSABLE.because(detail);
    } else if (failure instanceof CancellationException) {
      return Status.UNAVAILABLE.because("the server is stopping");
    } else if (failure instanceof OutOfMemoryError) {
      return Status.UNAVAILABLE.because("the server is out of memory");
    }
    return Status.FAILED.because("unexpected failure: " + failure);
  }

  Reply reply() {
    Body body = new Body(status.code, status.title, String.valueOf(getMessage()));
    Reply reply =
        new Reply(
            status.code, "application/problem+json", Json.write(body).getBytes(UTF_8), Map.of());
    return switch (status) {
      case UNAUTHORISED -> reply.with("WWW-Authenticate", "Bearer");
      case UNAVAILABLE -> reply.with("Retry-After", "1");
      default -> reply;
    };
  }
}
