package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Type;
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
      throw cursor.expected(
          "an operation on bf16",
          "a scalar or vector result",
          result.type());
    }
    return Types.component(result.type()) == Type.F32
        ? ArithmeticBuilder.convert(cursor, result, Type.BF16)
        : result;
  }
}
