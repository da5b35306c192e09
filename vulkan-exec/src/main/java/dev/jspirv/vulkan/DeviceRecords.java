package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.resource.MemoryView;

/**
 * Records in a device's memory.
 *
 * @param <R> the record class
 */
public final class DeviceRecords<R extends Record> extends DeviceBuffer<R[]> {
  DeviceRecords(Device device, MemoryView view, BufferElements<R[]> elements) {
    super(device, view, elements);
  }

  /** The distance from one record to the next, in bytes. */
  public int stride() {
    return elements.stride();
  }

  /** Downloads one record. */
  public R get(long index) {
    return read(index, 1)[0];
  }

  /** Uploads one record. In the body of a parallel loop, it is a plain store. */
  public void set(long index, R value) {
    R[] one = elements.newArray(1);
    one[0] = value;
    write(index, one, 0, 1);
  }

  /** Sets every element, and waits for that. */
  public void fill(R value) {
    try (Sequence sequence = device.sequence()) {
      sequence.fill(this, value).run();
    }
  }

  @Override
  public DeviceRecords<R> slice(long at, long length) {
    return new DeviceRecords<>(device, part(at, length), elements);
  }
}
