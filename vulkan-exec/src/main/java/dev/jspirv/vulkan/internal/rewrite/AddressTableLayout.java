package dev.jspirv.vulkan.internal.rewrite;

/**
 * Where things are in the table of open buffers that {@link GuardAddresses} searches. These are
 * offsets in bytes, and each field has 64 bits.
 */
public final class AddressTableLayout {
  public static final int FAULT_ADDRESS = 0;
  public static final int FAULT_BYTES = 8;

  /** Where a wild access goes instead. */
  public static final int SINK = 256;

  public static final int SINK_BYTES = 1 << 20;
  public static final int COUNT = SINK + SINK_BYTES;
  public static final int RANGES = COUNT + 8;

  /** A range is its start, then its end. */
  public static final int END = 8;

  public static final int RANGE_BYTES = 16;

  private AddressTableLayout() {}
}
