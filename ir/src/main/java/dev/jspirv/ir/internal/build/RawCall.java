package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.refusal.Refusals;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.RawForm;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.GrammarItem;
import dev.jspirv.spirv.grammar.OperandKind;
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
    // SPIR-V takes these as the ids of constants, wherever they stand.
    return switch (literal) {
      case Operand.Choice(OperandKind kind, int value) when kind == OperandKind.Scope ->
          withWord(value);
      case Operand.Mask(OperandKind kind, int bits) when kind == OperandKind.MemorySemantics ->
          withWord(bits);
      default -> with(new RawForm.Literal(literal));
    };
  }

  private RawCall withWord(int word) {
    return withValue(ConstantNodes.scalar(Type.U32, word));
  }

  public RawCall withEnumerant(Enumerant enumerant) {
    RawCall longer = withLiteral(Operand.of(enumerant));
    return new RawCall(
        new RawForm(form.head(), longer.form.operands(), plus(form.needs(), enumerant)),
        longer.arguments);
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
