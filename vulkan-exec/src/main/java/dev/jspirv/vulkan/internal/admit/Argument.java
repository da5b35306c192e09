package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.internal.rules.TypeParts;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.marshal.HostBuffer;
import dev.jspirv.vulkan.internal.marshal.HostMemory;
import dev.jspirv.vulkan.internal.marshal.InnerArrays;
import dev.jspirv.vulkan.internal.marshal.Mismatch;
import dev.jspirv.vulkan.internal.resource.Lifetime;
import dev.jspirv.vulkan.internal.resource.MemoryView;
import java.lang.reflect.Array;
import java.nio.Buffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The value of one parameter, checked against it. */
public sealed interface Argument {
  /** Things on the device, and the lifetimes that they depend on. */
  record Resources(List<Descriptor> descriptors, List<Lifetime> lifetimes) implements Argument {}

  /** A record laid out as a uniform block. */
  final class Uniform implements Argument {
    public final byte[] bytes;

    /** What it was made from, if that holds arrays which other arguments may write. */
    final Optional<Object> holder;

    Uniform(byte[] bytes, Object value) {
      this.bytes = bytes;
      holder = Optional.of(value).filter(InnerArrays::areIn);
    }
  }

  /** Data of the host's, which lives on the device for one run. */
  sealed interface OnHost extends Argument {}

  /** An array of arrays or of objects, before what it refers to has been sorted into buffers. */
  record Nested(Object array) implements OnHost {}

  /** One buffer's share of such data. */
  record Sorted(HostBuffer data) implements OnHost {}

  /** Elements that follow each other, and go to the device as they are. */
  sealed interface Flat extends OnHost {
    String subject();

    /** The user's own object, which has one copy however often it is given. */
    Object array();

    BufferElements<?> elements();

    long bytes();

    void upload(MemoryView view, boolean isRead);

    void download(MemoryView view);
  }

  /** A NIO buffer or a segment. */
  record Memory(HostMemory memory) implements Flat {
    static Memory of(String subject, Object value, boolean isWritten) {
      if (value instanceof Buffer buffer && buffer.position() != 0) {
        throw new IllegalArgumentException(
            "%s is a buffer whose position is %d, but a kernel takes it from 0 to its limit: flip() or rewind() it, or pass its slice()"
                .formatted(subject, buffer.position()));
      }
      HostMemory memory = new HostMemory(subject, value);
      if (isWritten) memory.requireWritable();
      return new Memory(memory);
    }

    /** For a parameter whose elements have a type, and so are little-endian. */
    Memory inDeviceOrder(DataType block) {
      if (!memory.isBigEndian()) return this;
      TypeParts.forEachScalar(
          TypeParts.part(block, 0) instanceof DataType.RuntimeArray array ? array.element() : block,
          (offset, type) -> {
            if (type.bits() == Byte.SIZE) return;
            throw new IllegalArgumentException(
                subject()
                    + " is a big-endian ByteBuffer, but a device reads its bytes as little-endian: pass a view such as asFloatBuffer(), or set order(ByteOrder.LITTLE_ENDIAN) if the bytes are so");
          });
      return this;
    }

    @Override
    public String subject() {
      return memory.name();
    }

    @Override
    public Object array() {
      return memory.value();
    }

    @Override
    public BufferElements<?> elements() {
      return memory.elements();
    }

    @Override
    public long bytes() {
      return memory.bytes();
    }

    @Override
    public void upload(MemoryView view, boolean isRead) {
      view.transfer(memory::upload);
    }

    @Override
    public void download(MemoryView view) {
      view.transfer(memory::download);
    }
  }

  /** A Java array of primitives or records. */
  record HostArray<A>(String subject, A array, BufferElements<A> elements) implements Flat {
    static <A> HostArray<A> of(String subject, Object array, BufferElements<A> elements) {
      return new HostArray<>(subject, elements.arrayType().cast(array), elements);
    }

    public int length() {
      return Array.getLength(array);
    }

    @Override
    public long bytes() {
      return (long) length() * elements.stride();
    }

    /**
     * If the kernel never reads it, an array of records may have null elements, as a new one has.
     */
    @Override
    public void upload(MemoryView view, boolean isRead) {
      try {
        view.writeOrMismatch(
            isRead ? elements : elements.withNullsAsZeros(), 0, array, 0, length());
      } catch (Mismatch mismatch) {
        throw mismatch.about(subject);
      }
    }

    @Override
    public void download(MemoryView view) {
      try {
        view.readOrMismatch(elements, 0, array, 0, length());
      } catch (Mismatch mismatch) {
        throw mismatch.about(subject);
      }
    }
  }

  /**
   * A buffer whose address and length are a push constant.
   *
   * @param length for raw memory, with its form
   * @param rows for a table, the buffers that it lists
   */
  record Addressed(MemoryView view, long length, List<Addressed> rows) implements Argument {
    public Stream<MemoryView> views() {
      return Stream.concat(Stream.of(view), rows.stream().flatMap(Addressed::views));
    }

    /** The address and the length, as a kernel reads them. */
    public long[] words() {
      return new long[] {view.address(), length};
    }
  }

  /** The rows of a table that is not on the device yet. */
  record Rows(List<Argument> rows) implements Argument {}

  /** A push constant, whose bytes are in its dispatch's block. */
  record Pushed() implements Argument {}
}
