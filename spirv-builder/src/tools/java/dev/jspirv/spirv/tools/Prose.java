package dev.jspirv.spirv.tools;

import dev.jspirv.spirv.tools.Model.Item;
import java.util.List;
import java.util.stream.Collectors;

/** Sentences for generated Javadoc. */
final class Prose {
  private Prose() {}

  /** What a module must declare to use the item; empty or with a leading space. */
  static String needs(Item item) {
    StringBuilder text = new StringBuilder();
    if (!item.capabilities().isEmpty()) {
      text.append(" Capability: ").append(anyOf(item.capabilities())).append('.');
    }
    if (!item.version().isEmpty() && !item.version().equals("1.0")) {
      text.append(" Core since SPIR-V ").append(item.version()).append('.');
    }
    if (!item.extensions().isEmpty()) {
      text.append(" Extension: ").append(anyOf(item.extensions())).append('.');
    }
    return text.toString();
  }

  /** The item as the specification lists it, such as {@code Aligned LiteralInteger}. */
  static String signature(Item item) {
    return item.name()
        + item.operands().stream()
            .map(slot -> " " + slot.kind() + slot.quantifier())
            .collect(Collectors.joining());
  }

  private static String anyOf(List<String> names) {
    return String.join(" or ", names);
  }
}
