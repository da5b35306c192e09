package dev.jspirv.spirv.tools;

import dev.jspirv.spirv.tools.Model.ExtSet;
import dev.jspirv.spirv.tools.Model.Item;
import dev.jspirv.spirv.tools.Model.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Writes the public enums. Constants keep the specification's spelling. */
record EnumWriter(Model model) {
  /** The members that every enum has; the arguments are its name and its table. */
  private static final String LOOKUP =
      """

        private static final %1$s[] ALL = values();

        private final int value;

        %1$s(int value) {
          this.value = value;
        }

        /** Finds the constant with this number, if the grammar has one. */
        public static Optional<%1$s> fromValue(int value) {
          int row = %2$s.rowOf(value);
          return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
        }

        /** Finds the constant that assembly text spells this way, aliases included. */
        public static Optional<%1$s> fromSpelling(java.lang.String spelling) {
          int row = %2$s.rowOf(spelling);
          return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
        }

        @Override
        public int value() {
          return value;
        }
      """;

  private static final String MASK =
      """

        /** The known bits that are set in a mask word. */
        public static Set<%1$s> fromMask(int mask) {
          Set<%1$s> bits = EnumSet.noneOf(%1$s.class);
          for (%1$s bit : ALL) {
            if (bit.value != 0 && (mask & bit.value) == bit.value) bits.add(bit);
          }
          return bits;
        }
      """;

  private static final String OP =
      """

        /** The instruction with this opcode, or {@link #Unknown}. */
        public static Op of(int opcode) {
          GrammarEntry entry = Grammar.instruction(opcode);
          return entry == null ? Unknown : ALL[entry.row];
        }

        /** Whether the instruction defines an id. */
        public boolean hasResult() {
          return this != Unknown && Grammar.known(value).hasResult;
        }

        /** Whether the instruction's first operand is the type of its result. */
        public boolean hasResultType() {
          return this != Unknown && Grammar.known(value).hasResultType;
        }

        /** Whether the instruction ends a block. */
        public boolean isTerminator() {
          return this != Unknown && Grammar.known(value).placement == Placement.TERMINATOR;
        }

        /** Whether the instruction defines a type. */
        public boolean isType() {
          return this != Unknown && Grammar.known(value).placement == Placement.TYPE;
        }

        /** Whether the instruction defines a constant or a specialization constant. */
        public boolean isConstant() {
          return this != Unknown && Grammar.known(value).placement.isConstant();
        }
      """;

  /** Source text by class name. */
  Map<String, String> files() {
    Map<String, String> files = new LinkedHashMap<>();
    files.put("Op", op());
    files.put("OperandKind", operandKind());
    files.put("ExtInstSet", extInstSet());
    for (Kind kind : model.kinds()) {
      if (kind.owner().isEmpty() && !kind.items().isEmpty()) files.put(kind.name(), kind(kind));
    }
    for (ExtSet set : model.sets()) files.put(set.className(), set(set));
    files.replaceAll((name, body) -> withImports(body));
    return files;
  }

  private static String withImports(String body) {
    StringBuilder out = new StringBuilder("package dev.jspirv.spirv.grammar;\n\n");
    Map<String, String> imports = new LinkedHashMap<>();
    imports.put("GrammarEntry entry", "dev.jspirv.spirv.internal.GrammarEntry");
    imports.put("Grammar.", "dev.jspirv.spirv.internal.Grammar");
    imports.put("Placement.", "dev.jspirv.spirv.internal.Placement");
    imports.put("EnumSet.", "java.util.EnumSet");
    imports.put("Optional<", "java.util.Optional");
    imports.put(" Set<", "java.util.Set");
    imports.forEach(
        (use, type) -> {
          if (body.contains(use)) out.append("import ").append(type).append(";\n");
        });
    return out.append('\n').append(body).toString();
  }

