package dev.jspirv.ir.internal.table;

/** What an operation does besides computing a result from its operands. */
public enum Effect {
  /** It stands for a value or for memory, and is in no region. */
  DECLARES,
  /** It reads the memory that its path names. */
  READS,
  /** It writes the memory that its path names. */
  WRITES,
  /** Its access is atomic, so even a read takes part in ordering. */
  ATOMIC,
  /** Its result depends on which invocations run it together. */
  CONVERGENT,
  /** It orders other accesses, or waits for other invocations. */
  SYNCHRONIZES,
  /** Something outside the program sees it happen. */
  OBSERVED,
  /** It does whatever its callee does. */
  CALLS,
  /** It runs regions. */
  NESTS,
  /** It may run its regions for ever. */
  REPEATS,
  /** It ends its region. */
  JUMPS
}
