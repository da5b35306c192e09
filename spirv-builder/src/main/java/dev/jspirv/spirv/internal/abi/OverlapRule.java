package dev.jspirv.spirv.internal.abi;

import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;

/**
 * Marks a kernel whose written arguments must not share memory with its others. The mark is a
 * string because the Restrict decoration would also change the code that drivers make.
 */
public final class OverlapRule {
  /** The text of the {@code OpString}. */
  public static final String MARK = "jspirv.disjoint";

  private OverlapRule() {}

  public static boolean isRequiredBy(SpirvModule module) {
    return module.section(Section.DEBUG_SOURCES).stream()
        .anyMatch(at -> at.op() == Op.String && at.operandString(0).equals(MARK));
  }
}
