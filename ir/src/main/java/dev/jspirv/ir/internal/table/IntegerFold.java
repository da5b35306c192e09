package dev.jspirv.ir.internal.table;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.type.ConstantBits;

/** What the table computes on integer constants. As lambdas, these would slow a process's start. */
enum IntegerFold implements FoldingRule.IntegerRule {
  SUM,
  DIFFERENCE,
  PRODUCT,
  QUOTIENT,
  REMAINDER,
  MODULUS,
  NEGATION,
  MAGNITUDE,
  SIGN,
  SMALLER,
  LARGER,
  AND,
  OR,
  XOR,
  COMPLEMENT,
  LEFT_SHIFT,
  RIGHT_SHIFT,
  LOGICAL_RIGHT_SHIFT,
  BIT_COUNT;

  @Override
  public long apply(Type.Scalar type, long a, long b) {
    return switch (this) {
      case SUM -> a + b;
      case DIFFERENCE -> a - b;
      case PRODUCT -> a * b;
      case QUOTIENT -> type.isSigned() ? a / b : Long.divideUnsigned(a, b);
      case REMAINDER -> type.isSigned() ? a % b : Long.remainderUnsigned(a, b);
      case MODULUS -> type.isSigned() ? Math.floorMod(a, b) : Long.remainderUnsigned(a, b);
      case NEGATION -> -a;
      case MAGNITUDE -> a < 0 ? -a : a;
      case SIGN -> Long.signum(a);
      case SMALLER -> FoldingRule.Relation.of(type, a, b) == FoldingRule.Relation.LESS ? a : b;
      case LARGER -> FoldingRule.Relation.of(type, a, b) == FoldingRule.Relation.GREATER ? a : b;
      case AND -> a & b;
      case OR -> a | b;
      case XOR -> a ^ b;
      case COMPLEMENT -> ~a;
      case LEFT_SHIFT -> a << b;
      case RIGHT_SHIFT -> type.isSigned() ? a >> b : a >>> b;
      case LOGICAL_RIGHT_SHIFT -> ConstantBits.zeroExtended(type, a) >>> b;
      case BIT_COUNT -> Long.bitCount(ConstantBits.zeroExtended(type, a));
    };
  }
}
