package dev.jspirv.cli.data;

import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.spirv.reflect.SpecConstant;
import dev.jspirv.vulkan.ProgramOptions;
import java.util.HashMap;
import java.util.Map;

/** Hands specialization constants that are known by their bits to the runtime. */
public final class SpecializationBits {
  private SpecializationBits() {}

  /** Where constants share a SpecId, the runtime takes a value of the first one's type. */
  public static ProgramOptions apply(
      Map<Integer, Long> bitsById, Reflection module, ProgramOptions options) {
    Map<Integer, Long> pending = new HashMap<>(bitsById);
    ProgramOptions applied = options;
    for (SpecConstant constant : module.specConstants()) {
      Long bits = pending.remove(constant.specId());
      if (bits == null) continue;
      applied = applied.withConstant(constant.specId(), ScalarValues.box(bits, constant.type()));
    }
    return applied;
  }
}
