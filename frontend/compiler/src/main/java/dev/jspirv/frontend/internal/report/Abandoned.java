package dev.jspirv.frontend.internal.report;

/** Ends the whole translation, with the refusals so far. */
public final class Abandoned extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Abandoned() {
    super(null, null, false, false);
  }
}
