package dev.jspirv.ir.internal.check;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.type.Types;

/** The bounds of a 32-bit integer, read as unsigned. */
record Interval(long low, long high) {
  static final Interval ANY = new Interval(0, 0xFFFF_FFFFL);

  /** How far back from a value its bounds are sought. */
  private static final int DEPTH = 8;

  static Interval of(Node value, FunctionTree function) {
    return of(value, function, DEPTH);
  }

  boolean overlaps(Interval other) {
    return low <= other.high && other.low <= high;
  }

  private static Interval of(Node value, FunctionTree function, int depth) {
    if (depth == 0 || value.result == null || !Types.isInteger32(value.result)) return ANY;
    if (value.isConstant()) return new Interval(unsigned(value), unsigned(value));
    InvocationId id = InvocationId.of(value, function);
    if (id != null) return new Interval(0, id.isGlobal() ? Integer.MAX_VALUE : id.extent() - 1);
    if (value.operator == Operator.BITCAST) return of(value.args[0], function, depth - 1);
    if (value.args.length != 2 || !value.operator.isPure()) return ANY;
    Interval a = of(value.args[0], function, depth - 1);
    Interval b = of(value.args[1], function, depth - 1);
    boolean natural = value.result == Type.U32 || Math.max(a.high, b.high) <= Integer.MAX_VALUE;
    return switch (value.operator) {
      case ADD -> unlessWrapped(a.low + b.low, a.high + b.high);
      case SUB -> unlessWrapped(a.low - b.high, a.high - b.low);
      case MUL ->
          Math.min(a.high, b.high) <= Integer.MAX_VALUE
              ? unlessWrapped(a.low * b.low, a.high * b.high)
              : ANY;
      case AND -> new Interval(0, Math.min(a.high, b.high));
      case REM, MOD -> natural && b.low > 0 ? new Interval(0, b.high - 1) : ANY;
      case DIV -> natural && b.low > 0 ? new Interval(a.low / b.high, a.high / b.low) : ANY;
      default -> ANY;
    };
  }

  private static Interval unlessWrapped(long low, long high) {
    return low >= 0 && high <= ANY.high ? new Interval(low, high) : ANY;
  }

  static long unsigned(Node constant) {
    return constant.bits() & ANY.high;
  }
}
