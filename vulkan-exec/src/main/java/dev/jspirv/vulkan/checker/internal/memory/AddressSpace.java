package dev.jspirv.vulkan.checker.internal.memory;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.checker.internal.program.PackedPointers;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * The device addresses of one checker. Each buffer that is asked for one gets 16 GiB of them, which
 * are never used again, so that a pointer into a closed buffer is known for what it is.
 */
public final class AddressSpace {
  /** Far from the small numbers that a mistaken pointer is most often made of. */
  private static final long FIRST = 1L << 44;

  private static final long SPAN = PackedPointers.DESCRIPTOR_STRIDE;

  private final NavigableMap<Long, ByteStore> open = new TreeMap<>();
  private long next = FIRST;

  /** Gives a buffer its address. */
  public long add(ByteStore buffer) {
    if (open.size() == PackedPointers.MAX_DESCRIPTORS) {
      throw new DeviceException(
          DeviceException.Reason.LIMIT,
          "on the checker, at most " + open.size() + " open buffers can give their addresses");
    }
    open.put(next, buffer);
    next += SPAN;
    return next - SPAN;
  }

  public void remove(long address) {
    open.remove(address);
  }

  /** The open buffers, as the descriptors of one variable. */
  public List<BoundResource> resources() {
    return open.values().stream()
        .map(store -> BoundResource.bytes(store, 0, store.size()))
        .toList();
  }

  /** The addresses of {@link #resources}, in the same order, which is rising. */
  long[] starts() {
    return open.keySet().stream().mapToLong(Long::longValue).toArray();
  }

  /** Why an access is in no open buffer. */
  public String explain(long address, long bytes) {
    if (address == 0) return "the pointer is null";
    long start = PackedPointers.start(address + SPAN / 16);
    ByteStore nearest = open.get(start);
    if (nearest != null) {
      return "the address 0x%x needs bytes %d to %d of the buffer at 0x%x, which has %d"
          .formatted(address, address - start, address - start + bytes - 1, start, nearest.size());
    }
    return start >= FIRST && start < next
        ? "the pointer dangles: 0x%x is in a buffer that has been closed".formatted(address)
        : "the pointer is wild: 0x%x is in no buffer".formatted(address);
  }
}
