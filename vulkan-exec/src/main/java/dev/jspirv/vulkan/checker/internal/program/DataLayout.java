package dev.jspirv.vulkan.checker.internal.program;

import java.util.List;

/** Where the scalars of a type lie: in bytes for memory, and in slots for registers. */
public sealed interface DataLayout {

  /** The length of an array of as many descriptors as are bound. */
  long ALL_DESCRIPTORS = -2;

  /** The distance from the start to the end of the last scalar. */
  long size();

  /** A scalar, a pointer or a handle. */
  record Leaf(long size) implements DataLayout {}

  /** A vector, a matrix or an array. */
  record Repeated(DataLayout element, long length, long stride) implements DataLayout {
    @Override
    public long size() {
      return length <= 0 ? 0 : (length - 1) * stride + element.size();
    }
  }

  /** A struct. */
  record Fields(List<Field> fields, long size) implements DataLayout {}

  /** A member of a struct; {@code label} is what a path adds for it, such as {@code .mass}. */
  record Field(String label, long offset, DataLayout layout) {}

  /** Receives scalars in the order of a value's slots. */
  interface LeafVisitor {
    void visit(long offset, int size);
  }

  default void forEachLeaf(long offset, LeafVisitor visitor) {
    switch (this) {
      case Leaf leaf -> visitor.visit(offset, (int) leaf.size());
      case Repeated array -> {
        for (long i = 0; i < array.length(); i++) {
          array.element().forEachLeaf(offset + i * array.stride(), visitor);
        }
      }
      case Fields struct -> {
        for (Field field : struct.fields()) {
          field.layout().forEachLeaf(offset + field.offset(), visitor);
        }
      }
    }
  }
}
