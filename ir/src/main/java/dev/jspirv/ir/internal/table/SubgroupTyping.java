package dev.jspirv.ir.internal.table;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.type.Types;
import org.jspecify.annotations.Nullable;

/**
 * The typing rule of a subgroup operation. A second operand always names an invocation.
 *
 * @param takes the type of the first operand; null for any scalar or vector
 * @param gives the type of the result; null for that of the first operand
 */
record SubgroupTyping(@Nullable Type takes, @Nullable Type gives) implements Typing {
  private static final Type BALLOT = Type.vector(Type.U32, 4);

  static final Typing BOOL_TO_BOOL = new SubgroupTyping(Type.BOOL, Type.BOOL);
  static final Typing BOOL_TO_BALLOT = new SubgroupTyping(Type.BOOL, BALLOT);
  static final Typing BALLOT_TO_BOOL = new SubgroupTyping(BALLOT, Type.BOOL);
  static final Typing BALLOT_TO_U32 = new SubgroupTyping(BALLOT, Type.U32);
  static final Typing ANY_TO_BOOL = new SubgroupTyping(null, Type.BOOL);
  static final Typing ANY_TO_SAME = new SubgroupTyping(null, null);

  @Override
  public @Nullable Type result(OperandTypes operands) {
    if (operands.count() == 0) return gives;
    Type given = operands.type(0);
    if (takes != null && !takes.equals(given)) throw operands.expected(takes, 0);
    if (!Types.isScalarOrVector(given)) throw operands.expected("a scalar or vector", 0);
    if (operands.count() == 2 && !Types.isInteger32(operands.type(1))) {
      throw operands.expected("an i32 or u32 invocation", 1);
    }
    return gives == null ? given : gives;
  }
}
