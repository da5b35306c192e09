package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.OperandTypes;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The operands of one call of the builder, for the typing rules of the table. */
final class GivenOperands implements OperandTypes {
  private final Cursor cursor;
  private final Operator operator;
  private final Payload payload;
  private final @Nullable Place place;
  private final Node[] values;
  private final Node[] unwidened;

  private GivenOperands(
      Cursor cursor,
      Operator operator,
      Payload payload,
      @Nullable Place place,
      Node[] values,
      Node[] unwidened) {
    this.cursor = cursor;
    this.operator = operator;
    this.payload = payload;
    this.place = place;
    this.values = values;
    this.unwidened = unwidened;
  }

  /** Values, after and before scalars among them were widened to vectors. */
  static OperandTypes of(
      Cursor cursor, Operator operator, Payload payload, Node[] values, Node[] unwidened) {
    return new GivenOperands(cursor, operator, payload, null, values, unwidened);
  }

  /** A pointer and the values that follow it. */
  static OperandTypes of(Cursor cursor, Operator operator, Place place, Node[] values) {
    return new GivenOperands(cursor, operator, Payload.None.NONE, place, values, values);
  }

  @Override
  public Operator operator() {
    return operator;
  }

  @Override
  public String label() {
    return Node.label(operator, payload);
  }

  @Override
  public int count() {
    return place == null ? values.length : values.length + 1;
  }

  @Override
  public Type type(int position) {
    if (place == null) return values[position].type();
    return position == 0 ? place.type() : values[position - 1].type();
  }

  @Override
  public Storage storage() {
    return Objects.requireNonNull(place).storage();
  }

  @Override
  public String describe(int position) {
    if (place != null && position == 0) return place.toString();
    Node given = unwidened[place == null ? position : position - 1];
    return (given.operator.isRoot() ? Place.of(given) : given.type()).toString();
  }

  @Override
  public IrException expected(String what, Object wanted, Object given) {
    return cursor.expected(what, wanted, given);
  }
}
