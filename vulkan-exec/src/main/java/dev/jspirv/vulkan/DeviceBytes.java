package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.resource.MemoryView;

/** Bytes in a device's memory. */
public final class DeviceBytes extends DeviceBuffer<byte[]> {
  DeviceBytes(Device device, MemoryView view, BufferElements<byte[]> elements) {
    super(device, view, elements);
  }

  /** Downloads one element. */
  public byte get(long index) {
    return read(index, 1)[0];
  }

  /** Uploads one element. In the body of a parallel loop, it is a plain store. */
  public void set(long index, byte value) {
    write(index, new byte[] {value}, 0, 1);
  }

  /** Sets every element, and waits for that. */
  public void fill(byte value) {
    try (Sequence sequence = device.sequence()) {
      sequence.fill(this, value).run();
    }
  }

  @Override
  public DeviceBytes slice(long at, long length) {
    return new DeviceBytes(device, part(at, length), elements);
  }
}
