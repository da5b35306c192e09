package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.vulkan.checker.internal.program.DataLayout;
import dev.jspirv.vulkan.checker.internal.program.ModuleVariable;
import org.jspecify.annotations.Nullable;

/** The result of an instruction: the slots that hold its scalars. Values may share slots. */
final class SlotValue {
  /**
   * What the decoder knows of the target of a pointer, or of the image behind a handle.
   *
   * @param variable absent where it is chosen at run time
   * @param path what reports call the target; empty where the variable is absent
   */
  record Pointee(@Nullable ModuleVariable variable, DataLayout layout, String path) {}

  final DecodedType type;
  final int[] slots;
  final @Nullable Pointee pointee;

  SlotValue(DecodedType type, int[] slots, @Nullable Pointee pointee) {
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
