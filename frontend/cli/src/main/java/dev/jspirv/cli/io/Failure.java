package dev.jspirv.cli.io;

/** A fault of the user's, told in one message and an exit status, with no stack trace. */
public final class Failure extends RuntimeException {
  public static final int BAD_INPUT = 1;
  public static final int BAD_USAGE = 2;

  private static final long serialVersionUID = 1L;

  private final int status;
  private final String text;

  private Failure(int status, String text) {
    super(text);
    this.status = status;
    this.text = text;
  }

  /** A fault in a file or a kernel. */
  public static Failure input(String message) {
    return new Failure(BAD_INPUT, message);
  }

  /** A fault in the command line. */
  public static Failure usage(String message) {
    return new Failure(BAD_USAGE, message);
  }

  /** The same fault, said of a file, line or argument. */
  public Failure at(Object place) {
    return new Failure(status, place + ": " + text);
  }

  public int status() {
    return status;
  }

  @Override
  public String getMessage() {
    return text;
  }
}
