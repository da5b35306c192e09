package dev.jspirv.ir;

/** The storage class of a pointer: where its memory lives, and who shares it. */
public enum Storage {
  /**
   * Of a pointer parameter alone: whatever storage class each call's argument has, as with a
   * pointer in C. A function that writes through it takes only writable memory.
   */
  ANY,
  /** A variable of one call of one invocation. */
  FUNCTION,
  /** A global variable of one invocation. */
  PRIVATE,
  /** Memory that a workgroup shares. */
  WORKGROUP,
  /** A buffer that kernels and the host read and write. */
  STORAGE_BUFFER,
  /** Buffers that are reached by their device addresses: see {@link AddressedMemory}. */
  PHYSICAL,
  /** A read-only uniform buffer. */
  UNIFORM,
  /** Images and samplers. */
  UNIFORM_CONSTANT,
  /** What a stage is given, read-only: built-ins, attributes and varyings. */
  INPUT,
  /** Read-only parameters recorded with a dispatch. */
  PUSH_CONSTANT,
  /** What a vertex or a fragment passes on. It starts undefined. */
  OUTPUT;

  /** Whether a store through a pointer of this class can be allowed. */
  public boolean isWritable() {
    return this == ANY
        || this == FUNCTION
        || this == PRIVATE
        || this == WORKGROUP
        || this == STORAGE_BUFFER
        || this == PHYSICAL
        || this == OUTPUT;
  }
}
