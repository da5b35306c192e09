package dev.jspirv.ir.internal.tree;

import dev.jspirv.ir.Type;
import dev.jspirv.spirv.grammar.Capability;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a module declares through its escape hatch. */
public final class RawDeclarations {
  /** A type, a decoration or an execution mode, with the constants among its operands. */
  public record Declaration(RawForm form, List<Node> constants) {}

  public record OfField(Type.Struct struct, int field, Declaration decoration) {}

  public final Set<Capability> capabilities = new LinkedHashSet<>();
  public final Set<String> extensions = new LinkedHashSet<>();

  /** Each comes after those that it is made of. */
  public final Map<Type.Raw, Declaration> types = new LinkedHashMap<>();

  public final Map<Node, List<Declaration>> globalDecorations = new LinkedHashMap<>();
  public final List<OfField> fieldDecorations = new ArrayList<>();

  /** By the name of the entry point. */
  public final Map<String, List<Declaration>> executionModes = new HashMap<>();
}
