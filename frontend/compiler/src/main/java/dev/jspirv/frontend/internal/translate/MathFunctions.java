package dev.jspirv.frontend.internal.translate;

import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Math and StrictMath. What is not here runs as the JDK's own bytecode, the transcendental
 * functions of doubles among it.
 */
final class MathFunctions {
  /**
   * Those that {@code FloatMath} has for floats, and the instruction that fast math uses instead.
   */
  private static final Map<String, Operation> TRANSCENDENTAL =
      Map.ofEntries(
          Map.entry("sin", Operation.SIN),
          Map.entry("cos", Operation.COS),
          Map.entry("tan", Operation.TAN),
          Map.entry("asin", Operation.ASIN),
          Map.entry("acos", Operation.ACOS),
          Map.entry("atan", Operation.ATAN),
          Map.entry("atan2", Operation.ATAN2),
          Map.entry("sinh", Operation.SINH),
          Map.entry("cosh", Operation.COSH),
          Map.entry("tanh", Operation.TANH),
          Map.entry("exp", Operation.EXP),
          Map.entry("log", Operation.LOG),
          Map.entry("pow", Operation.POW));

  private final Translation t;

  MathFunctions(Translation t) {
    this.t = t;
  }

  /** The result, or null if the method's own bytecode will do. */
  @Nullable Val call(Call call) {
    List<Scalar> arguments =
        call.arguments().stream().filter(Scalar.class::isInstance).map(Scalar.class::cast).toList();
    if (call.name().equals("random")) {
      throw new Unsupported(
          "a kernel cannot call " + call + ", whose state lives on the host",
          "hash the invocation's id and a seed, or use a generator object of its own, such as SplittableRandom");
    }
    List<Scalar> floats =
        arguments.stream().map(t.numbers::asFloat).filter(Objects::nonNull).toList();
    if (!floats.isEmpty() && floats.size() == arguments.size()) {
      Scalar narrow = closedOverFloats(call.name(), floats);
      if (narrow == null && call.isNarrowed()) narrow = rounded(call, floats);
      if (narrow != null) return t.numbers.unary(Opcodes.F2D, narrow);
    }
    return switch (call.name()) {
      case "sqrt" -> sqrt(arguments.getFirst());
      case "fma" ->
          t.fastMath
              ? apply(Operation.FMA, arguments)
              : t.calls.support("Fused", "of", call.descriptor(), call.arguments());
      default -> closedOverFloats(call.name(), arguments);
    };
  }

  /**
   * The functions that take floats to floats without rounding, whatever type they are called in.
   */
  private @Nullable Scalar closedOverFloats(String name, List<Scalar> arguments) {
    return switch (name) {
      case "abs" -> abs(arguments.getFirst());
      case "min", "max" -> extreme(name.equals("max"), arguments.get(0), arguments.get(1));
      case "floor" -> apply(Operation.FLOOR, arguments);
      case "ceil" -> apply(Operation.CEIL, arguments);
      case "rint" -> apply(Operation.ROUND_EVEN, arguments);
      default -> null;
    };
  }

  /**
   * A function of floats whose result is cast to float. StrictMath promises more than that gives.
   */
  private @Nullable Scalar rounded(Call call, List<Scalar> floats) {
    if (call.name().equals("sqrt")) return sqrt(floats.getFirst());
    Operation instruction = TRANSCENDENTAL.get(call.name());
    if (instruction == null || call.owner().endsWith("StrictMath")) return null;
    if (instruction == Operation.POW && Objects.equals(floats.get(1).constant(), 2f)) {
      return t.numbers.binary(Opcodes.FMUL, floats.getFirst(), floats.getFirst());
    }
    if (t.fastMath) return apply(instruction, floats);
    return t.calls.support(
        "FloatMath", call.name(), "(" + "F".repeat(floats.size()) + ")F", List.copyOf(floats));
  }

