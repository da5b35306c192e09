package dev.jspirv.cli.amber;

import java.util.List;

/** A script asks for something that AmberScript has and this runner lacks, so it is skipped. */
final class NotRunnable extends RuntimeException {
  private static final long serialVersionUID = 1;

  NotRunnable(String what, int line) {
    super(what + " (line " + line + "), which jspirv amber lacks", null, false, false);
  }

  Verdict verdict() {
    return new Verdict.Unsupported(List.of(String.valueOf(getMessage())));
  }
}
