package dev.jspirv.spirv.internal.abi;

import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;

/**
 * The mark of a kernel that is right only if nothing that it writes is also another argument. It is
 * a string, since the Restrict decoration would also change what drivers make of the code.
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
