package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Chunks;
import dev.jspirv.kernel.internal.Intrinsic;
import java.lang.invoke.MethodType;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An array with {@code long} indices, which a kernel reaches by its address. So it can be larger
 * than a device binds at once, and can be an element or a field itself: a {@code
 * LargeArray<LargeArray<Float>>} is a table of buffers. Its boxes cost nothing on a device.
 *
 * <p>For such a parameter the host passes a buffer or a Java array; for a table, a list or an array
 * of those. The device needs the features bufferDeviceAddress and shaderInt64.
 *
 * @param <T> a primitive's box, a record, a pointer or a large array
 */
public final class LargeArray<T> {
  /** On the JVM, the position of the first element in {@code memory}. */
  private final long address;

  private final long length;

  /** Null for a device's memory. The compiler keeps the elements' type here. */
  private final @Nullable Object memory;

  private LargeArray(long address, long length, @Nullable Object memory) {
    this.address = address;
    this.length = length;
    this.memory = memory;
  }

  /**
   * Returns a view of Java arrays, end to end, for a run on the JVM.
   *
   * @throws IllegalArgumentException unless each is an array of {@code type}, or of the primitive
   *     that it boxes
   */
  public static <T> LargeArray<T> of(Class<T> type, Object array, Object... more) {
    Chunks chunks = new Chunks(Stream.concat(Stream.of(array), Stream.of(more)).toList());
    Class<?> wanted = MethodType.methodType(type).unwrap().returnType().arrayType();
    for (Object given : chunks.arrays()) {
      if (!wanted.isInstance(given)) {
        throw new IllegalArgumentException(
            "a LargeArray<%s> is made of %s, not of %s"
                .formatted(
                    type.getSimpleName(),
                    wanted.getSimpleName(),
                    given.getClass().getSimpleName()));
      }
    }
    return new LargeArray<>(0, chunks.length(), chunks);
  }

  /**
   * Returns the elements at an address in a device's buffer, for the host to put in a record.
   *
   * @throws IllegalArgumentException if the length is negative
   */
  public static <T> LargeArray<T> at(long address, long length) {
    if (length < 0) throw new IllegalArgumentException("a length cannot be negative: " + length);
    return new LargeArray<>(address, length, null);
  }

  /**
   * Returns the address of an array that came from {@link #at} or was read from a device.
   *
   * @throws IllegalStateException in a kernel, or if it is a view of Java arrays
   */
  public long address() {
    return start().address();
  }

  /** Returns the number of elements. */
  public long length() {
    return length;
  }

  /** Reads an element. */
  public T get(long index) {
    return pointerTo(index).get();
  }

  /** Writes an element. */
  public void set(long index, T value) {
    pointerTo(index).set(value);
  }

  /** Returns a pointer to an element. */
  @Intrinsic
  public DevicePointer<T> pointerTo(long index) {
    if (index < 0 || index >= length) {
      throw new ArrayIndexOutOfBoundsException(
          "Index " + index + " out of bounds for length " + length);
    }
    return new DevicePointer<>(positionOf(index), memory);
  }

  /** Returns a view of {@code count} elements from an index. */
  @Intrinsic
  public LargeArray<T> slice(long from, long count) {
    Objects.checkFromIndexSize(from, count, length);
    return new LargeArray<>(positionOf(from), count, memory);
  }

  private DevicePointer<T> start() {
    return new DevicePointer<>(address, memory);
  }

  private long positionOf(long index) {
    if (memory != null) return address + index;
    throw new IllegalStateException(this + " lie in a device's memory, which the JVM cannot reach");
  }

  /** Returns whether both are the same stretch of memory. */
  @Override
  public boolean equals(Object other) {
    return other instanceof LargeArray<?> that
        && length == that.length
        && start().equals(that.start());
  }

  /** Returns a hash that differs between a device and the JVM. */
  @Override
  public int hashCode() {
    return Long.hashCode(address + 31 * length);
  }

  @Override
  public String toString() {
    return length + " elements from " + start();
  }
}
