package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.marshal.HostMemory;
import dev.jspirv.vulkan.internal.marshal.NioTransfer;
import dev.jspirv.vulkan.internal.resource.MemoryView;
import java.lang.reflect.Array;
import java.nio.Buffer;
import java.util.Objects;

/**
 * An array in a device's own memory.
 *
 * <p>Transfers take effect in order with submitted work: a read waits for all that was submitted
 * before it, and a write does not disturb it. A slice or other view shares its buffer's memory and
 * needs no closing; closing the buffer that it came from ends it.
 *
 * <p>Later releases may add cases, so give a {@code switch} over one a {@code default}.
 *
 * @param <A> the Java array that holds the same elements
 */
public abstract sealed class DeviceBuffer<A> implements AutoCloseable
    permits DeviceBFloats,
        DeviceBooleans,
        DeviceBytes,
        DeviceChars,
        DeviceDoubles,
        DeviceFloats,
        DeviceHalves,
        DeviceInts,
        DeviceLongs,
        DeviceRecords,
        DeviceShorts {
  final Device device;
  final MemoryView view;
  final BufferElements<A> elements;

  DeviceBuffer(Device device, MemoryView view, BufferElements<A> elements) {
    this.device = device;
    this.view = view;
    this.elements = elements;
  }

  /** The device that holds it. */
  public final Device device() {
    return device;
  }

  /** The number of elements. */
  public final long length() {
    return view.bytes() / elements.stride();
  }

  /** The size in device memory, in bytes. */
  public final long byteSize() {
    return view.bytes();
  }

  /** Downloads all elements. */
  public final A read() {
    return view.readAll(elements);
  }

  /** Downloads {@code count} elements, from index {@code at}. */
  public final A read(long at, int count) {
    Objects.checkFromIndexSize(at, count, length());
    A array = elements.newArray(count);
    read(at, array, 0, count);
    return array;
  }

  /**
   * Downloads {@code count} elements from index {@code at} into {@code target}, at {@code from}.
   */
  public final void read(long at, A target, int from, int count) {
    view.read(elements, at, target, from, count);
  }

  /**
   * Fills what remains of a NIO buffer, from index {@code at}. It holds this buffer's primitive, or
   * is a {@code ByteBuffer}, which gets the device's little-endian bytes.
   */
  public final void read(long at, Buffer target) {
    transfer(at, new NioTransfer(target, false));
  }

  /** Replaces all elements by those of an array of the same length. */
  public final void write(A source) {
    int given = Array.getLength(source);
    if (given != length()) {
      throw new IllegalArgumentException(
          "cannot replace "
              + length()
              + " elements by "
              + given
              + ": give a range to write a part");
    }
    write(0, source, 0, given);
  }

  /** Uploads {@code count} elements of {@code source}, from {@code from}, to index {@code at}. */
  public final void write(long at, A source, int from, int count) {
    view.write(elements, at, source, from, count);
  }

  /**
   * Uploads what remains of a NIO buffer to index {@code at}. It holds this buffer's primitive, or
   * is a {@code ByteBuffer} of the device's little-endian bytes.
   */
  public final void write(long at, Buffer source) {
    transfer(at, new NioTransfer(source, true));
  }

  /**
   * Uploads a {@code MemorySegment} of the device's little-endian bytes to index {@code at}. It is
   * an {@code Object} here since JDK 21 has that class only as a preview.
   */
  public final void writeSegment(long at, Object segment) {
    HostMemory source = HostMemory.ofSegment(segment);
    long offset = view.range().offset() + offsetOf(at, source.bytes());
    view.transfer(memory -> source.upload(memory, offset));
  }

  /** Fills a {@code MemorySegment} with the device's little-endian bytes, from index {@code at}. */
  public final void readSegment(long at, Object segment) {
    HostMemory target = HostMemory.ofSegment(segment);
    target.requireWritable();
    long offset = view.range().offset() + offsetOf(at, target.bytes());
    view.transfer(memory -> target.download(memory, offset));
  }

  /**
   * A view of {@code length} elements from index {@code at}. To be a kernel's argument, it must
   * start at a multiple of {@link DeviceLimits#storageAlignment()} bytes; 256 suits every device.
   */
  public abstract DeviceBuffer<A> slice(long at, long length);

  /** The same memory as bytes. */
  public final DeviceBytes asBytes() {
    return new DeviceBytes(device, reinterpret(BufferElements.BYTES), BufferElements.BYTES);
  }

  /** The same memory as bytes that a program accepts for a buffer of any type. */
  public final DeviceBytes untyped() {
    return new DeviceBytes(device, reinterpret(BufferElements.UNTYPED), BufferElements.UNTYPED);
  }

  /** The same memory as shorts. */
  public final DeviceShorts asShorts() {
    return new DeviceShorts(device, reinterpret(BufferElements.SHORTS));
  }

  /** The same memory as ints. */
  public final DeviceInts asInts() {
    return new DeviceInts(device, reinterpret(BufferElements.INTS));
  }

  /** The same memory as longs. */
  public final DeviceLongs asLongs() {
    return new DeviceLongs(device, reinterpret(BufferElements.LONGS));
  }

  /** The same memory as floats. */
  public final DeviceFloats asFloats() {
    return new DeviceFloats(device, reinterpret(BufferElements.FLOATS));
  }

  /** The same memory as doubles. */
  public final DeviceDoubles asDoubles() {
    return new DeviceDoubles(device, reinterpret(BufferElements.DOUBLES));
  }

  /** The same memory as records laid out by std430. */
  public final <R extends Record> DeviceRecords<R> asRecords(Class<R> type) {
    BufferElements<R[]> records = BufferElements.records(type);
    return new DeviceRecords<>(device, reinterpret(records), records);
  }

  /** Whether this buffer and {@code other} share any memory. */
  public final boolean overlaps(DeviceBuffer<?> other) {
    return view.range().overlaps(other.view.range());
  }

  /** The {@code VkBuffer}, which a view shares with its buffer. The checker has none. */
  public final long handle() {
    return view.handle();
  }

  /** Where this view starts in its {@link #handle()}, in bytes. */
  public final long byteOffset() {
    return view.range().offset();
  }

  /**
   * The address of the first element, for modules with physical pointers. A CPU driver's run throws
   * {@link IndexOutOfBoundsException} if a kernel uses an address outside every open buffer; on a
   * GPU nothing checks that.
   */
  public final long address() {
    return view.address();
  }

  /**
   * The address of an element.
   *
   * @throws IndexOutOfBoundsException if there is no such element
   */
  public final long address(long index) {
    return view.address() + Objects.checkIndex(index, length()) * elements.stride();
  }

  /**
   * Frees the memory, once submitted work has done with it.
   *
   * @throws IllegalStateException on a second call
   */
  @Override
  public final void close() {
    view.lifetime().close();
  }

  @Override
  public final String toString() {
    return elements.name() + "[" + length() + "]";
  }

  final MemoryView part(long at, long length) {
    Objects.checkFromIndexSize(at, length, length());
    return view.slice(at * elements.stride(), elements, length);
  }

  private MemoryView reinterpret(BufferElements<?> other) {
    if (byteSize() % other.stride() != 0) {
      throw new IllegalArgumentException(
          "the %d bytes of %s are not a whole number of %ss"
              .formatted(byteSize(), this, other.name()));
    }
    return view.slice(0, other, byteSize() / other.stride());
  }

  private void transfer(long at, NioTransfer transfer) {
    Class<?> held = transfer.element();
    if (held != byte.class && held != elements.arrayType().componentType()) {
      throw new IllegalArgumentException("a NIO buffer of " + held + "s does not suit " + this);
    }
    view.transfer(offsetOf(at, transfer.bytes()), transfer);
  }

  /** Where a transfer starts, which must be of whole elements that this buffer has. */
  private long offsetOf(long at, long bytes) {
    if (bytes % elements.stride() != 0) {
      throw new IllegalArgumentException(
          bytes + " bytes are not a whole number of " + elements.name() + "s");
    }
    Objects.checkFromIndexSize(at, bytes / elements.stride(), length());
    return at * elements.stride();
  }
}
