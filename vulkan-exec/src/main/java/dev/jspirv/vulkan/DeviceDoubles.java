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

  /** Uploads one element. In the body of a parallel loop, it is a plain store. */
  public void set(long index, double value) {
    write(index, new double[] {value}, 0, 1);
  }

  /** Sets every element, and waits for that. */
  public void fill(double value) {
    try (Sequence sequence = device.sequence()) {
      sequence.fill(this, value).run();
    }
  }

  @Override
  public DeviceDoubles slice(long at, long length) {
    return new DeviceDoubles(device, part(at, length));
  }
}
