package dev.jspirv.ir.internal.tree;

/**
 * What a node does. A "path" in a node's arguments is a root (a global, a variable or a pointer
 * parameter) and its indices; it comes first, and {@link Node#span} is its length.
 */
public enum Kind {
  /** A scalar in {@code bits}, or a composite of its arguments; with no arguments, all zeros. */
  CONSTANT,
  /** Its detail is a {@link Specialization}. */
  SPEC_CONSTANT,
  /** Its detail is a {@link Global}. */
  GLOBAL,
  PARAMETER,
  /** Its detail is the storage class. */
  POINTER_PARAMETER,
  /** Listed by its routine, in no region. */
  VARIABLE,
  /** Exists only until its graph is structured. */
  BLOCK_PARAMETER,
  /** Its detail is the operation; {@code bits} is 1 where contraction is forbidden. */
  OPERATION,
  /**
   * Between numbers, but never between integers of one width; {@code bits} is as for an operation.
   */
  CONVERT,
  BITCAST,
  CONSTRUCT,
  /** Of a composite and an index. */
  EXTRACT,
  /** Of a composite, an index and a part. */
  INSERT,
  /** Its detail lists the components. */
  SWIZZLE,
  ASSUME_UNIFORM,
  WORKGROUP_SIZE,
  LOAD,
  ARRAY_LENGTH,
  IMAGE_READ,
  IMAGE_SIZE,
  IMAGE_FETCH,
  /** Of an image, its sampler unless combined, coordinates and a level. */
  IMAGE_SAMPLE,
  /** Its detail is a {@link Collective}. */
  SUBGROUP,
  STORE,
  /** Its detail is an {@link AtomicAccess}. */
  ATOMIC,
  IMAGE_WRITE,
  /** Its detail is a {@link Barrier}. */
  BARRIER,
  /** Its detail is a {@link Call}. */
  CALL,
  /** Two regions. */
  IF,
  /** A region for each {@code long[]} of its detail, then the default region. */
  SWITCH,
  /** The body and the continuing region; its detail is the unroll hint. */
  LOOP,
  BLOCK,
  /** Jumps to its target. */
  EXIT,
  RETURN,
  UNREACHABLE;

  /** Whether the result depends on the arguments alone. */
  public boolean isPure() {
    return isBetween(OPERATION, WORKGROUP_SIZE) || this == ARRAY_LENGTH || this == IMAGE_SIZE;
  }

  /** Whether the node can be dropped when its result is not used. */
  public boolean isRemovable() {
    return isBetween(OPERATION, SUBGROUP);
  }

  public boolean isRoot() {
    return this == GLOBAL || this == POINTER_PARAMETER || this == VARIABLE;
  }

  public boolean isTerminator() {
    return isBetween(EXIT, UNREACHABLE);
  }

  public boolean isControl() {
    return isBetween(IF, UNREACHABLE);
  }

  private boolean isBetween(Kind first, Kind last) {
    return compareTo(first) >= 0 && compareTo(last) <= 0;
  }
}
