package dev.jspirv.vulkan.internal.resource;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.marshal.HostBuffer;
import dev.jspirv.vulkan.internal.marshal.Mismatch;
import dev.jspirv.vulkan.internal.marshal.NioTransfer;
import java.lang.reflect.Array;
import java.nio.ReadOnlyBufferException;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A range of device memory, and how long it may be used. */
public record MemoryView(Lifetime lifetime, Descriptor.Range range) {
  public static MemoryView allocate(
      DeviceState state, BufferElements<?> elements, long length, boolean zeroed) {
    if (length < 0) throw new IllegalArgumentException("a length cannot be negative: " + length);
    long bytes =
        length > Long.MAX_VALUE / elements.stride() ? Long.MAX_VALUE : length * elements.stride();
    Supplier<String> what = description(elements.name(), length);
    if (bytes > state.info.limits().maxAllocationBytes()) {
      throw state.tooLarge(what.get());
    }
    synchronized (state) {
      state.requireOpen();
      DeviceMemory memory = state.backend.allocate(bytes, zeroed);
      return new MemoryView(state.own(what, memory::close), new Descriptor.Range(memory, 0, bytes));
    }
  }

  /** Zeroed bytes that the host can read without a submission. */
  public static MemoryView allocateForHost(DeviceState state, int bytes) {
    synchronized (state) {
      state.requireOpen();
      DeviceMemory memory = state.backend.allocateForHost(bytes);
      return new MemoryView(
          state.own(description(BufferElements.BYTES.name(), bytes), memory::close),
          new Descriptor.Range(memory, 0, bytes));
    }
  }

  public static <A> MemoryView upload(DeviceState state, BufferElements<A> elements, A values) {
    int length = Array.getLength(values);
    MemoryView view = allocate(state, elements, length, false);
    try {
      view.write(elements, 0, values, 0, length);
    } catch (RuntimeException e) {
      view.lifetime.release();
      throw e;
    }
    return view;
  }

  public static MemoryView upload(DeviceState state, HostBuffer data) {
    MemoryView view = allocate(state, BufferElements.BYTES, data.bytes(), false);
    try {
      view.transfer(data::upload);
    } catch (RuntimeException e) {
      view.lifetime.release();
      throw e;
    }
    return view;
  }

  /** It takes only a name, so that a recording which is kept for replay holds no user's class. */
  private static Supplier<String> description(String element, long length) {
    return () -> "the buffer " + element + "[" + length + "]";
  }

  public DeviceState state() {
    return lifetime.state;
  }

  public long bytes() {
    return range.bytes();
  }

  public MemoryView slice(long offset, BufferElements<?> elements, long length) {
    return new MemoryView(
        lifetime.view(description(elements.name(), length)),
        new Descriptor.Range(range.memory(), range.offset() + offset, length * elements.stride()));
  }

  /** Another range, which may be used as long as this one. */
  public MemoryView alias(Supplier<String> name, Descriptor.Range other) {
    return new MemoryView(lifetime.view(name), other);
  }

  public <A> void write(BufferElements<A> elements, long at, A source, int from, int count) {
    try {
      writeOrMismatch(elements, at, source, from, count);
    } catch (Mismatch mismatch) {
      throw mismatch.about(elements.name());
    }
  }

  /** Like {@link #write}, for a caller that names the subject of a {@link Mismatch} itself. */
  public <A> void writeOrMismatch(
      BufferElements<A> elements, long at, A source, int from, int count) {
    checkRanges(elements, at, source, from, count);
    synchronized (state()) {
      lifetime.requireOpen();
      elements.write(range.memory(), range.offset() + at * elements.stride(), source, from, count);
    }
  }

  public <A> void read(BufferElements<A> elements, long at, A target, int from, int count) {
    try {
      readOrMismatch(elements, at, target, from, count);
    } catch (Mismatch mismatch) {
      throw mismatch.about(elements.name());
    }
  }

  /** Like {@link #read}, for a caller that names the subject of a {@link Mismatch} itself. */
  public <A> void readOrMismatch(
      BufferElements<A> elements, long at, A target, int from, int count) {
    checkRanges(elements, at, target, from, count);
    synchronized (state()) {
      lifetime.requireOpen();
      elements.read(range.memory(), range.offset() + at * elements.stride(), target, from, count);
    }
  }

  public <A> A readAll(BufferElements<A> elements) {
    long length = bytes() / elements.stride();
    if (length > Integer.MAX_VALUE - 8) {
      throw new IllegalStateException(
          length + " elements do not fit in a Java array: read them in ranges");
    }
    A array = elements.newArray((int) length);
    read(elements, 0, array, 0, (int) length);
    return array;
  }

  /** Moves the remaining elements of a NIO buffer, and advances its position. */
  public void transfer(long offset, NioTransfer transfer) {
    if (!transfer.upload() && transfer.host().isReadOnly()) throw new ReadOnlyBufferException();
    long bytes = transfer.bytes();
    synchronized (state()) {
      lifetime.requireOpen();
      if (bytes == 0) return;
      if (transfer.upload()) range.memory().write(range.offset() + offset, bytes, transfer);
      else range.memory().read(range.offset() + offset, bytes, transfer);
    }
    transfer.host().position(transfer.host().limit());
  }

  /** Where kernels see its first byte. */
  public long address() {
    synchronized (state()) {
      lifetime.requireOpen();
      OptionalLong start = range.memory().address();
      if (start.isEmpty()) {
        throw new DeviceException(
            DeviceException.Reason.UNSUPPORTED, state().info.name() + " lacks bufferDeviceAddress");
      }
      return start.getAsLong() + range.offset();
    }
  }

  /** Lets host data move to or from the start of this view's memory, which must be all its own. */
  public void transfer(Consumer<DeviceMemory> move) {
    synchronized (state()) {
      lifetime.requireOpen();
      move.accept(range.memory());
    }
  }

  public long handle() {
    lifetime.requireOpen();
    return range.memory().handle().orElseThrow(state()::notVulkan);
  }

  private void checkRanges(BufferElements<?> elements, long at, Object array, int from, int count) {
    Objects.checkFromIndexSize(from, count, Array.getLength(array));
    Objects.checkFromIndexSize(at, count, bytes() / elements.stride());
  }
}
