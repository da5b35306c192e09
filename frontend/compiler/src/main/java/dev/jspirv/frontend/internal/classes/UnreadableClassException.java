package dev.jspirv.frontend.internal.classes;

/** A class or member that is missing, or a class file that is damaged. */
public sealed class UnreadableClassException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UnreadableClassException(String message) {
    super(message);
  }

  public UnreadableClassException(String message, Throwable cause) {
    super(message, cause);
  }

  /** A call that JVMs do not all link to the same method. */
  public static final class Disputed extends UnreadableClassException {
    private static final long serialVersionUID = 1;

    public Disputed(String message) {
      super(message);
    }
  }
}
