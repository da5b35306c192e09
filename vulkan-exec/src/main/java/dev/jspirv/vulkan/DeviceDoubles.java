package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.resource.MemoryView;

/** Doubles in a device's memory. */
public final class DeviceDoubles extends DeviceBuffer<double[]> {
  DeviceDoubles(Device device, MemoryView view) {
    super(device, view, BufferElements.DOUBLES);
  }

  /** Downloads one element. */
  public double get(long index) {
    return read(index, 1)[0];
  }

  @Override
  public DeviceDoubles slice(long at, long length) {
    return new DeviceDoubles(device, part(at, length));
  }
}
