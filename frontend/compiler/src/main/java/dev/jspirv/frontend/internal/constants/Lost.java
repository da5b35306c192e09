package dev.jspirv.frontend.internal.constants;

import org.jspecify.annotations.Nullable;

/** An evaluation cannot go on: the code throws, or it is not known which way it would go. */
final class Lost extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String why;
  private final @Nullable String error;

  Lost(String why) {
    this(why, null);
  }

  Lost(String why, @Nullable String error) {
    super(why, null, false, false);
    this.why = why;
    this.error = error;
  }

  /** Completes "...because". */
  String why() {
    return why;
  }

  /** The class of the error with which the initialiser is sure to fail, if it is. */
  @Nullable String error() {
    return error;
  }
}
