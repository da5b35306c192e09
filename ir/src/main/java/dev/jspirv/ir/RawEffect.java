package dev.jspirv.ir;

/**
 * What a {@link RawInstruction} does. The IR knows nothing else about it: the passes, the analysis
 * of uniformity and the decorations that follow from use all rely on these.
 */
public enum RawEffect {
  /**
   * None of the others: the result depends on the operands alone, so it may be reused or dropped.
   */
  PURE,
  /** It reads through its pointers and images. It is never reused, but is dropped if unused. */
  READS,
  /** It writes through all its pointers and images. It is always kept. */
  WRITES,
  /** It does something else that must happen, in its place: it prints, waits or reads a clock. */
  SIDE_EFFECT,
  /**
   * Its result may differ between invocations that give it the same operands, as that of an atomic
   * or a subgroup operation does. It is never reused, but is dropped if unused.
   */
  VARIES,
  /** All invocations of a workgroup, or of a draw, must reach it together. It is never reused. */
  NEEDS_UNIFORM_CONTROL,
  /** All invocations of a subgroup must reach it together. It is never reused. */
  NEEDS_UNIFORM_SUBGROUP
}
