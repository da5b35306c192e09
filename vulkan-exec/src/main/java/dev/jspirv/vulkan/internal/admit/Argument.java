package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.marshal.HostBuffer;
import dev.jspirv.vulkan.internal.marshal.Mismatch;
import dev.jspirv.vulkan.internal.resource.Lifetime;
import dev.jspirv.vulkan.internal.resource.MemoryView;
import java.lang.reflect.Array;
import java.util.List;
import java.util.stream.Stream;

/** The value of one parameter, checked against it. */
public sealed interface Argument {
  /** Things on the device, and the lifetimes that they depend on. */
  record Resources(List<Descriptor> descriptors, List<Lifetime> lifetimes) implements Argument {}

  /** A record laid out as a uniform block. */
  final class Uniform implements Argument {
    public final byte[] bytes;

    Uniform(byte[] bytes) {
      this.bytes = bytes;
    }
  }

  /** Data of the host's, which lives on the device for one run. */
  sealed interface OnHost extends Argument {}

  /** An array of arrays or of objects, before what it refers to has been sorted into buffers. */
  record Nested(Object array) implements OnHost {}

  /** One buffer's share of such data. */
  record Sorted(HostBuffer data) implements OnHost {}

  /** A Java array of primitives or records. */
  record HostArray<A>(String subject, A array, BufferElements<A> elements) implements OnHost {
    static <A> HostArray<A> of(String subject, Object array, BufferElements<A> elements) {
      return new HostArray<>(subject, elements.arrayType().cast(array), elements);
    }

    public int length() {
      return Array.getLength(array);
    }

    /**
     * If the kernel never reads it, an array of records may have null elements, as a new one has.
     */
    public void upload(MemoryView view, boolean isRead) {
      try {
        view.writeOrMismatch(
            isRead ? elements : elements.withNullsAsZeros(), 0, array, 0, length());
      } catch (Mismatch mismatch) {
        throw mismatch.about(subject);
      }
    }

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
