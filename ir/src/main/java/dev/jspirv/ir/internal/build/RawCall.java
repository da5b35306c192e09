package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.internal.refusal.Refusals;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.RawForm;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.GrammarItem;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A raw form and the values and paths that it is given, as its operands are collected. */
public record RawCall(RawForm form, List<Place> arguments) {
  public static RawCall of(GrammarItem head) {
    return new RawCall(new RawForm(head, List.of(), List.of(head)), List.of());
  }

  public RawCall with(RawForm.Part part) {
    return new RawCall(
        new RawForm(form.head(), plus(form.operands(), part), form.needs()), arguments);
  }

  public RawCall withLiteral(Operand literal) {
    if (Objects.requireNonNull(literal, "literal") instanceof Id) {
      throw Refusals.expected(
          "operand of " + form.head().spelling(),
          "a value, a pointer or a type in place of an id",
          literal);
    }
    return with(new RawForm.Literal(literal));
  }

  public RawCall withEnumerant(Enumerant enumerant) {
    RawForm longer = withLiteral(Operand.of(enumerant)).form;
    return new RawCall(
        new RawForm(form.head(), longer.operands(), plus(form.needs(), enumerant)), arguments);
  }

  /** A value is held as a path of itself alone. */
  public RawCall withValue(Node value) {
    return withPlace(RawForm.Argument.VALUE, Place.of(value));
  }

  public RawCall withPlace(RawForm.Argument kind, Place place) {
    return new RawCall(with(kind).form, plus(arguments, place));
  }

  private static <T> List<T> plus(List<T> list, T last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }
}
