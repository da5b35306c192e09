package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.emit.Signs;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Guarantee;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Math and StrictMath. What is not here runs as the JDK's own bytecode, the transcendental
 * functions of doubles among it.
 */
final class MathPlugins {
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

  /** A function of numbers of one type. */
  private interface MathFunction {
    Scalar of(PluginContext c, List<Scalar> operands);
  }

  private MathPlugins() {}

  static void register(Registration r) {
    r.addEach("IJFD", "abs", "(#)#", exact((c, x) -> abs(c, x.getFirst())));
    r.addEach("IJFD", "min", "(##)#", exact((c, x) -> extreme(c, false, x.get(0), x.get(1))));
    r.addEach("IJFD", "max", "(##)#", exact((c, x) -> extreme(c, true, x.get(0), x.get(1))));
    r.add("floor", "(D)D", exact(instruction(Operation.FLOOR)));
    r.add("ceil", "(D)D", exact(instruction(Operation.CEIL)));
    r.add("rint", "(D)D", exact(instruction(Operation.ROUND_EVEN)));
    r.add("sqrt", "(D)D", MathPlugins::sqrtOfDouble);
    r.addEach("FD", "fma", "(###)#", MathPlugins::fma);
    r.add("random", "()D", MathPlugins::random);
    // StrictMath promises more than the functions of floats give.
    if (r.owner().equals("java/lang/StrictMath")) return;
    TRANSCENDENTAL.forEach(
        (name, operation) ->
            r.add(
                name,
                operation == Operation.POW || operation == Operation.ATAN2 ? "(DD)D" : "(D)D",
                (c, call) -> transcendental(c, call, operation)));
  }

  /** The methods of jspirv's own that are one instruction each. */
  static void registerInstructions(Registration r) {
    if (r.owner().startsWith(Vocabulary.PACKAGE)) {
      r.add("inverseSqrt", "(F)F", (c, call) -> inverseSqrt(c, call.scalar(0)));
      r.add("fract", "(F)F", whenFast(Operation.FRACT, call -> !call.scalar(0).isConstant()));
      r.add("mix", "(FFF)F", whenFast(Operation.MIX, call -> !call.scalar(2).isConstant()));
      r.add(
          "clamp",
          "(FFF)F",
          whenFast(
              Operation.CLAMP, call -> !call.scalar(0).isConstant() && hasOrderedBounds(call)));
    } else {
      r.add("inverseSqrt", "(F)F", (c, call) -> apply(c, Operation.INVERSE_SQRT, operands(call)));
      r.add("mulHigh", "(II)I", MathPlugins::mulHigh);
      r.addEach("FD", "fma", "(###)#", (c, call) -> apply(c, Operation.FMA, operands(call)));
      r.add(
          "fusesFloats",
          "()Z",
          (c, call) -> c.scalars().flag(c.emit().module().ir().guarantee(Guarantee.FUSED_FMA_F32)));
      r.add(
          "fusesDoubles",
          "()Z",
          (c, call) -> c.scalars().flag(c.emit().module().ir().guarantee(Guarantee.FUSED_FMA_F64)));
    }
  }

  /**
   * The instruction under fast math, which a driver computes in fewer steps than the formula.
   * Constants fold better in the formula.
   */
  private static Plugin whenFast(Operation operation, Predicate<Call> applies) {
    return (c, call) ->
        c.fastMath() && applies.test(call) ? apply(c, operation, operands(call)) : null;
  }

  /** The instruction is undefined for other bounds. */
  private static boolean hasOrderedBounds(Call call) {
    return call.scalar(1).constant() instanceof Float low
        && call.scalar(2).constant() instanceof Float high
        && low <= high;
  }

  private static MathFunction instruction(Operation operation) {
    return (c, operands) -> apply(c, operation, operands);
  }

  private static List<Scalar> operands(Call call) {
    List<Scalar> operands = new ArrayList<>();
    for (Val argument : call.arguments()) operands.add((Scalar) argument);
    return operands;
  }

  /**
   * The operands as floats, if all are doubles that floats equal; that spares the device doubles.
   */
  private static @Nullable List<Scalar> asFloats(PluginContext c, Call call) {
    List<Scalar> floats = new ArrayList<>();
    for (Val argument : call.arguments()) {
      Scalar narrow = c.scalars().asFloat((Scalar) argument);
      if (narrow == null) return null;
      floats.add(narrow);
    }
    return floats;
  }

  private static Scalar widened(PluginContext c, Scalar number) {
    return c.arithmetic().unary(Opcodes.F2D, number);
  }

