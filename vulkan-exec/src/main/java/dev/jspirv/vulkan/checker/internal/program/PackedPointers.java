package dev.jspirv.vulkan.checker.internal.program;

/**
 * A pointer to memory is one long: a variable's number, an index into its descriptors, and a byte
 * offset. A pointer to a variable that lives in registers is the number of a slot.
 */
public final class PackedPointers {
  private static final int OFFSET_BITS = 34;
  private static final int DESCRIPTOR_BITS = 14;

  /** The distance between the elements of an array of descriptors. */
  public static final long DESCRIPTOR_STRIDE = 1L << OFFSET_BITS;

  public static final int MAX_DESCRIPTORS = 1 << DESCRIPTOR_BITS;
  public static final int MAX_VARIABLES = 1 << (Long.SIZE - 1 - OFFSET_BITS - DESCRIPTOR_BITS);

  private PackedPointers() {}

  /** The start of a variable. Number 0 is that of the null pointer. */
  public static long to(int variable) {
    return (long) variable << (OFFSET_BITS + DESCRIPTOR_BITS);
  }

  public static int variable(long pointer) {
    return (int) (pointer >>> (OFFSET_BITS + DESCRIPTOR_BITS));
  }

  public static int descriptor(long pointer) {
    return (int) (pointer >>> OFFSET_BITS) & (MAX_DESCRIPTORS - 1);
  }

  public static long offset(long pointer) {
    return pointer & (DESCRIPTOR_STRIDE - 1);
  }

  /** The start of the buffer, image or variable that a pointer is in. */
  public static long start(long pointer) {
    return pointer & -DESCRIPTOR_STRIDE;
  }
}
