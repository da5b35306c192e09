package dev.jspirv.spirv.tools;

import dev.jspirv.spirv.tools.Model.Slot;
import java.util.Locale;
import javax.lang.model.SourceVersion;

/** Turns the grammar's names into those of Java methods and parameters. */
final class JavaNames {
  private JavaNames() {}

  static String of(Slot slot) {
    if (slot.kind().equals("IdResultType")) return "resultType";
    String source = slot.name().isEmpty() ? slot.kind().replace("IdRef", "Id") : slot.name();
    if (slot.quantifier().equals("*") && source.contains(",")) {
      source = source.split(",")[0].replaceAll("\\s*\\d+", "").strip() + "s";
    }
    StringBuilder name = new StringBuilder();
    for (String word : source.replace("~", "").split("[^A-Za-z0-9]+")) {
      if (word.isEmpty()) continue;
      name.append(Character.toUpperCase(word.charAt(0))).append(word.substring(1));
    }
    String camel = lowerCamel(name.toString());
    if (Character.isDigit(camel.charAt(0))) return "operand" + camel;
    return SourceVersion.isKeyword(camel) ? camel + "Operand" : camel;
  }

  /** IAdd gives iAdd, SUDot gives suDot, and UV gives uv. */
  static String lowerCamel(String name) {
    int capitals = 0;
    while (capitals < name.length() && Character.isUpperCase(name.charAt(capitals))) capitals++;
    int lowered = capitals > 1 && capitals < name.length() ? capitals - 1 : capitals;
    return name.substring(0, lowered).toLowerCase(Locale.ROOT) + name.substring(lowered);
  }
}