  private String op() {
    return "/** The instructions of SPIR-V %s, named without their \"Op\". */\n"
            .formatted(model.revision())
        + "public enum Op implements GrammarItem {\n"
        + constants(model.instructions(), name -> name.substring(2))
        + "  /** Stands for every opcode that is newer than this grammar. */\n  Unknown(-1);\n"
        + LOOKUP.formatted("Op", "Grammar.instructions()")
        + OP
        + "}\n";
  }

  private String kind(Kind kind) {
    UnaryOperator<String> constant =
        name -> Character.isDigit(name.charAt(0)) ? lastWord(kind.name()) + name : name;
    return "/** The %s of the operand kind %s. */\n"
            .formatted(kind.isMask() ? "bits" : "values", kind.name())
        + "public enum %s implements Enumerant {\n".formatted(kind.name())
        + constants(kind.items(), constant)
        + "  ;\n"
        + LOOKUP.formatted(kind.name(), "Grammar.kind(" + model.kindNumber(kind.key()) + ")")
        + (kind.isMask() ? MASK.formatted(kind.name()) : "")
        + "\n  @Override\n  public OperandKind kind() {\n    return OperandKind.%s;\n  }\n}\n"
            .formatted(kind.key());
  }

  private String set(ExtSet set) {
    StringBuilder out = new StringBuilder();
    out.append("/** The extended instructions of {@code %s}. */\n".formatted(set.importName()));
    out.append("public enum %s implements ExtInstruction {\n".formatted(set.className()));
    out.append(constants(set.instructions(), name -> name)).append("  ;\n");
    out.append(LOOKUP.formatted(set.className(), "Grammar.set(" + model.sets().indexOf(set) + ")"));
    out.append(
        "\n  @Override\n  public ExtInstSet set() {\n    return ExtInstSet.%s;\n  }\n"
            .formatted(set.className()));
    for (Kind kind : model.kinds()) {
      if (!kind.owner().equals(set.className())) continue;
      out.append('\n').append(kind(kind).replaceAll("(?m)^(?=.)", "  "));
    }
    return out.append("}\n").toString();
  }

  private String operandKind() {
    StringBuilder out = new StringBuilder("/** The kinds of operand in the grammar. */\n");
    out.append("public enum OperandKind {\n");
    for (Kind kind : model.kinds()) {
      String of = kind.owner().isEmpty() ? "" : " of " + kind.owner();
      out.append("  /** The kind %s%s. */\n  %s,\n".formatted(kind.name(), of, kind.key()));
    }
    return out
        + """
          ;

          /** Whether an operand of this kind is a set of bits. */
          public boolean isMask() {
            return Grammar.isMask(ordinal());
          }
        }
        """;
  }

  private String extInstSet() {
    StringBuilder out = new StringBuilder("/** The extended instruction sets. */\n");
    out.append("public enum ExtInstSet {\n");
    for (ExtSet set : model.sets()) {
      out.append("  /** The set {@code %s}. */\n".formatted(set.importName()));
      out.append("  %s,\n".formatted(set.className()));
    }
    return out
        + """
          ;

          /** Finds the set that an OpExtInstImport names, whichever version it asks for. */
          public static Optional<ExtInstSet> fromImportName(String name) {
            int set = Grammar.setNamed(name);
            return set < 0 ? Optional.empty() : Optional.of(values()[set]);
          }

          /** The name that the builder imports this set by. */
          public String importName() {
            return Grammar.importName(ordinal());
          }
        }
        """;
  }

  private static String constants(List<Item> items, UnaryOperator<String> constant) {
    StringBuilder out = new StringBuilder();
    for (Item item : items) {
      out.append("  /** {@code %s}.%s */\n".formatted(Prose.signature(item), Prose.needs(item)));
      out.append("  %s(%d),\n".formatted(constant.apply(item.name()), item.value()));
    }
    return out.toString();
  }

  private static String lastWord(String name) {
    return name.replaceAll(".*(?=[A-Z])", "");
  }
}
