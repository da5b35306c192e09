package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.resource.MemoryView;

/** Shorts in a device's memory. A kernel may also take them as 16-bit floats. */
public final class DeviceShorts extends DeviceBuffer<short[]> {
  DeviceShorts(Device device, MemoryView view) {
    super(device, view, BufferElements.SHORTS);
  }

  /** Downloads one element. */
  public short get(long index) {
    return read(index, 1)[0];
  }

  /** Uploads one element. In the body of a parallel loop, it is a plain store. */
  public void set(long index, short value) {
    write(index, new short[] {value}, 0, 1);
  }

  /** Sets every element, and waits for that. */
  public void fill(short value) {
    try (Sequence sequence = device.sequence()) {
      sequence.fill(this, value).run();
    }
  }

  @Override
  public DeviceShorts slice(long at, long length) {
    return new DeviceShorts(device, part(at, length));
  }
}
