package dev.jspirv.conformance.irprograms.evaluator;

import dev.jspirv.conformance.irprograms.model.Datum;
import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Numbers;
import dev.jspirv.conformance.irprograms.model.Shapes;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The operations on whole values. */
final class ValueRules {
  private ValueRules() {}

  static Datum apply(Expr.Apply call, List<Datum> operands) {
    Operation operation = call.operation();
    Datum a = operands.getFirst();
    if (operation == Operation.SELECT) return select(a, operands.get(1), operands.get(2));
    Type first = call.operands().getFirst().type();
    Scalar scalar = Shapes.component(first);
    if (operation.name().contains("PACK_")) return pack(call, a);
    if (Geometry.handles(call)) return Geometry.apply(call, operands);
    return switch (operation) {
      case ANY -> Datum.of(a.parts().contains(Datum.of(true)));
      case ALL -> Datum.of(!a.parts().contains(Datum.of(false)));
      case DOT_4X8_SIGNED, DOT_4X8_UNSIGNED, DOT_4X8_MIXED -> {
        Scalar left = operation == Operation.DOT_4X8_UNSIGNED ? Type.U8 : Type.I8;
        Scalar right = operation == Operation.DOT_4X8_SIGNED ? Type.I8 : Type.U8;
        yield new Datum.Bits(
            IntStream.of(0, 8, 16, 24)
                .mapToLong(
                    shift ->
                        Numbers.wrap(left, a.bits() >> shift)
                            * Numbers.wrap(right, operands.get(1).bits() >> shift))
                .sum());
      }
      case MODF -> {
        Datum whole = each(Operation.TRUNC, scalar, List.of(a));
        yield new Datum.Parts(List.of(each(Operation.SUB, scalar, List.of(a, whole)), whole));
      }
      case FREXP -> {
        Datum down = map(a, bits -> -1L - Math.getExponent(Numbers.decode(scalar, bits)));
        yield new Datum.Parts(
            List.of(each(Operation.LDEXP, scalar, List.of(a, down)), map(down, bits -> -bits)));
      }
      default -> each(operation, scalar, operands);
    };
  }

  /** Applies an operation component by component. */
  static Datum each(Operation operation, Scalar type, List<Datum> operands) {
    long[] bits = new long[4];
    for (int i = 0; i < operands.size(); i++) {
      if (operands.get(i) instanceof Datum.Parts(List<Datum> parts)) {
        return Datum.of(
            parts.size(),
            at -> each(operation, type, operands.stream().map(x -> x.at(at)).toList()));
      }
      bits[i] = operands.get(i).bits();
    }
    return new Datum.Bits(ScalarRules.apply(operation, type, bits[0], bits[1], bits[2], bits[3]));
  }

  static Datum map(Datum value, UnaryOperator<Long> change) {
    return switch (value) {
      case Datum.Bits(long bits) -> new Datum.Bits(change.apply(bits));
      case Datum.Parts(List<Datum> parts) -> Datum.of(parts.size(), i -> map(parts.get(i), change));
    };
  }

  private static Datum select(Datum condition, Datum ifTrue, Datum ifFalse) {
    return switch (condition) {
      case Datum.Bits(long truth) -> truth != 0 ? ifTrue : ifFalse;
      case Datum.Parts(List<Datum> parts) ->
          Datum.of(parts.size(), i -> select(parts.get(i), ifTrue.at(i), ifFalse.at(i)));
    };
  }

  static Datum bitcast(Datum value, Type from, Type to) {
    return new Cell(Cell.holding(value, from, Layout.SCALAR).bytes(), 0, to, Layout.SCALAR).load();
  }

  private static Datum pack(Expr.Apply call, Datum value) {
    String name = call.operation().name();
    Type from = call.operands().getFirst().type();
    if (name.contains("DOUBLE")) return bitcast(value, from, call.type());
    boolean bytes = name.endsWith("4X8");
    Scalar signed = bytes ? Type.I8 : Type.I16;
    Scalar narrow =
        name.contains("HALF")
            ? Type.F16
            : name.contains("SNORM") ? signed : bytes ? Type.U8 : Type.U16;
    Type packed = Type.vector(narrow, bytes ? 4 : 2);
    double one = (1 << (narrow.bits() - (narrow.isSigned() ? 1 : 0))) - 1;
    if (name.startsWith("UNPACK")) {
      return map(
          bitcast(value, from, packed),
          bits ->
              Numbers.encode(
                  Type.F32,
                  narrow.isFloat() ? Numbers.decode(narrow, bits) : Math.max(-1, bits / one)));
    }
    Datum narrowed =
        map(
            value,
            bits -> {
              double real = Numbers.decode(Type.F32, bits);
              if (narrow.isFloat()) return Numbers.encode(narrow, real);
              return Math.round(Math.clamp(real, narrow.isSigned() ? -1 : 0, 1) * one);
            });
    return bitcast(narrowed, packed, call.type());
  }
}
