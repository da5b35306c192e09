package dev.jspirv.ir;

/** What an expression or a function gives: nothing, a value, or a pointer. */
public sealed interface SpirvType {
  /** Nothing: the result of a procedure. */
  record Empty() implements SpirvType {}

  /** A value of a type. */
  record Value(Type type) implements SpirvType {}

  /** A pointer to a type, in a storage class. */
  record Pointer(Type type, Storage storage) implements SpirvType {}
}
