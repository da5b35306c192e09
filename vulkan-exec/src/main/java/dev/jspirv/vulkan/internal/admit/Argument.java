package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.marshal.Mismatch;
import dev.jspirv.vulkan.internal.resource.Lifetime;
import dev.jspirv.vulkan.internal.resource.MemoryView;
import java.lang.reflect.Array;
import java.util.List;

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

  /** A Java array, which lives on the device for one run. */
  record HostArray<A>(String subject, A array, BufferElements<A> elements) implements Argument {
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

  /** A push constant, whose bytes are in its dispatch's block. */
  record Pushed() implements Argument {}
}
