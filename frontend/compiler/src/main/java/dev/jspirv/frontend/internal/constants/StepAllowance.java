package dev.jspirv.frontend.internal.constants;

/**
 * The steps that all the initialisers behind one kernel may take together. Once they are spent,
 * short initialisers are still followed, so that a slow class does not hide the lambdas of the
 * others.
 */
final class StepAllowance {
  private static final long ALWAYS_ALLOWED = 5_000;

  private final long total;
  private final long each;
  private long spent;

  StepAllowance(long total, long each) {
    this.total = total;
    this.each = each;
  }

  /** The steps that the next initialiser may take. */
  long next() {
    return Math.clamp(total - spent, ALWAYS_ALLOWED, each);
  }

  void spend(long steps) {
    spent += steps;
  }

  void renew() {
    spent = 0;
  }
}
