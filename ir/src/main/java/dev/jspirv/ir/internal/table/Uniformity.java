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
  /** All invocations must reach it together. */
  NEEDS_UNIFORM_CONTROL,
  /** What it stores may differ if an operand or its control may. */
  TAINTS_MEMORY,
  /** The summary of the callee decides. */
  FOLLOWS_CALLEE,
  /** The control of its regions may differ if its operand may. */
  BRANCHES,
  /** The control of all that it jumps over may differ if its own may. */
  SKIPS_CODE
}
