package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Intrinsic;

/** Tells the compiler what it cannot work out. On the JVM these change no result. */
public final class Hints {
  private Hints() {}

  /** Asks that the innermost loop around this call be unrolled. Put it first in the body. */
  @Intrinsic
  public static void unroll() {
    // The JVM decides for itself.
  }

  /**
   * Returns {@code condition}, and promises that it is the same throughout the workgroup, so that a
   * barrier may depend on it. The checker reports a barrier that diverges after all.
   */
  @Intrinsic
  public static boolean uniform(boolean condition) {
    return condition;
  }

  /** Returns {@code value}, and promises that it is the same throughout the workgroup. */
  @Intrinsic
  public static int uniform(int value) {
    return value;
  }
}
