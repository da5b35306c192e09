package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.layout.Elements;

/** Floats in a device's memory. */
public final class DeviceFloats extends DeviceBuffer<float[]> {
  DeviceFloats(Device device, Region region) {
    super(device, region, Elements.FLOATS);
  }

  /** Downloads one element. */
  public float get(long index) {
    return read(index, 1)[0];
  }

  @Override
  public DeviceFloats slice(long at, long length) {
    return new DeviceFloats(device, part(at, length));
  }
}
