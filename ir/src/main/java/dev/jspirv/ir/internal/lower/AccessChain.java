package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.type.Types;
import dev.jspirv.spirv.Id;
import java.util.ArrayList;
import java.util.List;

/** A root and the steps from it to a {@code type}. It becomes an access chain only when used. */
record AccessChain(RootVariable root, List<Step> steps, Type type) {
  /**
   * An index of type u32 or i32, and the field that it picks; -1 for a step into anything but a
   * struct.
   */
  record Step(Id index, boolean isSigned, int field) {}

  static AccessChain of(RootVariable root) {
    return new AccessChain(root, List.of(), root.type());
  }

  AccessChain then(Step step) {
    List<Step> longer = new ArrayList<>(steps.size() + 1);
    longer.addAll(steps);
    longer.add(step);
    return new AccessChain(root, longer, Types.part(type, step.field()));
  }
}
