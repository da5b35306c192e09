package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.spirv.Id;
import org.jspecify.annotations.Nullable;

/**
 * A SPIR-V variable, or a pointer parameter that stands for a whole Function variable.
 *
 * @param global the declaration, for a global that the program declared
 * @param layout present for memory that the host sees
 * @param length the specialization constant that sizes an array which the host does not see
 */
record RootVariable(
    Id id,
    Storage storage,
    Type type,
    @Nullable Layout layout,
    @Nullable Node global,
    @Nullable Node length)
    implements Comparable<RootVariable> {
  RootVariable(Id id, Storage storage, Type type, @Nullable Layout layout, @Nullable Node global) {
    this(
        id,
        storage,
        type,
        layout,
        global,
        global != null && global.payload instanceof Payload.Shared shared ? shared.length() : null);
  }

  static RootVariable local(Id id, Type type, @Nullable Node length) {
    return new RootVariable(id, Storage.FUNCTION, type, null, null, length);
  }

  /** Whether a Block was wrapped around the type. */
  boolean isWrapped() {
    return layout != null && !(type instanceof Type.Struct);
  }

  /** In the order of declaration. */
  @Override
  public int compareTo(RootVariable other) {
    return id.compareTo(other.id);
  }

  /** A part of this variable that an instruction has made a pointer to. */
  RootVariable at(Id pointer, Type part) {
    return new RootVariable(pointer, storage, part, layout, global, length);
  }
}
