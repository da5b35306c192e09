package dev.jspirv.ir;

/** The optional rewrites, for {@link Verified#run}. None changes what a program computes. */
public enum Optimization {
  /**
   * Replaces calls in entry points by the bodies of their functions, up to 100,000 operations and
   * 200 levels of calls and constructs.
   */
  INLINE,
  /**
   * Computes operations on constants, drops identities such as {@code x + 0}, and takes decided
   * branches.
   */
  FOLD_CONSTANTS,
  /**
   * Reuses the result of an equal operation, or of an equal load of a built-in, a uniform or a push
   * constant.
   */
  COMMON_SUBEXPRESSIONS,
  /**
   * Drops operations, variables, branches and functions that have no effect. Resources stay
   * declared.
   */
  DEAD_CODE
}
