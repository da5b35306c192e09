package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.layout.Elements;
import java.lang.reflect.Array;
import java.util.List;

/** The value of one parameter, checked against it. */
sealed interface Argument {
  /** Things on the device, and the lifetimes that they depend on. */
  record Resources(List<Descriptor> descriptors, List<Lifetime> lifetimes) implements Argument {}

  /** A record laid out as a uniform block. */
  final class Uniform implements Argument {
    final byte[] bytes;

    Uniform(byte[] bytes) {
      this.bytes = bytes;
    }
  }

  /** A Java array, which lives on the device for one run. */
  record HostArray<A>(A array, Elements<A> elements) implements Argument {
    static <A> HostArray<A> of(Object array, Elements<A> elements) {
      return new HostArray<>(elements.arrayType().cast(array), elements);
    }

    int length() {
      return Array.getLength(array);
    }

    void upload(Region region) {
      region.write(elements, 0, array, 0, length());
    }

    void download(Region region) {
      region.read(elements, 0, array, 0, length());
    }
  }

  /** A push constant, whose bytes are in its dispatch's block. */
  record Pushed() implements Argument {}
}
