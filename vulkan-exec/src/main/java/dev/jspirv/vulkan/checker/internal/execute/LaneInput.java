package dev.jspirv.vulkan.checker.internal.execute;

import dev.jspirv.vulkan.checker.internal.program.Register;

/** Writes one component of a stage's input for every lane. */
@FunctionalInterface
public interface LaneInput {
  void fill(Subgroup subgroup, long[] lanes);

  /** The step that puts the input in a slot. */
  default Step into(int target) {
    return s -> {
      Register out = s.registers[target];
      fill(s, out.lanes);
      out.undefined = 0;
    };
  }
}
