package dev.jspirv.spirv.tools;

import dev.jspirv.spirv.tools.Model.ExtSet;
import dev.jspirv.spirv.tools.Model.Item;
import dev.jspirv.spirv.tools.Model.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes the internal tables: one string for each row, decoded only when it is first used. */
record TableWriter(Model model) {
  String rows() {
    StringBuilder out = new StringBuilder("package dev.jspirv.spirv.internal;\n\n");
    out.append("/** The grammar, in the row format that {@link Entry} reads. */\n");
    out.append("final class GrammarRows {\n");
    out.append("  static final String REVISION = \"%s\";\n".formatted(model.revision()));
    out.append("  static final int KIND_COUNT = %d;\n".formatted(model.kinds().size()));
    out.append("  static final int SET_COUNT = %d;\n".formatted(model.sets().size()));
    out.append("  static final int LAST_OPCODE = ")
        .append(model.instructions().getLast().value())
        .append(";\n");
    String masks =
        model.kinds().stream().map(kind -> kind.isMask() ? "m" : "-").collect(Collectors.joining());
    out.append("  static final String MASK_KINDS = \"%s\";\n".formatted(masks));
    out.append("\n  private GrammarRows() {}\n");
    List<String> core = new ArrayList<>();
    for (Item item : model.instructions()) core.add(row(item) + Placements.of(item));
    method(out, "instructions", core);
    method(out, "kindNames", model.kinds().stream().map(Kind::name).toList());
    method(out, "importNames", model.sets().stream().map(ExtSet::importName).toList());
    method(out, "generators", generators());
    tables(out, "kind", model.kinds().stream().map(Kind::items).toList());
    tables(out, "set", model.sets().stream().map(ExtSet::instructions).toList());
    return out.append("}\n").toString();
  }

  /** Opcodes and the numbers of kinds and sets, for code that must not load the public enums. */
  String numbers() {
    StringBuilder out = new StringBuilder("package dev.jspirv.spirv.internal;\n\n");
    out.append("/** Opcodes, operand kinds and extended sets as compile-time constants. */\n");
    out.append("public final class Codes {\n");
    for (int i = 0; i < model.kinds().size(); i++) {
      constant(out, "Kind" + model.kinds().get(i).key(), i);
    }
    for (int i = 0; i < model.sets().size(); i++) {
      constant(out, "Set" + model.sets().get(i).className(), i);
    }
    for (Item item : model.instructions()) constant(out, item.name(), item.value());
    return out.append("\n  private Codes() {}\n}\n").toString();
  }

  private static void constant(StringBuilder out, String name, int value) {
    String snake = name.replaceAll("(?<=[a-z])(?=[A-Z])|(?<=[0-9])(?=[A-Z][a-z])", "_");
    out.append(
        "  public static final int %s = %d;\n".formatted(snake.toUpperCase(Locale.ROOT), value));
  }

  private List<String> generators() {
    List<String> names = new ArrayList<>();
    model
        .generators()
        .forEach(
            (id, name) -> {
              while (names.size() < id) names.add("");
              names.add(name);
            });
    return names;
  }

  private void tables(StringBuilder out, String name, List<List<Item>> tables) {
    out.append("\n  static String[] %s(int number) {\n".formatted(name));
    out.append("    return switch (number) {\n");
    for (int i = 0; i < tables.size(); i++) {
      if (!tables.get(i).isEmpty()) out.append("      case %d -> %s%d();\n".formatted(i, name, i));
    }
    out.append("      default -> new String[0];\n    };\n  }\n");
    for (int i = 0; i < tables.size(); i++) {
      List<String> rows = tables.get(i).stream().map(this::row).toList();
      if (!rows.isEmpty()) method(out, name + i, rows);
    }
  }

  private static void method(StringBuilder out, String name, List<String> rows) {
    out.append("\n  static String[] %s() {\n    return new String[] {\n".formatted(name));
    for (String row : rows) out.append("      \"").append(row).append("\",\n");
    out.append("    };\n  }\n");
  }

  private String row(Item item) {
    List<String> names = new ArrayList<>(List.of(item.name()));
    names.addAll(item.aliases());
    return String.join(
        ";",
        Integer.toString(item.value()),
        String.join(" ", names),
        item.operands().stream()
            .map(slot -> model.kindNumber(slot.kind()) + slot.quantifier())
            .collect(Collectors.joining(" ")),
        String.join(" ", item.capabilities()),
        String.join(" ", item.extensions()),
        item.version(),
        "");
  }
}
