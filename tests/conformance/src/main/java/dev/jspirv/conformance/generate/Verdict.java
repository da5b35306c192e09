package dev.jspirv.conformance.generate;

import java.util.Arrays;
import java.util.stream.Collectors;

/** What came of checking one generated case. */
public sealed interface Verdict {
  /**
   * The case passed.
   *
   * @param compared how many results were compared
   * @param excused how many of them differed in a way that Vulkan permits
   */
  record Passes(int compared, int excused) implements Verdict {}

  /**
   * The case failed.
   *
   * @param kind the same for failures that probably share a cause
   */
  record Fails(String kind, String detail) implements Verdict {
    /** A failure whose kind is the first line of a message, without its names and numbers. */
    public static Fails saying(String stage, String message) {
      String gist = message.lines().findFirst().orElse("").replaceAll("[\\w$%]*\\d[\\w$]*", "#");
      return new Fails(stage + ": " + gist.substring(0, Math.min(gist.length(), 100)), message);
    }

    public static Fails throwing(Throwable thrown) {
      String frames =
          Arrays.stream(thrown.getStackTrace())
              .limit(6)
              .map(frame -> "\n  at " + frame)
              .collect(Collectors.joining());
      return saying(thrown.getClass().getSimpleName(), thrown.getMessage() + frames);
    }

    public boolean isLike(Verdict other) {
      return other instanceof Fails failure && failure.kind.equals(kind);
    }
  }
}
