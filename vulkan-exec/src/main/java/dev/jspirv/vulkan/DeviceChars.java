package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.layout.Elements;

/** Chars in a device's memory, as unsigned 16-bit integers. */
public final class DeviceChars extends DeviceBuffer<char[]> {
  DeviceChars(Device device, Region region) {
    super(device, region, Elements.CHARS);
  }

  /** Downloads one element. */
  public char get(long index) {
    return read(index, 1)[0];
  }

  @Override
  public DeviceChars slice(long at, long length) {
    return new DeviceChars(device, part(at, length));
  }
}
