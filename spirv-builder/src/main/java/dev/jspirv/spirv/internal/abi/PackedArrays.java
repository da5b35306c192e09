package dev.jspirv.spirv.internal.abi;

import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;

/**
 * Marks a kernel that keeps bytes or shorts in the words of a workgroup array. "Narrow shared
 * arrays" in docs/abi.md gives the instructions.
 */
public final class PackedArrays {
  /** The text of the {@code OpString}. */
  public static final String MARK = "jspirv.packed";

  private PackedArrays() {}

  public static boolean areIn(SpirvModule module) {
    return module.section(Section.DEBUG_SOURCES).stream()
        .anyMatch(at -> at.op() == Op.String && at.operandString(0).equals(MARK));
  }
}
