package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.vulkan.checker.internal.machine.Layout;
import dev.jspirv.vulkan.checker.internal.machine.Variable;
import org.jspecify.annotations.Nullable;

/** The result of an instruction: the slots that hold its scalars. Values may share slots. */
final class Value {
  /**
   * What the decoder knows of the target of a pointer, or of the image behind a handle.
   *
   * @param variable absent where it is chosen at run time
   * @param path what reports call the target; empty where the variable is absent
   */
  record Pointee(@Nullable Variable variable, Layout layout, String path) {}

  final Type type;
  final int[] slots;
  final @Nullable Pointee pointee;

  Value(Type type, int[] slots, @Nullable Pointee pointee) {
    this.type = type;
    this.slots = slots;
    this.pointee = pointee;
  }

  /** The slot of a scalar, a pointer or a handle. */
  int slot() {
    return slots[0];
  }

  /** A component's slot. A scalar stands for a vector of equal components. */
  int component(int index) {
    return slots[slots.length == 1 ? 0 : index];
  }
}
