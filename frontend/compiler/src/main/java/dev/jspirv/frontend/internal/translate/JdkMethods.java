package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.constants.Folding;
import dev.jspirv.frontend.internal.constants.Known;
import dev.jspirv.ir.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The methods of the JDK that are native, or whose bytecode is not what a device should run. */
final class JdkMethods {
  private static final Range BIT_COUNT = new Range(0, Integer.SIZE);

  private static final Set<String> ORDERED =
      Set.of("java/lang/Integer", "java/lang/Long", "java/lang/Float", "java/lang/Double");

  private final Translation t;

  JdkMethods(Translation t) {
    this.t = t;
  }

  /** The result, or null if the method's own bytecode will do. */
  @Nullable Val call(Call call) {
    if (!call.isStatic()) return onObject(call);
    if (!call.owner().startsWith("java/")) return null;
    if (Boxes.isBoxing(call.owner(), call.name(), call.descriptor())) {
      return t.heap.box(call.owner(), call.scalar(0));
    }
    Val folded = fold(call);
    if (folded != null) return folded;
    if (call.name().equals("compare") && ORDERED.contains(call.owner())) {
      return t.numbers.narrowed(
          t.calls.support("Orders", "compare", call.descriptor(), call.arguments()),
          new Range(-1, 1));
    }
    return switch (call.owner()) {
      case "java/lang/Math", "java/lang/StrictMath" -> new MathFunctions(t).call(call);
      case "java/lang/Integer", "java/lang/Long" -> ofInteger(call);
      case "java/lang/Float", "java/lang/Double" -> ofFloat(call);
      case "java/lang/System" -> call.name().equals("arraycopy") ? copy(call.arguments()) : null;
      case "java/util/Arrays" -> ofArrays(call);
      case "java/util/Objects" ->
          call.name().startsWith("check") && call.descriptor().endsWith("I")
              ? t.calls.runSupport("Bounds", call.name(), call.descriptor(), call.arguments())
              : null;
      default -> null;
    };
  }

  private @Nullable Val fold(Call call) {
    List<Number> numbers = new ArrayList<>();
    for (Val argument : call.arguments()) {
      Number constant = argument instanceof Scalar scalar ? scalar.constant() : null;
      if (constant == null) return null;
      numbers.add(constant);
    }
    Number result = Folding.call(call.owner(), call.name(), call.descriptor(), numbers);
    return result == null ? null : t.numbers.constant(result);
  }

  private @Nullable Val onObject(Call call) {
    Val receiver = call.argument(0);
    return switch (call.name()) {
      case "<init>" ->
          call.owner().equals(ClassRepository.OBJECT) || call.owner().equals("java/lang/Record")
              ? receiver
              : null;
      case "getClass" ->
          call.arguments().size() == 1 ? t.constants.ofPool(Type.getType(Object.class)) : null;
      case "desiredAssertionStatus" ->
          call.owner().equals("java/lang/Class") ? t.numbers.constant(1) : null;
      case "clone" ->
          receiver instanceof Val.Array array
              ? clone(array)
              : receiver instanceof Val.References ? receiver : null;
      case "compareTo" ->
          receiver instanceof Val.Enumerated a
                  && call.arguments().size() == 2
                  && call.argument(1) instanceof Val.Enumerated b
                  && a.hasShapeOf(b)
              ? t.numbers.binary(Opcodes.ISUB, a.ordinal(), b.ordinal())
              : null;
      default -> null;
    };
  }

  /** The methods whose own bytecode needs Unsafe, or hides that a length is constant. */
  private @Nullable Val ofArrays(Call call) {
    if (call.arguments().isEmpty()
        || !(call.argument(0) instanceof Val.Array array)
        || !Boxes.isPrimitive(Known.elementOf(array.type()))) {
      return null;
    }
    return switch (call.name() + "/" + call.arguments().size()) {
      case "sort/1" -> sort(List.of(array, t.numbers.constant(0), array.length()));
      case "sort/3" -> sort(call.arguments());
      case "equals/2" ->
          t.calls.runSupport(
              "Elements",
              "areEqual",
              "([Ljava/lang/Object;[Ljava/lang/Object;)Z",
              call.arguments());
      case "copyOf/2" -> part(array, t.numbers.constant(0), call.scalar(1));
      case "copyOfRange/3" ->
          part(
              array,
              call.scalar(1),
              t.numbers.binary(Opcodes.ISUB, call.scalar(2), call.scalar(1)));
      default -> null;
    };
  }

  private Val sort(List<Val> arguments) {
    return t.calls.runSupport("Elements", "sort", "([Ljava/lang/Object;II)V", arguments);
  }

