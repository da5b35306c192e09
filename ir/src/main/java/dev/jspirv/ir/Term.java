package dev.jspirv.ir;

/** What a function can be passed: a value or a pointer. */
public sealed interface Term permits Value, Pointer {
  /** The type of the value, or of what the pointer points to. */
  Type type();

  /** That type, and whether this is a value or a pointer of which storage class. */
  SpirvType spirvType();
}
