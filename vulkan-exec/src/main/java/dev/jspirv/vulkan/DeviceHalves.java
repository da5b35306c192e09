package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.resource.MemoryView;

/**
 * 16-bit floats of IEEE 754 in a device's memory. They travel as floats, and each is rounded to
 * nearest when it is written. A kernel takes them as {@code Half[]}, as vectors of those, or as
 * their bits in a {@code short[]}.
 */
public final class DeviceHalves extends DeviceBuffer<float[]> {
  DeviceHalves(Device device, MemoryView view) {
    super(device, view, BufferElements.HALVES);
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
  public DeviceHalves slice(long at, long length) {
    return new DeviceHalves(device, part(at, length));
  }
}
