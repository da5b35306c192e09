package dev.jspirv.vulkan.internal.marshal;

import dev.jspirv.spirv.internal.abi.MemoryForm;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import dev.jspirv.vulkan.internal.backend.Transfer;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A {@code MemorySegment}, or a NIO buffer from 0 to its limit. It moves straight between its own
 * memory and a device's windows, with no copy between.
 */
public final class HostMemory implements HostBuffer {
  /** Some {@link HostMemory}, or a Java array, that a run reads or writes. */
  public record Use(String name, Object data, boolean isWritten) {}

  private final String name;
  private final Object value;
  private final @Nullable Buffer buffer;
  private final Optional<Segment> segment;
  private final long bytes;

  /**
   * Takes a value that passes {@link #isMemory}.
   *
   * @throws IllegalStateException if its arena is closed
   * @throws WrongThreadException if its arena is another thread's
   */
  public HostMemory(String name, Object value) {
    this.name = name;
    this.value = value;
    if (value instanceof Buffer given) {
      buffer = given.slice(0, given.limit());
      segment = Segment.of(buffer);
      bytes = new NioTransfer(buffer, true).bytes();
    } else {
      buffer = null;
      segment = Optional.of(new Segment(value));
      bytes = segment.orElseThrow().bytes();
    }
    if (segment.isPresent() && !segment.get().isAlive()) {
      throw new IllegalStateException(name + " lies in an arena that is closed");
    }
    if (segment.isPresent() && !segment.get().isAccessibleBy(Thread.currentThread())) {
      throw new WrongThreadException(
          name + " lies in an arena that is confined to another thread: use Arena.ofShared()");
    }
  }

  public static boolean isMemory(@Nullable Object value) {
    return value instanceof Buffer || (value != null && Segment.isSegment(value));
  }

  /** A segment that the API takes as an {@code Object}. */
  public static HostMemory ofSegment(@Nullable Object segment) {
    if (segment != null && Segment.isSegment(segment)) {
      return new HostMemory("the segment", segment);
    }
    throw new IllegalArgumentException(
        "a MemorySegment is needed, not " + Mismatch.describe(segment));
  }

  @Override
  public String name() {
    return name;
  }

  /** The user's own object. */
  public Object value() {
    return value;
  }

  @Override
  public long bytes() {
    return bytes;
  }

  /** Those of a segment or a {@code ByteBuffer} have no type. */
  public BufferElements<?> elements() {
    return buffer == null || isRaw()
        ? BufferElements.UNTYPED
        : BufferElements.of(new NioTransfer(buffer, true).element().arrayType());
  }

  /** Whether it is a segment or a {@code ByteBuffer}. */
  public boolean isRaw() {
    return buffer == null || buffer instanceof ByteBuffer;
  }

  /** Other buffers are turned to the device's order as they move. */
  public boolean isBigEndian() {
    return value instanceof ByteBuffer given && given.order() == ByteOrder.BIG_ENDIAN;
  }

  /** Its {@link MemoryForm}. */
  public int form() {
    if (buffer != null) return isBigEndian() ? MemoryForm.BIG_ENDIAN : 0;
    Segment own = segment.orElseThrow();
    return (int) (own.address() & (MemoryForm.MAX_ALIGNMENT - 1))
        | (own.isNative() ? 0 : own.elementSize() << MemoryForm.ELEMENT_SHIFT);
  }

  /** The Java array that writes to it go to, if any. */
  Optional<Object> array() {
    return segment.flatMap(Segment::array);
  }

  /** Whether no other thread may use it. */
  public boolean isConfined() {
    return segment.isPresent()
        && !segment.get().isAccessibleBy(Thread.ofVirtual().unstarted(() -> {}));
  }

  public void requireWritable() {
    if (buffer != null ? buffer.isReadOnly() : segment.orElseThrow().isReadOnly()) {
      throw new IllegalArgumentException(
          name
              + " is read-only, but may be written: give one that can be written, or only read it");
    }
  }

  /** Where all its bytes lie in other memory, if they do. */
  public OptionalLong offsetIn(HostMemory whole) {
    if (!overlaps(whole)) return OptionalLong.empty();
    long offset = segment.orElseThrow().address() - whole.segment.orElseThrow().address();
    return offset >= 0 && offset + bytes <= whole.bytes
        ? OptionalLong.of(offset)
        : OptionalLong.empty();
  }

  /** Whether it shares a byte with other {@link HostMemory}, or with a Java array. */
  public boolean overlaps(Object other) {
    if (segment.isEmpty() || bytes == 0) return false;
    Optional<Segment> that =
        other instanceof HostMemory memory
            ? memory.segment.filter(unused -> memory.bytes > 0)
            : segment.get().isNative() ? Optional.empty() : wrap(other).flatMap(Segment::of);
    return that.isPresent() && segment.get().overlaps(that.get());
  }

  private static Optional<Buffer> wrap(Object array) {
    return Optional.ofNullable(
        switch (array) {
          case byte[] values -> ByteBuffer.wrap(values);
          case short[] values -> ShortBuffer.wrap(values);
          case char[] values -> CharBuffer.wrap(values);
          case int[] values -> IntBuffer.wrap(values);
          case long[] values -> LongBuffer.wrap(values);
          case float[] values -> FloatBuffer.wrap(values);
          case double[] values -> DoubleBuffer.wrap(values);
          default -> null;
        });
  }

  /** Refuses two views of one memory if either is written, since each gets a copy of its own. */
  public static void requireApart(List<Use> uses) {
    for (Use one : uses) {
      if (!(one.data instanceof HostMemory memory)) continue;
      for (Use other : uses) {
        boolean isSame = other.data instanceof HostMemory that && that.value == memory.value;
        if (isSame || !(one.isWritten || other.isWritten) || !memory.overlaps(other.data)) continue;
        throw new IllegalArgumentException(
            "%s shares memory with %s, and one of them is written, but a device keeps them apart: copy one, or reach that memory in one way alone"
                .formatted(one.name, other.name));
      }
    }
  }

  @Override
  public void upload(DeviceMemory memory) {
    upload(memory, 0);
  }

  @Override
  public void download(DeviceMemory memory) {
    download(memory, 0);
  }

  public void upload(DeviceMemory memory, long offset) {
    if (bytes > 0) memory.write(offset, bytes, transfer(true));
  }

  public void download(DeviceMemory memory, long offset) {
    if (bytes > 0) memory.read(offset, bytes, transfer(false));
  }

  private Transfer transfer(boolean isUpload) {
    if (buffer != null) return new NioTransfer(buffer, isUpload);
    Segment own = segment.orElseThrow();
    return (done, window) -> {
      Segment part = Segment.of(window).orElseThrow();
      if (isUpload) own.copyTo(done, part, 0, window.limit());
      else part.copyTo(0, own, done, window.limit());
    };
  }
}
