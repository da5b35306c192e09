package dev.jspirv.spirv;

import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.GrammarEntry;
import dev.jspirv.spirv.internal.Placement;

/** Follows a module's instructions from the first, and says which section each is in. */
final class SectionTracker {
  private Section current = Section.CAPABILITIES;
  private boolean nested;

  /** The section of the next instruction. */
  Section next(int opcode) {
    GrammarEntry entry = Grammar.instruction(opcode);
    if (entry == null) return current;
    Placement placement = entry.placement;
    if (nested) {
      nested = placement != Placement.FUNCTION_END && placement != Placement.GRAPH_END;
      return current;
    }
    nested = placement == Placement.FUNCTION || placement == Placement.GRAPH;
    boolean floating = placement == Placement.LINE || placement == Placement.EXTENDED;
    if (!floating || current.compareTo(Section.GLOBALS) < 0) current = Section.of(placement);
    return current;
  }
}