  private Val part(Val.Array array, Scalar from, Scalar length) {
    Val copy = t.arrays.create(array.type(), List.of(length));
    t.calls.runSupport(
        "Elements",
        "copyWhatFits",
        "([Ljava/lang/Object;I[Ljava/lang/Object;)V",
        List.of(array, from, copy));
    return copy;
  }

  /** The order of two primitives of one type, as their box has it. */
  Val compare(Scalar a, Scalar b) {
    Type type =
        switch (a.kind()) {
          case INT -> Type.INT_TYPE;
          case LONG -> Type.LONG_TYPE;
          case FLOAT -> Type.FLOAT_TYPE;
          case DOUBLE -> Type.DOUBLE_TYPE;
        };
    return t.calls.result(
        new Call(
            Opcodes.INVOKESTATIC,
            Boxes.boxOf(type),
            "compare",
            Type.getMethodDescriptor(Type.INT_TYPE, type, type),
            List.of(a, b)));
  }

  private Val clone(Val.Array array) {
    Val copy = t.arrays.create(array.type(), List.of(array.length()));
    copy(List.of(array, t.numbers.constant(0), copy, t.numbers.constant(0), array.length()));
    return copy;
  }

  /** Elements are loaded and stored by the array's own type, so one routine copies them all. */
  private Val copy(List<Val> arguments) {
    if (!(arguments.get(0) instanceof Val.Array from)) {
      throw Unsupported.misuse("copy from", arguments.get(0));
    }
    if (!(arguments.get(2) instanceof Val.Array to) || !to.hasShapeOf(from)) {
      throw Unsupported.misuse("copy " + Unsupported.describe(from) + " to", arguments.get(2));
    }
    return t.calls.runSupport(
        "Bounds", "copy", "([Ljava/lang/Object;I[Ljava/lang/Object;II)V", arguments);
  }

  private @Nullable Val ofInteger(Call call) {
    if (call.name().equals("divideUnsigned") || call.name().equals("remainderUnsigned")) {
      Scalar divisor = t.faults.checkDivisor(call.scalar(1));
      if (call.name().equals("divideUnsigned")) {
        return t.numbers.unsignedDivide(Operation.DIV, call.scalar(0), divisor);
      }
      Scalar remainder = t.numbers.unsignedDivide(Operation.REM, call.scalar(0), divisor);
      return divisor.range().isNatural()
          ? t.numbers.narrowed(remainder, new Range(0, divisor.range().high() - 1))
          : remainder;
    }
    if (call.name().equals("bitCount") && call.descriptor().equals("(J)I")) {
      Scalar high =
          t.numbers.binary(Opcodes.LUSHR, call.scalar(0), t.numbers.constant(Integer.SIZE));
      return t.numbers.binary(
          Opcodes.IADD,
          bitCount(t.numbers.unary(Opcodes.L2I, high)),
          bitCount(t.numbers.unary(Opcodes.L2I, call.scalar(0))));
    }
    if (!call.descriptor().equals("(I)I")) return null;
    return switch (call.name()) {
      case "bitCount" -> bitCount(call.scalar(0));
      case "reverse" -> new Scalar(Kind.INT, call.value(0).apply(Operation.BIT_REVERSE));
      case "numberOfLeadingZeros" ->
          t.numbers.integer(
              t.code
                  .u32(Integer.SIZE - 1)
                  .sub(Numbers.unsigned(call.scalar(0)).apply(Operation.FIND_MSB)),
              BIT_COUNT);
      case "numberOfTrailingZeros" ->
          t.numbers.integer(
              Numbers.unsigned(call.scalar(0)).apply(Operation.FIND_LSB).min(Integer.SIZE),
              BIT_COUNT);
      default -> null;
    };
  }

  private Scalar bitCount(Scalar bits) {
    return t.numbers.integer(bits.value().apply(Operation.BIT_COUNT), BIT_COUNT);
  }

  private @Nullable Val ofFloat(Call call) {
    return switch (call.name()) {
      case "floatToRawIntBits", "intBitsToFloat", "doubleToRawLongBits", "longBitsToDouble" -> {
        Kind kind = Kind.of(call.returnType());
        yield new Scalar(kind, call.value(0).bitcast(kind.type()));
      }
      case "isNaN" ->
          t.numbers.flag(
              Objects.requireNonNullElse(t.numbers.asFloat(call.scalar(0)), call.scalar(0))
                  .value()
                  .apply(Operation.IS_NAN));
      default -> null;
    };
  }
}
