package dev.jspirv.spirv.internal.abi;

/**
 * What a kernel must know of a {@code ByteBuffer} or a {@code MemorySegment} besides its bytes:
 * "Buffers and segments" in docs/abi.md. It travels in the top bits of the length.
 */
public final class MemoryForm {
  /** The bits of the length, below the form. */
  public static final int LENGTH_BITS = 48;

  /**
   * The strictest alignment that a form can tell. Its low bits are the host's address modulo this.
   */
  public static final int MAX_ALIGNMENT = 1 << 8;

  /** Where the size of the elements lies, for a segment over a Java array. */
  public static final int ELEMENT_SHIFT = 8;

  public static final int ELEMENT_MASK = 0xF;

  public static final int BIG_ENDIAN = 1 << 12;

  private MemoryForm() {}

  /** A length together with its form. */
  public static long pack(long bytes, int form) {
    return bytes | (long) form << LENGTH_BITS;
  }
}
