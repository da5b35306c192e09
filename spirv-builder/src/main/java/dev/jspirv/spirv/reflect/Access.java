package dev.jspirv.spirv.reflect;

/** What may be done, or is done, to the contents of a resource. */
public enum Access {
  /** The contents are not touched, though the length or size may be asked for. */
  NONE,
  /** The contents are only read. */
  READ,
  /** The contents are only written. */
  WRITE,
  /** The contents are read and written. */
  READ_WRITE;

  /** The access that reads and writes as given. */
  public static Access of(boolean reads, boolean writes) {
    if (reads) return writes ? READ_WRITE : READ;
    return writes ? WRITE : NONE;
  }

  /** Whether this includes reading. */
  public boolean reads() {
    return this == READ || this == READ_WRITE;
  }

  /** Whether this includes writing. */
  public boolean writes() {
    return this == WRITE || this == READ_WRITE;
  }

  /** The access that includes both this and {@code other}. */
  public Access union(Access other) {
    return of(reads() || other.reads(), writes() || other.writes());
  }
}
