package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.resource.MemoryView;

/** Floats in a device's memory. */
public final class DeviceFloats extends DeviceBuffer<float[]> {
  DeviceFloats(Device device, MemoryView view) {
    super(device, view, BufferElements.FLOATS);
  }

  /** Downloads one element. */
  public float get(long index) {
    return read(index, 1)[0];
  }

  /** Uploads one element. In the body of a parallel loop, it is a plain store. */
  public void set(long index, float value) {
    write(index, new float[] {value}, 0, 1);
  }

  /** Sets every element, and waits for that. */
  public void fill(float value) {
    try (Sequence sequence = device.sequence()) {
      sequence.fill(this, value).run();
    }
  }

  @Override
  public DeviceFloats slice(long at, long length) {
    return new DeviceFloats(device, part(at, length));
  }
}
