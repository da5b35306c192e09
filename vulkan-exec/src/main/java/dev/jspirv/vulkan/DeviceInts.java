package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.resource.MemoryView;

/** Ints in a device's memory. A kernel may take them as signed or unsigned, or as vectors. */
public final class DeviceInts extends DeviceBuffer<int[]> {
  DeviceInts(Device device, MemoryView view) {
    super(device, view, BufferElements.INTS);
  }

  /** Downloads one element. */
  public int get(long index) {
    return read(index, 1)[0];
  }

  /** Uploads one element. In the body of a parallel loop, it is a plain store. */
  public void set(long index, int value) {
    write(index, new int[] {value}, 0, 1);
  }

  /** Sets every element, and waits for that. */
  public void fill(int value) {
    try (Sequence sequence = device.sequence()) {
      sequence.fill(this, value).run();
    }
  }

  @Override
  public DeviceInts slice(long at, long length) {
    return new DeviceInts(device, part(at, length));
  }
}
