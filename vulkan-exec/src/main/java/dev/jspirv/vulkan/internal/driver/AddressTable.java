package dev.jspirv.vulkan.internal.driver;

import static dev.jspirv.vulkan.internal.rewrite.AddressTableLayout.COUNT;
import static dev.jspirv.vulkan.internal.rewrite.AddressTableLayout.FAULT_ADDRESS;
import static dev.jspirv.vulkan.internal.rewrite.AddressTableLayout.FAULT_BYTES;
import static dev.jspirv.vulkan.internal.rewrite.AddressTableLayout.RANGES;
import static dev.jspirv.vulkan.internal.rewrite.AddressTableLayout.RANGE_BYTES;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/**
 * The open buffers whose addresses have been given out, for {@code GuardAddresses}. Its copy on the
 * device changes through the queue, so each submission sees the buffers that were open when it was
 * made.
 */
final class AddressTable {
  private static final int MOST_RANGES = 1 << 20;

  /** No system maps its first page. */
  private static final Map<Long, Long> EVERYTHING = Map.of(4096L, Long.MAX_VALUE);

  private final LogicalDevice device;
  private final Staging staging;
  private final SortedMap<Long, Long> ranges = new TreeMap<>();
  private @Nullable Allocation copy;
  private boolean stale = true;
  private boolean admitsAll;

  AddressTable(LogicalDevice device, Staging staging) {
    this.device = device;
    this.staging = staging;
  }

  /** The address of the device's copy. Programs ask for it without the device's lock. */
  synchronized long address() {
    return copy().address(device);
  }

  synchronized void add(long start, long bytes) {
    if (ranges.containsKey(start)) return;
    if (ranges.size() == MOST_RANGES) {
      throw new DeviceException(
          Reason.LIMIT,
          "on a CPU driver, at most " + MOST_RANGES + " open buffers can give their addresses");
    }
    ranges.put(start, start + bytes);
    stale = true;
  }

  synchronized void remove(long start) {
    stale |= ranges.remove(start) != null;
  }

  /** Whoever has the device's handles can make buffers that the runtime never sees. */
  synchronized void admitAll() {
    stale |= !admitsAll;
    admitsAll = true;
  }

  /** Before a submission, under the device's lock. */
  void publish() {
    ByteBuffer bytes;
    long buffer;
    synchronized (this) {
      if (!stale) return;
      Map<Long, Long> shown = admitsAll ? EVERYTHING : ranges;
      // An empty range comes first, so that the search always has one to find.
      bytes = ByteBuffer.allocate(8 + RANGE_BYTES * (shown.size() + 1));
      bytes.order(ByteOrder.LITTLE_ENDIAN).putLong(shown.size() + 1L).putLong(0).putLong(0);
      shown.forEach((start, end) -> bytes.putLong(start).putLong(end));
      buffer = copy().buffer();
      stale = false;
    }
    try {
      staging.upload(
          buffer,
          COUNT,
          bytes.capacity(),
          (done, window) -> window.put(0, bytes, (int) done, window.capacity()));
    } catch (RuntimeException e) {
      synchronized (this) {
        stale = true;
      }
      throw e;
    }
  }

  /** A wild access since the last call, if work that has ended made one. */
  synchronized Optional<RuntimeException> takeFault() {
    long mapped = copy().mapped();
    long bytes = MemoryUtil.memGetLong(mapped + FAULT_BYTES);
    if (bytes == 0) return Optional.empty();
    MemoryUtil.memPutLong(mapped + FAULT_BYTES, 0);
    return Optional.of(
        new IndexOutOfBoundsException(
            "a kernel used %d bytes at the address 0x%x, which are not within an open buffer"
                .formatted(bytes, MemoryUtil.memGetLong(mapped + FAULT_ADDRESS))));
  }

  /** Once the queue is idle. */
  synchronized void close() {
    if (copy != null) copy.free(device);
  }

  private Allocation copy() {
    if (copy == null) {
      copy = Allocation.shared(device, RANGES + RANGE_BYTES * (MOST_RANGES + 1L));
      MemoryUtil.memPutLong(copy.mapped() + FAULT_BYTES, 0);
    }
    return copy;
  }
}
