package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.GrammarEntry;
import dev.jspirv.spirv.internal.GrammarTable;
import java.util.Optional;

/** Finds the table row behind a public constant. */
@SuppressWarnings("EnumOrdinal") // The generator numbers tables in the order of their enums.
final class Entries {
  private Entries() {}

  static Optional<GrammarEntry> of(GrammarItem item) {
    GrammarTable table = Grammar.instructions();
    if (item instanceof Enumerant enumerant) table = Grammar.kind(enumerant.kind().ordinal());
    if (item instanceof ExtInstruction extended) table = Grammar.set(extended.set().ordinal());
    return Optional.ofNullable(table.find(item.value()));
  }
}