  /** A function that takes floats to floats without rounding, whatever type it is called in. */
  private static Plugin exact(MathFunction function) {
    return (c, call) -> {
      List<Scalar> floats = asFloats(c, call);
      return floats == null ? function.of(c, operands(call)) : widened(c, function.of(c, floats));
    };
  }

  private static Val sqrtOfDouble(PluginContext c, Call call) {
    List<Scalar> floats = call.isNarrowed() ? asFloats(c, call) : null;
    return floats == null ? sqrt(c, call.scalar(0)) : widened(c, sqrt(c, floats.getFirst()));
  }

  /** A function of floats whose result is cast to float at once; null for any other use. */
  private static @Nullable Val transcendental(PluginContext c, Call call, Operation instruction) {
    List<Scalar> floats = call.isNarrowed() ? asFloats(c, call) : null;
    if (floats == null) return null;
    if (instruction == Operation.POW && Objects.equals(floats.get(1).constant(), 2f)) {
      return widened(c, c.arithmetic().binary(Opcodes.FMUL, floats.getFirst(), floats.getFirst()));
    }
    if (c.fastMath()) return widened(c, apply(c, instruction, floats));
    String descriptor = call.descriptor().replace('D', 'F');
    return widened(c, c.calls().support("FloatMath", call.name(), descriptor, List.copyOf(floats)));
  }

  private static Val fma(PluginContext c, Call call) {
    return c.fastMath()
        ? apply(c, Operation.FMA, operands(call))
        : c.calls().support("Fused", "of", call.descriptor(), call.arguments());
  }

  private static Val random(PluginContext c, Call call) {
    throw new Unsupported(
        "a kernel cannot call " + call + ", whose state lives on the host", Remedy.HOST_RANDOM);
  }

  private static Val mulHigh(PluginContext c, Call call) {
    return c.scalars()
        .integer(
            call.scalar(0).unsigned().apply(Operation.MUL_HIGH, call.scalar(1).unsigned()),
            Range.INT);
  }

  private static Scalar apply(PluginContext c, Operation operation, List<Scalar> arguments) {
    Value[] values = new Value[arguments.size()];
    Arrays.setAll(values, i -> arguments.get(i).value());
    return new Scalar(arguments.getFirst().kind(), c.code().apply(operation, values));
  }

  /** The instruction is undefined below zero, where Java has NaN. */
  private static Scalar sqrt(PluginContext c, Scalar x) {
    Value root = x.value().sqrt();
    boolean safe = c.fastMath() || c.signs().of(x) != Signs.Sign.ANY;
    return c.signs()
        .notNegative(
            new Scalar(
                x.kind(), safe ? root : x.value().lt(0.0).select(root.literal(Double.NaN), root)));
  }

  private static Scalar inverseSqrt(PluginContext c, Scalar x) {
    Scalar root = apply(c, Operation.INVERSE_SQRT, List.of(x));
    if (c.fastMath() || c.signs().of(x) == Signs.Sign.POSITIVE) return root;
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
        JavaKind.FLOAT,
        value
            .gt(0.0)
            .select(
                root.value(),
                value.eq(value.literal(0.0)).select(infinity, value.literal(Double.NaN))));
  }

  private static Scalar abs(PluginContext c, Scalar x) {
    if (!x.kind().isInteger()) return c.signs().notNegative(apply(c, Operation.ABS, List.of(x)));
    if (x.range().isNatural()) return x;
    Range negated = new Range(0, 0).minus(x.range()).wrappedTo(x.kind().fullRange());
    boolean wraps = negated.equals(x.kind().fullRange());
    return c.scalars()
        .of(
            x.kind(),
            x.value().abs(),
            wraps ? negated : new Range(0, Math.max(negated.high(), x.range().high())));
  }

  private static Scalar extreme(PluginContext c, boolean max, Scalar a, Scalar b) {
    Operation operation = max ? Operation.MAX : Operation.MIN;
    if (a.kind().isInteger()) {
      if (a.range().high() <= b.range().low()) return max ? b : a;
      if (b.range().high() <= a.range().low()) return max ? a : b;
      Range range = max ? a.range().max(b.range()) : a.range().min(b.range());
      return c.scalars()
          .proofs()
          .extreme(
              c.scalars().of(a.kind(), a.value().apply(operation, b.value()), range), max, a, b);
    }
    if (c.fastMath()) return apply(c, operation, List.of(a, b));
    if (isPlain(a) && !isPlain(b)) return extreme(c, max, b, a);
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
