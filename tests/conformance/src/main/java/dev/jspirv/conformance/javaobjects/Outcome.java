package dev.jspirv.conformance.javaobjects;

import java.io.Serializable;

/**
 * What came of one program.
 *
 * @param reason the same for programs that probably share a cause
 */
record Outcome(Status status, String reason, String detail) implements Serializable {
  static final Outcome RIGHT = new Outcome(Status.RIGHT, "", "");

  /** From the best to the worst. */
  enum Status {
    RIGHT("compiled and right"),
    REFUSED("refused"),
    /** The JVM's own results depend on what ran before, and the kernel gave one of them. */
    ORDER_DEPENDENT("right for some order of initialisation"),
    /** The source did not compile, or the JVM could not run it, so nothing was tested. */
    UNUSABLE("unusable"),
    NEWLY_REFUSED("refused, though the baseline is right"),
    OVER_BUDGET("over the budget"),
    CRASHED("crashed"),
    WRONG("wrong");

    private final String description;

    Status(String description) {
      this.description = description;
    }

    boolean isFailure() {
      return compareTo(UNUSABLE) > 0;
    }

    @Override
    public String toString() {
      return description;
    }
  }

  /** An outcome whose reason is the first line of a message, without its names and numbers. */
  static Outcome saying(Status status, String message) {
    String gist =
        message.lines().findFirst().orElse("").replaceAll("[\\w$%.]*\\d[\\w$.]*|Main\\.\\w+", "#");
    return new Outcome(status, gist.substring(0, Math.min(gist.length(), 110)), message);
  }

  Outcome worse(Outcome other) {
    return other.status.compareTo(status) > 0 ? other : this;
  }

  Outcome noting(String circumstance) {
    return new Outcome(status, reason, circumstance + ": " + detail);
  }

  String kind() {
    return reason.isEmpty() ? status.toString() : status + ": " + reason;
  }
}
