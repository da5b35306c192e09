package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.resource.MemoryView;

/**
 * Bfloat16 numbers in a device's memory. They travel as floats, and each is rounded to nearest when
 * it is written. A kernel takes them as {@code BFloat[]}, as vectors of those, or as their bits in
 * a {@code short[]}.
 */
public final class DeviceBFloats extends DeviceBuffer<float[]> {
  DeviceBFloats(Device device, MemoryView view) {
    super(device, view, BufferElements.BFLOATS);
  }

  /** Downloads one element. */
  public float get(long index) {
    return read(index, 1)[0];
  }

  /** Sets every element, and waits for that. */
  public void fill(float value) {
    try (Sequence sequence = device.sequence()) {
      sequence.fill(this, value).run();
    }
  }

  @Override
  public DeviceBFloats slice(long at, long length) {
    return new DeviceBFloats(device, part(at, length));
  }
}
