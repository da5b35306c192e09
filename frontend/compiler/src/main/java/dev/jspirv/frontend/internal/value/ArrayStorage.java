package dev.jspirv.frontend.internal.value;

import dev.jspirv.ir.Pointer;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where the elements of arrays lie. */
public sealed interface ArrayStorage {
  /** Tells this from the kernel's other memories, at run time too. */
  int id();

  String name();

  /** Who shares a variable. */
  enum Space {
    BUFFER,
    SHARED,
    LOCAL
  }

  /** An array of the IR. A local one of records has another that tells which of them are set. */
  record Variable(
      int id,
      String name,
      Space space,
      StoredType element,
      Pointer pointer,
      @Nullable Pointer areSet)
      implements ArrayStorage {
    public Variable(int id, String name, Space space, StoredType element, Pointer pointer) {
      this(id, name, space, element, pointer, null);
    }
  }

  /**
   * The arrays in one component of the records of a buffer or a uniform, as if they lay end to end.
   * They cannot be written.
   *
   * @param root the name of that buffer or uniform
   * @param arrayAt finds the array of the record at a position
   */
  record Inline(
      int id, String name, String root, StoredType.Inline shape, Function<Scalar, Pointer> arrayAt)
      implements ArrayStorage {}

  /** Constants, which cannot be written. */
  final class Table implements ArrayStorage {
    private final int id;
    private final String name;
    private final List<Scalar> elements;
    private final NavigableMap<Integer, Val.Opaque> unknown;

    /** {@code unknown} has the positions whose elements only fill a gap. */
    public Table(
        int id, String name, List<Scalar> elements, NavigableMap<Integer, Val.Opaque> unknown) {
      this.id = id;
      this.name = name;
      this.elements = elements;
      this.unknown = unknown;
    }

    @Override
    public int id() {
      return id;
    }

    @Override
    public String name() {
      return name;
    }

    /** The elements, for a read somewhere in a range; refuses if that could meet an unknown one. */
    public List<Scalar> elementsFor(Range positions) {
      Map.Entry<Integer, Val.Opaque> first =
          unknown.ceilingEntry((int) Math.max(positions.low(), 0));
      if (first != null && positions.contains(first.getKey())) throw first.getValue().refusal();
      return elements;
    }
  }
}
