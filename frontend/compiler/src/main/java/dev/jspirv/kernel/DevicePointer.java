package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Chunks;
import dev.jspirv.kernel.internal.Intrinsic;
import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/**
 * A reference to one element of a {@link LargeArray}, which can be kept in a record or a buffer. On
 * a device it is an address of 8 bytes, and {@code null} is 0.
 *
 * <pre>{@code
 * record Node(int value, DevicePointer<Node> next) {}
 *
 * for (DevicePointer<Node> at = head; at != null; at = at.get().next()) sum += at.get().value();
 * }</pre>
 *
 * <p>It does not keep a device's buffer open. Compare two by {@link #equals}.
 *
 * @param <T> a primitive's box, a record, a pointer or a large array
 */
public final class DevicePointer<T> {
  /** On the JVM, the position in {@code memory}. */
  private final long address;

  /** Null for a device's memory. The compiler keeps the element's type here. */
  private final @Nullable Object memory;

  DevicePointer(long address, @Nullable Object memory) {
    this.address = address;
    this.memory = memory;
  }

  /**
   * Returns a pointer to an element in a device's buffer, for the host to put in a record.
   *
   * @throws IllegalArgumentException for the address 0, for which {@code null} stands
   */
  public static <T> DevicePointer<T> at(long address) {
    if (address == 0) throw new IllegalArgumentException("the address 0 is written as null");
    return new DevicePointer<>(address, null);
  }

  /**
   * Returns the address of a pointer that came from {@link #at} or was read from a device.
   *
   * @throws IllegalStateException in a kernel, or if it points into a Java array
   */
  public long address() {
    if (memory != null) {
      throw new IllegalStateException(
          "only the host can ask for an address, and only of a device's memory");
    }
    return address;
  }

  /** Reads the element. */
  @Intrinsic
  @SuppressWarnings("unchecked") // LargeArray.of has checked the arrays.
  public T get() {
    Chunks.Place place = place();
    return (T) Array.get(place.array(), place.index());
  }

  /** Writes the element. */
  @Intrinsic
  public void set(T value) {
    Chunks.Place place = place();
    Array.set(place.array(), place.index(), value);
  }

  Chunks.Place place() {
    if (memory instanceof Chunks chunks) return chunks.placeOf(address);
    throw new IllegalStateException(
        this + " points into a device's memory, which the JVM cannot reach");
  }

  /** Returns whether both point to the same element. */
  @Override
  public boolean equals(Object other) {
    return other instanceof DevicePointer<?> that
        && address == that.address
        && (memory == null ? that.memory == null : memory.equals(that.memory));
  }

  /** Returns a hash that differs between a device and the JVM. */
  @Override
  public int hashCode() {
    return Long.hashCode(address);
  }

  @Override
  public String toString() {
    return memory == null ? "0x" + Long.toHexString(address) : "element " + address;
  }
}
