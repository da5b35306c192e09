package dev.jspirv.spirv.tools;

import dev.jspirv.spirv.tools.Model.Item;
import dev.jspirv.spirv.tools.Model.Kind;
import dev.jspirv.spirv.tools.Model.Slot;
import dev.jspirv.spirv.tools.ViewShapes.Shape;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Writes the typed views: a record for each shape, with an accessor for each operand. */
final class ViewWriter {
  /** Where the grammar's name is a keyword, is taken, or would mislead. */
  private static final Map<String, String> RENAMED =
      Map.of(
          "OpExtInst.instruction", "number",
          "OpEntryPoint.interfaceOperand", "interfaceVariables",
          "OpEntryPoint.entryPoint", "function",
          "OpSwitch.defaultOperand", "defaultTarget",
          "OpSwitch.target", "cases");

  private static final String HEAD =
      """
      import java.util.List;
      import java.util.Optional;
      import java.util.Set;

      /**
       * An instruction whose operands are read by their names in the specification:
       * {@code View.of(instruction) instanceof View.OpLoad load} and then {@code load.pointer()}.
       * Where the opcode is known, {@code new View.OpLoad(instruction)} is the direct way.
       *
       * <p>A view holds only its instruction, and reads an operand when asked. An accessor of an
       * enumerant throws {@link dev.jspirv.spirv.BinaryException} if the value is newer than the
       * grammar; {@code is} never does. Later releases may give views to more instructions.
       */
      public interface View {
        /** The instruction that it reads. */
        Instruction instruction();

        /** A view of an instruction that has a result. */
        interface Definition extends View {
          /** The id that it defines. */
          default Id result() {
            return instruction().result().orElseThrow();
          }
        }

        /** A view of an instruction whose result has a type. */
        interface Value extends Definition {
          /** The type of its result. */
          default Id resultType() {
            return instruction().resultType().orElseThrow();
          }
        }

        /** A view of an atomic instruction. */
        interface Atomic extends View {
          /** What it reads or writes. */
          Id pointer();

          /** The id of its Scope constant. */
          Id memory();
        }
      """;

  private final Model model;
  private final Set<String> imports = new TreeSet<>(Set.of("ExtInstruction", "Op"));
  private final StringBuilder records = new StringBuilder();

  ViewWriter(Model model) {
    this.model = model;
  }

  String file() {
    StringBuilder cases = new StringBuilder();
    for (Shape shape : ViewShapes.of(model)) {
      record(shape);
      cases.append(
          "      case %s: return new %s(instruction);\n".formatted(opcodes(shape), shape.name()));
    }
    return """
        package dev.jspirv.spirv.view;

        import dev.jspirv.spirv.Id;
        import dev.jspirv.spirv.Instruction;
        import dev.jspirv.spirv.Operand;
        import dev.jspirv.spirv.SwitchCase;
        %s%s
          /** The view of an instruction. If its opcode has none, one with no named operands. */
          static View of(Instruction instruction) {
            // A statement: for a switch expression, the JVM's verifier would load every view.
            switch (instruction.opcode()) {
        %s      default: return new UnnamedView(instruction);
            }
          }
        %s}
        """
        .formatted(
            imports.stream()
                .map(name -> "import dev.jspirv.spirv.grammar." + name + ";\n")
                .collect(Collectors.joining()),
            HEAD,
            cases,
            records);
  }

  private void record(Shape shape) {
    Item first = shape.members().getFirst();
    String parent =
        first.has("IdResultType") ? "Value" : first.has("IdResult") ? "Definition" : "View";
    boolean atomic = first.name().startsWith("OpAtomic");
    if (atomic) parent = parent.equals("View") ? "Atomic" : parent + ", Atomic";
    records.append(
        """

          /**
           * A view of %s.
           *
           * @param instruction what it reads
           */
          record %s(Instruction instruction) implements %s {
            /** Throws {@link IllegalArgumentException} for an instruction of another kind. */
            public %2$s {
              switch (instruction.opcode()) {
                case %s -> {}
                default -> throw OperandReader.mismatch(instruction, "%2$s");
              }
            }
        """
            .formatted(
                shape.members().stream().map(Item::name).collect(Collectors.joining(", ")),
                shape.name(),
                parent,
                opcodes(shape)));
    List<Slot> slots =
        first.operands().stream().filter(slot -> !slot.kind().startsWith("IdResult")).toList();
    for (int i = 0; i < slots.size(); i++) {
      Slot slot = slots.get(i);
      String name = JavaNames.of(slot);
      name = RENAMED.getOrDefault(shape.name() + "." + name, name);
      boolean afterString = i > 0 && slots.get(i - 1).kind().equals("LiteralString");
      String at = afterString ? "OperandReader.afterString(instruction, " + (i - 1) + ")" : "" + i;
      boolean inherited = atomic && i < 2;
      Kind kind = model.kind(slot.kind());
      if (kind.items().isEmpty()) {
        basic(slot, name, at, inherited);
      } else {
        enumerant(kind, slot, name, at);
        // What follows the parameters has no fixed place.
        if (kind.hasParameters()) break;
      }
    }
    records.append("  }\n");
  }

