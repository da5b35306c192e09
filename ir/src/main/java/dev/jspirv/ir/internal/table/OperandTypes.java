package dev.jspirv.ir.internal.table;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.type.Types;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One use of an operation, as a typing rule sees it. A pointer, if there is one, comes first. */
public interface OperandTypes {
  Operator operator();

  /** What messages call the operation. */
  String label();

  int count();

  /** The type of a value, or of what a pointer points to. */
  Type type(int position);

  /** The storage class of the pointer. */
  Storage storage();

  /** An operand as its caller gave it, for a message. */
  String describe(int position);

  /** The refusal to throw, at the caller's location. */
  IrException expected(String what, Object wanted, Object given);

  /** A refusal that lists all the operands. */
  default IrException expected(Object wanted) {
    return expected(
        label(),
        wanted,
        IntStream.range(0, count()).mapToObj(this::describe).collect(Collectors.joining(" and ")));
  }

  /** A refusal that blames one operand. */
  default IrException expected(Object wanted, int position) {
    return expected(label(), wanted, describe(position));
  }

  /** Refuses an operand that is not of exactly this type. */
  default void require(String what, Type wanted, int position) {
    if (!wanted.equals(type(position))) {
      throw expected(what, wanted, Types.contrast(type(position), wanted));
    }
  }
}
