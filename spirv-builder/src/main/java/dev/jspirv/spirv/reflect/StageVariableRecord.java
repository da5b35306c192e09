package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.grammar.Decoration;
import java.util.OptionalInt;
import java.util.Set;

/** The one {@link StageVariable}. It is not exported, so that it can gain components. */
record StageVariableRecord(
    String name,
    int location,
    int locationCount,
    int component,
    int index,
    DataType type,
    Set<Decoration> decorations,
    boolean isUsed,
    Id variable,
    OptionalInt member)
    implements StageVariable {}
