package dev.jspirv.spirv.internal.abi;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View.OpName;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/**
 * A bool by which a module asks whether an instruction is exact: "Guarantees" in docs/abi.md. It is
 * an {@code OpSpecConstantFalse} with a known name and no SpecId, so it stays false in any engine
 * that does not know better.
 */
public enum GuaranteeFlag {
  FUSED_FMA_F32,
  FUSED_FMA_F64,
  EXACT_UNPACK_HALF,
  EXACT_PACK_HALF;

  private static final String PREFIX = "jspirv.guarantee.";

  /** The text of its {@code OpName}. */
  public String debugName() {
    return PREFIX + name().toLowerCase(Locale.ROOT);
  }

  /** The flags of a valid module, each with its declaration. */
  public static Map<GuaranteeFlag, Instruction> of(SpirvModule module) {
    Map<GuaranteeFlag, Instruction> found = new EnumMap<>(GuaranteeFlag.class);
    for (Instruction at : module.section(Section.DEBUG_NAMES)) {
      if (at.op() != Op.Name || !new OpName(at).name().startsWith(PREFIX)) continue;
      OpName name = new OpName(at);
      for (GuaranteeFlag flag : values()) {
        if (!flag.debugName().equals(name.name())) continue;
        module
            .definition(name.target())
            .filter(constant -> constant.op() == Op.SpecConstantFalse)
            .ifPresent(constant -> found.put(flag, constant));
      }
    }
    return found;
  }
}
