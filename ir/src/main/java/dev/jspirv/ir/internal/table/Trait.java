package dev.jspirv.ir.internal.table;

/** A fact about an operation that one layer acts on. */
public enum Trait {
  /** It is the memory at the start of a path. */
  ROOT,
  /** Its arguments begin with a path: a root and its indices. */
  TAKES_PATH,
  /** On matrices it is built column by column. */
  BY_COLUMN,
  /** It is cheap and defined for all operands, so it may run where it was not asked for. */
  SPECULATABLE,
  /** A driver may fuse it with another unless it is decorated NoContraction. */
  CONTRACTS,
  /** It can derive a specialization constant, as OpSpecConstantOp. */
  SPECIALIZES,
  /** It works on narrow types that the device can store but cannot compute with. */
  ONLY_MOVES
}
