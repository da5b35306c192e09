package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.Memory;
import dev.jspirv.vulkan.internal.layout.Elements;
import dev.jspirv.vulkan.internal.layout.NioTransfer;
import java.lang.reflect.Array;
import java.nio.ReadOnlyBufferException;
import java.util.Objects;
import java.util.function.Supplier;

/** A range of device memory, and how long it may be used. */
record Region(Lifetime lifetime, Descriptor.Range range) {
  static Region allocate(Context context, Elements<?> elements, long length, boolean zeroed) {
    if (length < 0) throw new IllegalArgumentException("a length cannot be negative: " + length);
    long bytes =
        length > Long.MAX_VALUE / elements.stride() ? Long.MAX_VALUE : length * elements.stride();
    Supplier<String> what = () -> describe(elements, length);
    if (bytes > context.info.limits().maxAllocationBytes()) {
      throw context.tooLarge(what.get());
    }
    synchronized (context) {
      context.requireOpen();
      Memory memory = context.backend.allocate(bytes, zeroed);
      return new Region(context.own(what, memory::close), new Descriptor.Range(memory, 0, bytes));
    }
  }

  static <A> Region upload(Context context, Elements<A> elements, A values) {
    int length = Array.getLength(values);
    Region region = allocate(context, elements, length, false);
    try {
      region.write(elements, 0, values, 0, length);
    } catch (RuntimeException e) {
      region.lifetime.release();
      throw e;
    }
    return region;
  }

  private static String describe(Elements<?> elements, long length) {
    return "the buffer " + elements.name() + "[" + length + "]";
  }

  Context context() {
    return lifetime.context;
  }

  long bytes() {
    return range.bytes();
  }

  Region view(long offset, Elements<?> elements, long length) {
    return new Region(
        lifetime.view(() -> describe(elements, length)),
        new Descriptor.Range(range.memory(), range.offset() + offset, length * elements.stride()));
  }

  <A> void write(Elements<A> elements, long at, A source, int from, int count) {
    checkRanges(elements, at, source, from, count);
    synchronized (context()) {
      lifetime.requireOpen();
      elements.write(range.memory(), range.offset() + at * elements.stride(), source, from, count);
    }
  }

  <A> void read(Elements<A> elements, long at, A target, int from, int count) {
    checkRanges(elements, at, target, from, count);
    synchronized (context()) {
      lifetime.requireOpen();
      elements.read(range.memory(), range.offset() + at * elements.stride(), target, from, count);
    }
  }

  <A> A readAll(Elements<A> elements) {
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
  void transfer(long offset, NioTransfer transfer) {
    if (!transfer.upload() && transfer.host().isReadOnly()) throw new ReadOnlyBufferException();
    long bytes = transfer.bytes();
    synchronized (context()) {
      lifetime.requireOpen();
      if (bytes == 0) return;
      if (transfer.upload()) range.memory().write(range.offset() + offset, bytes, transfer);
      else range.memory().read(range.offset() + offset, bytes, transfer);
    }
    transfer.host().position(transfer.host().limit());
  }

  long handle() {
    lifetime.requireOpen();
    return range.memory().handle().orElseThrow(context()::notVulkan);
  }

  private void checkRanges(Elements<?> elements, long at, Object array, int from, int count) {
    Objects.checkFromIndexSize(from, count, Array.getLength(array));
    Objects.checkFromIndexSize(at, count, bytes() / elements.stride());
  }
}
