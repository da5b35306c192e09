package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.type.Types;
import java.util.function.Function;

/**
 * SPV_KHR_bfloat16 has conversions and no arithmetic, so bf16 is computed in f32 and rounded back.
 */
final class BFloats {
  private BFloats() {}

  /** Whether a value is a bf16, or a vector of them. */
  static boolean holds(Node value) {
    Type type = value.type();
    return type == Type.BF16
        || (type instanceof Type.Vector vector && vector.component() == Type.BF16);
  }

  static Node throughFloats(Cursor cursor, Node[] operands, Function<Node[], Node> operation) {
    Node[] wide = operands.clone();
    for (int i = 0; i < wide.length; i++) {
      if (holds(wide[i])) {
        wide[i] = ArithmeticBuilder.convert(cursor, wide[i], Type.F32);
      } else if (Types.isScalarOrVector(wide[i].type())
          && Types.component(wide[i].type()).isFloat()) {
        throw cursor.expected("an operation on bf16", "no other floats beside it", wide[i].type());
      }
    }
    Node result = operation.apply(wide);
    if (!Types.isScalarOrVector(result.type())) {
      throw cursor.expected("an operation on bf16", "a scalar or vector result", result.type());
    }
    return Types.component(result.type()) == Type.F32
        ? ArithmeticBuilder.convert(cursor, result, Type.BF16)
        : result;
  }

  /**
   * The f32 that equals the nearest bf16, with ties to even. No execution mode governs the
   * conversion, and NVIDIA's truncates, so it is given nothing to round.
   */
  static Node rounded(Cursor cursor, Node floats) {
    Node bits = ArithmeticBuilder.bitcast(cursor, floats, Types.like(floats.type(), Type.U32));
    Node odd = with(cursor, with(cursor, bits, Operator.SHR, Short.SIZE), Operator.AND, 1);
    Node nearest =
        ArithmeticBuilder.apply(
            cursor, Operator.ADD, with(cursor, bits, Operator.ADD, 0x7FFF), odd);
    Node isNaN =
        with(cursor, with(cursor, bits, Operator.AND, Integer.MAX_VALUE), Operator.GT, 0x7F80_0000);
    Node chosen =
        ArithmeticBuilder.apply(
            cursor, Operator.SELECT, isNaN, with(cursor, bits, Operator.OR, 0x40_0000), nearest);
    return ArithmeticBuilder.bitcast(
        cursor, with(cursor, chosen, Operator.AND, 0xFFFF_0000), floats.type());
  }

  private static Node with(Cursor cursor, Node words, Operator operator, int constant) {
    return ArithmeticBuilder.apply(
        cursor, operator, words, ConstantNodes.scalar(Type.U32, constant));
  }
}
