package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.resource.MemoryView;

/** Longs in a device's memory. */
public final class DeviceLongs extends DeviceBuffer<long[]> {
  DeviceLongs(Device device, MemoryView view) {
    super(device, view, BufferElements.LONGS);
  }

  /** Downloads one element. */
  public long get(long index) {
    return read(index, 1)[0];
  }

  /** Uploads one element. In the body of a parallel loop, it is a plain store. */
  public void set(long index, long value) {
    write(index, new long[] {value}, 0, 1);
  }

  /** Sets every element, and waits for that. */
  public void fill(long value) {
    try (Sequence sequence = device.sequence()) {
      sequence.fill(this, value).run();
    }
  }

  @Override
  public DeviceLongs slice(long at, long length) {
    return new DeviceLongs(device, part(at, length));
  }
}
