package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.spirv.Id;
import org.jspecify.annotations.Nullable;

/**
 * A SPIR-V variable, or a pointer parameter that stands for a whole Function variable.
 *
 * @param global the declaration, for a global that the program declared
 * @param layout present for memory that the host sees
 */
record RootVariable(
    Id id, Storage storage, Type type, @Nullable Layout layout, @Nullable Node global) {
  /** Whether a Block was wrapped around the type. */
  boolean isWrapped() {
    return layout != null && !(type instanceof Type.Struct);
  }
}
