package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.resource.MemoryView;

/** Booleans in a device's memory, each a 32-bit word that is 0 for false. */
public final class DeviceBooleans extends DeviceBuffer<boolean[]> {
  DeviceBooleans(Device device, MemoryView view) {
    super(device, view, BufferElements.BOOLEANS);
  }

  /** Downloads one element. */
  public boolean get(long index) {
    return read(index, 1)[0];
  }

  /** Uploads one element. In the body of a parallel loop, it is a plain store. */
  public void set(long index, boolean value) {
    write(index, new boolean[] {value}, 0, 1);
  }

  /** Sets every element, and waits for that. */
  public void fill(boolean value) {
    try (Sequence sequence = device.sequence()) {
      sequence.fill(this, value).run();
    }
  }

  @Override
  public DeviceBooleans slice(long at, long length) {
    return new DeviceBooleans(device, part(at, length));
  }
}