  private void basic(Slot slot, String name, String at, boolean inherited) {
    String doc = "The operand " + title(slot);
    switch (slot.kind().replaceAll("^Id.*", "Id") + slot.quantifier()) {
      case "Id" ->
          method(inherited ? "" : doc, "Id " + name + "()", "instruction.operandId(" + at + ")");
      case "Id?" -> read(doc, "Optional<Id> " + name, "optionalId", at);
      case "Id*" -> read(doc, "List<Id> " + name, "ids", at);
      case "LiteralInteger" ->
          method(doc, "int " + name + "()", "instruction.operandWord(" + at + ")");
      case "LiteralInteger*" -> read(doc, "List<Integer> " + name, "literals", at);
      case "LiteralString" ->
          method(doc, "String " + name + "()", "instruction.operandString(" + at + ")");
      case "LiteralString?" -> read(doc, "Optional<String> " + name, "optionalString", at);
      case "LiteralContextDependentNumber" ->
          read("Its first two words, the first in the low half", "long bits", "bits", at);
      case "PairLiteralIntegerIdRef*" -> read(doc, "List<SwitchCase> " + name, "cases", at);
      case "PairIdRefIdRef*" -> {
        read("The value that comes from each parent", "List<Id> variables", "everyOtherId", at);
        read("The blocks that lead here", "List<Id> parents", "everyOtherId", at + " + 1");
      }
      case "LiteralExtInstInteger" -> {
        method(
            "Its number in the set", "int " + name + "()", "instruction.operandWord(" + at + ")");
        method(
            "Whether it is this instruction of this set",
            "boolean is(ExtInstruction extended)",
            "OperandReader.isExtended(instruction, extended)");
      }
      case "LiteralSpecConstantOpInteger" -> {
        method("What it performs", "Op operation()", "Op.of(instruction.operandWord(" + at + "))");
        read("The operands of that operation", "List<Operand> operands", "after", at);
      }
      default -> throw new IllegalArgumentException("no accessor for " + slot);
    }
  }

  private void enumerant(Kind kind, Slot slot, String name, String at) {
    String type = kind.name();
    imports.add(type);
    String doc = "The operand " + title(slot);
    if (kind.isMask()) {
      method(
          doc + ", without bits that are newer than the grammar",
          "Set<%s> %s()".formatted(type, name),
          "%s.fromMask(OperandReader.mask(instruction, %s))".formatted(type, at));
      if (!kind.hasParameters()) return;
      method(
          "The operands that one bit of {@link #" + name + "} calls for; none if it is clear",
          "List<Operand> parameters(" + type + " bit)",
          "OperandReader.parameters(instruction, " + at + ", bit)");
      return;
    }
    String known =
        "OperandReader.known(instruction, %s, %s.fromValue(instruction.operandWord(%1$s)))"
            .formatted(at, type);
    if (slot.quantifier().equals("?")) {
      method(
          doc,
          "Optional<%s> %s()".formatted(type, name),
          "instruction.operandWordCount() > %s ? Optional.of(%s) : Optional.empty()"
              .formatted(at, known));
      return;
    }
    method(doc, type + " " + name + "()", known);
    method(
        "Whether {@link #" + name + "} is this one",
        "boolean is(%s %s)".formatted(type, name),
        "instruction.operandWord(%s) == %s.value()".formatted(at, name));
    if (!kind.hasParameters()) return;
    read(
        "The operands that {@link #" + name + "} calls for",
        "List<Operand> parameters",
        "after",
        at);
    method(
        "One word of {@link #parameters}: a literal, or the value of an enumerant",
        "int literal(int index)",
        "OperandReader.literal(instruction, " + at + ", index)");
  }

  private void read(String doc, String head, String reader, String at) {
    method(doc, head + "()", "OperandReader.%s(instruction, %s)".formatted(reader, at));
  }

  /** An empty {@code doc} marks a method that an interface describes. */
  private void method(String doc, String head, String body) {
    records.append(
        "\n    %s\n    public %s {\n      return %s;\n    }\n"
            .formatted(doc.isEmpty() ? "@Override" : "/** " + doc + ". */", head, body));
  }

  private static String title(Slot slot) {
    String name = slot.name().isEmpty() ? slot.kind() : slot.name();
    return "<em>" + name.replaceAll("[^A-Za-z0-9 ,.]", "").replace("...", "and so on") + "</em>";
  }

  private static String opcodes(Shape shape) {
    return shape.members().stream()
        .map(item -> String.valueOf(item.value()))
        .collect(Collectors.joining(", "));
  }
}