  /** A method of {@code Hardware}. */
  Scalar instruction(Call call) {
    if (call.name().equals("inverseSqrt")) {
      return apply(Operation.INVERSE_SQRT, List.of(call.scalar(0)));
    }
    return t.numbers.integer(
        Numbers.unsigned(call.scalar(0))
            .apply(Operation.MUL_HIGH, Numbers.unsigned(call.scalar(1))),
        Range.INT);
  }

  private Scalar apply(Operation operation, List<Scalar> arguments) {
    return new Scalar(
        arguments.getFirst().kind(),
        t.code.apply(operation, arguments.stream().map(Scalar::value).toArray(Value[]::new)));
  }

  /** The instruction is undefined below zero, where Java has NaN. */
  private Scalar sqrt(Scalar x) {
    Value root = x.value().sqrt();
    boolean safe = t.fastMath || t.signs.of(x) != Signs.Sign.ANY;
    return t.signs.notNegative(
        new Scalar(
            x.kind(), safe ? root : x.value().lt(0.0).select(root.literal(Double.NaN), root)));
  }

  Scalar inverseSqrt(Scalar x) {
    Scalar root = apply(Operation.INVERSE_SQRT, List.of(x));
    if (t.fastMath || t.signs.of(x) == Signs.Sign.POSITIVE) return root;
    // The instruction is undefined from zero down. The bits of a zero give the infinity of its
    // sign.
    Value value = x.value();
    Value infinity =
        value
            .bitcast(Type.I32)
            .and(Integer.MIN_VALUE)
            .or(Float.floatToRawIntBits(Float.POSITIVE_INFINITY))
            .bitcast(Type.F32);
    return new Scalar(
        Kind.FLOAT,
        value
            .gt(0.0)
            .select(
                root.value(),
                value.eq(value.literal(0.0)).select(infinity, value.literal(Double.NaN))));
  }

  private Scalar abs(Scalar x) {
    if (!x.kind().isInteger()) return t.signs.notNegative(apply(Operation.ABS, List.of(x)));
    if (x.range().isNatural()) return x;
    Range negated = new Range(0, 0).minus(x.range()).wrappedTo(x.kind().fullRange());
    boolean wraps = negated.equals(x.kind().fullRange());
    return t.numbers.of(
        x.kind(),
        x.value().abs(),
        wraps ? negated : new Range(0, Math.max(negated.high(), x.range().high())));
  }

  private Scalar extreme(boolean max, Scalar a, Scalar b) {
    Operation operation = max ? Operation.MAX : Operation.MIN;
    if (a.kind().isInteger()) {
      if (a.range().high() <= b.range().low()) return max ? b : a;
      if (b.range().high() <= a.range().low()) return max ? a : b;
      return t.numbers.of(
          a.kind(),
          a.value().apply(operation, b.value()),
          max ? a.range().max(b.range()) : a.range().min(b.range()));
    }
    if (t.fastMath) return apply(operation, List.of(a, b));
    if (isPlain(a) && !isPlain(b)) return extreme(max, b, a);
    Value x = a.value();
    Value y = b.value();
    // Against a plain constant, one ordered comparison keeps a NaN and puts -0 below 0.
    if (isPlain(b)) return new Scalar(a.kind(), (max ? x.le(y) : x.gt(y)).select(y, x));
    // Equal numbers differ at most in the sign of a zero, which their bits decide.
    Type bits = a.kind().isWide() ? Type.vector(Type.U32, 2) : Type.U32;
    Value tie =
        x.bitcast(bits)
            .apply(max ? Operation.AND : Operation.OR, y.bitcast(bits))
            .bitcast(x.type());
    Value takesFirst = (max ? x.gt(y) : x.lt(y)).or(x.apply(Operation.IS_NAN));
    return new Scalar(a.kind(), x.eq(y).select(tie, takesFirst.select(x, y)));
  }

  /** Whether this is a constant other than NaN and -0. */
  private static boolean isPlain(Scalar number) {
    Number constant = number.constant();
    return constant != null
        && !Double.isNaN(constant.doubleValue())
        && Double.compare(constant.doubleValue(), -0.0) != 0;
  }
}
