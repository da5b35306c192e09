package dev.jspirv.frontend.internal.classes;

/** A class or member that is missing, or a class file that is damaged. */
public final class UnreadableClassException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UnreadableClassException(String message) {
    super(message);
  }

  public UnreadableClassException(String message, Throwable cause) {
    super(message, cause);
  }
}
