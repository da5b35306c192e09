package dev.jspirv.ir;

/** The optional rewrites, for {@link Verified#run}. None changes what a program computes. */
public enum Optimization {
  /**
   * Replaces calls in entry points by the bodies of their functions, up to 100,000 operations and
   * 200 levels of calls and constructs.
   */
  INLINE,
  /**
   * Splits struct and array variables into one variable for each part. An array stays whole if it
   * is indexed at run time or has more than 64 elements, and so does a part whose pointer is passed
   * to a function: {@link #INLINE} first.
   */
  SPLIT_VARIABLES,
  /**
   * Replaces the variables that are only loaded and stored whole by the values that they hold.
   * Where paths meet, lowering then writes OpPhi. Run {@link #SPLIT_VARIABLES} first.
   */
  PROMOTE_VARIABLES,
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
