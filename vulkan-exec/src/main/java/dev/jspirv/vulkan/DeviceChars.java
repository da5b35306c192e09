package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.resource.MemoryView;

/** Chars in a device's memory, as unsigned 16-bit integers. */
public final class DeviceChars extends DeviceBuffer<char[]> {
  DeviceChars(Device device, MemoryView view) {
    super(device, view, BufferElements.CHARS);
  }

  /** Downloads one element. */
  public char get(long index) {
    return read(index, 1)[0];
  }

  /** Uploads one element. In the body of a parallel loop, it is a plain store. */
  public void set(long index, char value) {
    write(index, new char[] {value}, 0, 1);
  }

  /** Sets every element, and waits for that. */
  public void fill(char value) {
    try (Sequence sequence = device.sequence()) {
      sequence.fill(this, value).run();
    }
  }

  @Override
  public DeviceChars slice(long at, long length) {
    return new DeviceChars(device, part(at, length));
  }
}
