package dev.jspirv.conformance.text;

import dev.jspirv.spirv.grammar.OperandKind;
import dev.jspirv.spirv.internal.Codes;
import dev.jspirv.spirv.internal.Expected;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.GrammarEntry;
import dev.jspirv.spirv.internal.GrammarTable;
import dev.jspirv.spirv.internal.SpecConstantOps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Writes random instructions by the grammar, choosing names that it has not yet used first. */
final class InstructionTexts {
  /** Defines what instructions must be able to look up. */
  static final String PRELUDE =
      """
      %uint = OpTypeInt 32 0
      %long = OpTypeInt 64 1
      %float = OpTypeFloat 32
      %narrow = OpUndef %uint
      %wide = OpUndef %long
      """;

  private final Random random;
  private final Map<Integer, List<String>> unused = new HashMap<>();
  private final List<String> specOperations = new ArrayList<>(SpecConstantOps.names());
  private int results;

  /** spirv-as takes no '|' in a memory operand that is not optional. */
  private boolean oneBit;

  InstructionTexts(Random random) {
    this.random = random;
  }

  /** The kinds of which some enumerant or alias has not been written. */
  List<OperandKind> unfinishedKinds() {
    List<OperandKind> kinds = new ArrayList<>();
    for (int kind = 0; kind < OperandKind.values().length; kind++) {
      if (Grammar.isEnum(kind) && !unused(kind).isEmpty()) kinds.add(OperandKind.values()[kind]);
    }
    return kinds;
  }

  /** Whether an instruction with these operands could still use a new name. */
  boolean hasNews(int[] slots) {
    for (int slot : slots) {
      int kind = slot & Expected.KIND_BITS;
      if (kind == Codes.KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER) return !specOperations.isEmpty();
      if (Grammar.isEnum(kind) && freshName(kind) != null) return true;
    }
    return false;
  }

  static GrammarEntry entry(GrammarTable table, String name) {
    return table.entry(table.rowOf(name));
  }

  String instruction(String name) {
    GrammarEntry entry = entry(Grammar.instructions(), name);
    String head = (entry.hasResult ? "%r" + results++ + " = " : "") + name;
    return switch (entry.value) {
      case Codes.OP_EXT_INST_IMPORT -> head + " \"OpenCL.std\"\n";
      case Codes.OP_EXT_INST, Codes.OP_EXT_INST_WITH_FORWARD_REFS_KHR ->
          extended(name, Codes.SET_GLSL_STD450, "FMix");
      case Codes.OP_CONSTANT, Codes.OP_SPEC_CONSTANT -> head + " %long " + random.nextLong() + "\n";
      case Codes.OP_TYPE_FLOAT -> {
        String encoding = random.nextBoolean() ? operand(Codes.KIND_FPENCODING) : "";
        yield head + (encoding.contains("Float8") ? " 8" : " 16") + encoding + "\n";
      }
      case Codes.OP_SWITCH ->
          random.nextBoolean()
              ? head + " %wide %a " + random.nextLong() + " %b 4294967296 %c\n"
              : head + " %narrow" + operands(entry.operands, 1) + "\n";
      default -> head + operands(entry.operands, 0) + "\n";
    };
  }

  String extended(String opcode, int set, String name) {
    String id = "%set" + results++;
    return "%s = OpExtInstImport \"%s\"\n%%r%d = %s %%float %s %s%s\n"
        .formatted(
            id,
            Grammar.importName(set),
            results++,
            opcode,
            id,
            Grammar.isPrintedByName(set) ? name : entry(Grammar.set(set), name).value,
            operands(entry(Grammar.set(set), name).operands, 0));
  }

  private String operands(int[] slots, int from) {
    StringBuilder text = new StringBuilder();
    for (int i = from; i < slots.length; i++) {
      boolean many = (slots[i] & Expected.ANY_NUMBER) == Expected.ANY_NUMBER;
      if ((slots[i] & Expected.OPTIONAL) != 0 && random.nextInt(4) == 0) break;
      for (int n = many ? random.nextInt(3) : 0; n >= 0; n--) {
        oneBit = slots[i] == Codes.KIND_MEMORY_ACCESS;
        text.append(operand(slots[i] & Expected.KIND_BITS));
      }
    }
    return text.toString();
  }

  private String operand(int kind) {
    return switch (kind) {
      case Codes.KIND_ID_RESULT -> "";
      case Codes.KIND_LITERAL_INTEGER -> " " + Integer.toUnsignedString(word());
      case Codes.KIND_LITERAL_FLOAT -> " " + random.nextFloat();
      case Codes.KIND_LITERAL_STRING -> " " + string();
      case Codes.KIND_PAIR_LITERAL_INTEGER_ID_REF -> " 0x" + Integer.toHexString(word()) + id();
      case Codes.KIND_PAIR_ID_REF_LITERAL_INTEGER -> id() + " " + random.nextInt(9);
      case Codes.KIND_PAIR_ID_REF_ID_REF -> id() + id();
      case Codes.KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER -> {
        String name =
            specOperations.isEmpty() ? any(SpecConstantOps.names()) : specOperations.removeLast();
        yield " " + name + operands(entry(Grammar.instructions(), "Op" + name).operands, 2);
      }
      default -> Grammar.isId(kind) ? id() : enumerants(kind);
    };
  }

  private String enumerants(int kind) {
    GrammarTable table = Grammar.kind(kind);
    String fresh = freshName(kind);
    List<String> names = new ArrayList<>(List.of(fresh != null ? fresh : any(table.names())));
    while (Grammar.isMask(kind) && !oneBit && random.nextBoolean()) names.add(any(table.names()));
    unused(kind).removeAll(names);
    StringBuilder text = new StringBuilder(" " + String.join("|", names));
    names.stream()
        .mapToInt(table::rowOf)
        .distinct()
        .sorted()
        .forEach(row -> text.append(operands(table.entry(row).operands, 0)));
    return text.toString();
  }

  /** A name that is unused, or that leads to one; null if there is none. */
  private String freshName(int kind) {
    if (!unused(kind).isEmpty()) return unused(kind).getLast();
    GrammarTable table = Grammar.kind(kind);
    for (int row = 0; row < table.size(); row++) {
      if (hasNews(table.entry(row).operands)) return table.entry(row).name;
    }
    return null;
  }

  private List<String> unused(int kind) {
    return unused.computeIfAbsent(kind, key -> new ArrayList<>(Grammar.kind(kind).names()));
  }

  private String id() {
    return " %" + any(List.of("a", "b", "uint", "float", "wide", "70", "100", "_9", "0x50"));
  }

  private int word() {
    return random.nextInt() >>> random.nextInt(32);
  }

  private String string() {
    List<String> pieces =
        List.of(
            "a", "7", "_", " ", ";", "\\\"", "\\\\", "\\n", "\n", "\t", "\u00c3\u00a9", "\u00ff");
    StringBuilder text = new StringBuilder("\"");
    for (int i = random.nextInt(10); i > 0; i--) text.append(any(pieces));
    return text + "\"";
  }

  String any(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
