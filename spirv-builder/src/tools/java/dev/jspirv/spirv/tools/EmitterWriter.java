package dev.jspirv.spirv.tools;

import dev.jspirv.spirv.tools.Model.Item;
import dev.jspirv.spirv.tools.Model.Kind;
import dev.jspirv.spirv.tools.Model.Slot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Writes the builder's typed method for each instruction, one overload for each optional tail. */
final class EmitterWriter {
  /** These need the width of a type, or a second grammar; ModuleBuilder has them by hand. */
  private static final Set<String> BY_HAND =
      Set.of("OpConstant", "OpSpecConstant", "OpSpecConstantOp", "OpSwitch");

  private record Parameter(String type, String name, String doc) {}

  private final Model model;
  private final Set<String> imports = new TreeSet<>();
  private final StringBuilder methods = new StringBuilder();

  EmitterWriter(Model model) {
    this.model = model;
  }

  String file() {
    for (Item instruction : model.instructions()) {
      if (!BY_HAND.contains(instruction.name())) overloads(instruction);
    }
    return "package dev.jspirv.spirv;\n\n"
        + imports.stream()
            .map(name -> "import dev.jspirv.spirv.grammar." + name + ";\n")
            .collect(Collectors.joining())
        + """
        import java.util.List;
        import java.util.Set;

        /** The methods of {@link ModuleBuilder} that follow the grammar, instruction by instruction. */
        public abstract sealed class InstructionMethods permits ModuleBuilder {
          InstructionMethods() {}

          abstract Encoder begin(int opcode);
        """
        + methods
        + "}\n";
  }

  private void overloads(Item instruction) {
    List<Slot> slots = instruction.operands();
    for (int count = 0; count <= slots.size(); count++) {
      if (count < slots.size() && !slots.get(count).quantifier().equals("?")) continue;
      List<Slot> taken = slots.subList(0, count);
      method(instruction, taken, false);
      if (count > 0 && taken.getLast().quantifier().equals("*") && holdsIds(taken.getLast())) {
        method(instruction, taken, true);
      }
    }
  }

  private static boolean holdsIds(Slot slot) {
    return slot.kind().startsWith("Id") || slot.kind().equals("PairIdRefIdRef");
  }

  private void method(Item instruction, List<Slot> slots, boolean asList) {
    List<Parameter> parameters = new ArrayList<>();
    Set<String> names = new HashSet<>();
    StringBuilder calls = new StringBuilder("begin(" + instruction.value() + ")");
    for (int i = 0; i < slots.size(); i++) {
      Slot slot = slots.get(i);
      if (slot.kind().equals("IdResult")) {
        calls.append(".result()");
        continue;
      }
      String name = JavaNames.of(slot);
      while (!names.add(name)) name += "2";
      calls.append(operand(slot, name, i == slots.size() - 1, asList, parameters));
    }
    boolean result = instruction.has("IdResult");
    methods.append("\n  /**\n   * Adds {@code %s}.".formatted(instruction.name()));
    methods.append(Prose.needs(instruction)).append('\n');
    if (result || !parameters.isEmpty()) methods.append("   *\n");
    for (Parameter parameter : parameters) {
      methods.append("   * @param %s %s\n".formatted(parameter.name(), parameter.doc()));
    }
    if (result) methods.append("   * @return the id of the result\n");
    methods.append(
        "   */\n  public final %s %s(%s) {\n    %s%s.%s();\n  }\n"
            .formatted(
                result ? "Id" : "void",
                methodName(instruction),
                parameters.stream()
                    .map(parameter -> parameter.type() + " " + parameter.name())
                    .collect(Collectors.joining(", ")),
                result ? "return " : "",
                calls,
                result ? "define" : "end"));
  }

  /** Adds the Java parameters of one operand, and returns the calls that encode them. */
  private String operand(
      Slot slot, String name, boolean last, boolean asList, List<Parameter> parameters) {
    boolean many = slot.quantifier().equals("*");
    String ids = asList ? "List<Id>" : "Id...";
    String[] typeCallDoc =
        switch (slot.kind()) {
          case "IdResultType" -> new String[] {"Id", "id", "the type of the result"};
          case "IdRef" ->
              many ? new String[] {ids, "ids", "ids"} : new String[] {"Id", "id", "an id"};
          case "IdScope" -> new String[] {"Id", "id", "the id of a Scope constant"};
          case "IdMemorySemantics" ->
              new String[] {"Id", "id", "the id of a MemorySemantics constant"};
          case "LiteralInteger", "LiteralExtInstInteger" ->
              many
                  ? new String[] {"int...", "words", "literals, not ids"}
                  : new String[] {"int", "word", "a literal, not an id"};
          case "LiteralString" -> new String[] {"String", "string", "a literal string"};
          case "PairIdRefIdRef" -> new String[] {ids, "idPairs", "ids, two by two"};
          case "PairIdRefLiteralInteger" ->
              new String[] {"Operand...", "idLiteralPairs", "an id and a literal, two by two"};
          default -> new String[0];
        };
    if (typeCallDoc.length == 0) return enumOperand(slot, name, last, parameters);
    parameters.add(new Parameter(typeCallDoc[0], name, described(slot) + typeCallDoc[2]));
    return "." + typeCallDoc[1] + "(" + name + ")";
  }

  private String enumOperand(Slot slot, String name, boolean last, List<Parameter> parameters) {
    Kind kind = model.kind(slot.kind());
    if (kind.items().isEmpty()) throw new IllegalArgumentException("no Java type for " + slot);
    imports.add(kind.name());
    boolean many = slot.quantifier().equals("*");
    String type = kind.isMask() ? "Set<" + kind.name() + ">" : kind.name() + (many ? "..." : "");
    String doc = kind.isMask() ? "the bits to set" : "a literal " + kind.name();
    parameters.add(new Parameter(type, name, described(slot) + doc));
    String call = kind.isMask() ? "mask" : many ? "choices" : "choice";
    if (!kind.hasParameters()) return "." + call + "(" + name + ")";
    String extra = last ? "parameters" : name + "Parameters";
    String order = kind.isMask() ? ", lowest bit first" : "";
    parameters.add(
        new Parameter(
            last ? "Operand..." : "List<? extends Operand>",
            extra,
            "the operands that {@code " + name + "} calls for" + order));
    return ".%s(%d, %s, %s)".formatted(call, model.kindNumber(kind.key()), name, extra);
  }

  private static String described(Slot slot) {
    String name = slot.name().replaceAll("[^A-Za-z0-9 ,.]", "").strip();
    return name.isEmpty() ? "" : name + ": ";
  }

  private static String methodName(Item instruction) {
    if (instruction.name().equals("OpReturn")) return "returnVoid";
    return JavaNames.lowerCamel(instruction.name().substring(2));
  }
}
