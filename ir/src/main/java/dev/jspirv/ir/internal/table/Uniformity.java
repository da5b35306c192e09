package dev.jspirv.ir.internal.table;

/** An operation's part in deciding what may differ between the invocations of a workgroup. */
public enum Uniformity {
  /** The result may differ if an operand may, or the memory that is read. */
  FOLLOWS_OPERANDS,
  /** There is no result, or one that never differs. */
  UNIFORM,
  /** The result differs in every invocation, as that of an atomic does. */
  PER_INVOCATION,
  /** The result may differ between subgroups at least. */
  PER_SUBGROUP,
  /** All invocations must reach it together. Its result follows its operands. */
  NEEDS_UNIFORM_CONTROL,
  /**
   * A whole subgroup must reach it together and, if it takes a path, agree on its integer operands.
   * Its result follows its operands.
   */
  NEEDS_UNIFORM_SUBGROUP,
  /** What it stores may differ if an operand or its control may. */
  TAINTS_MEMORY,
  /** The effects that were declared for a raw instruction decide. */
  DECLARED,
  /** The summary of the callee decides. */
  FOLLOWS_CALLEE,
  /** The control of its regions may differ if its operand may. */
  BRANCHES,
  /** The control of all that it jumps over may differ if its own may. */
  SKIPS_CODE;

  /** Whether it is a fault for only some of a group of invocations to reach the operation. */
  public boolean needsUniformControl() {
    return this == NEEDS_UNIFORM_CONTROL || this == NEEDS_UNIFORM_SUBGROUP;
  }
}
