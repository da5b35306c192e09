package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.emit.JavaArithmetic;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Operation;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Opcodes;

/**
 * The static methods of Integer, Float and the other boxes that are native, or that the device has
 * instructions for.
 */
final class BoxPlugins {
  private static final Range BIT_COUNT = new Range(0, Integer.SIZE);

  private BoxPlugins() {}

  static void register(Registration r) {
    String type = Objects.requireNonNull(Boxes.primitiveIn(r.owner())).getDescriptor();
    r.add(
        "valueOf",
        "(" + type + ")L" + r.owner() + ";",
        (c, call) -> c.instances().box(r.owner(), call.scalar(0)));
    r.add("toString", "(" + type + ")Ljava/lang/String;", TextPlugins::valueOf);
    if ("IJFD".contains(type)) r.addEach(type, "compare", "(##)I", BoxPlugins::compare);
    if ("IJ".contains(type)) {
      r.addEach(type, "divideUnsigned", "(##)#", BoxPlugins::divideUnsigned);
      r.addEach(type, "remainderUnsigned", "(##)#", BoxPlugins::remainderUnsigned);
    }
    if ("FD".contains(type)) {
      r.addEach(type, "isNaN", "(#)Z", BoxPlugins::isNaN);
      r.addEach(type, "isFinite", "(#)Z", BoxPlugins::isFinite);
    }
    switch (type) {
      case "I" -> {
        r.add("bitCount", "(I)I", (c, call) -> bitCount(c, call.scalar(0)));
        r.add(
            "reverse",
            "(I)I",
            (c, call) -> new Scalar(JavaKind.INT, call.value(0).apply(Operation.BIT_REVERSE)));
        r.add("numberOfLeadingZeros", "(I)I", BoxPlugins::leadingZeros);
        r.add("numberOfTrailingZeros", "(I)I", BoxPlugins::trailingZeros);
      }
      case "J" -> r.add("bitCount", "(J)I", BoxPlugins::bitCountOfLong);
      case "F" -> {
        r.add("floatToRawIntBits", "(F)I", BoxPlugins::bitcast);
        r.add("intBitsToFloat", "(I)F", BoxPlugins::bitcast);
        r.add("float16ToFloat", "(S)F", NumberPlugins::widenHalf);
        r.add("floatToFloat16", "(F)S", NumberPlugins::narrowToHalf);
      }
      case "D" -> {
        r.add("doubleToRawLongBits", "(D)J", BoxPlugins::bitcast);
        r.add("longBitsToDouble", "(J)D", BoxPlugins::bitcast);
      }
      default -> {}
    }
  }

  private static Val compare(PluginContext c, Call call) {
    Scalar left = onAnyPath(call.scalar(0));
    Scalar right = onAnyPath(call.scalar(1));
    Scalar order =
        c.scalars()
            .narrowed(
                c.calls().support("Orders", "compare", call.descriptor(), List.of(left, right)),
                new Range(-1, 1));
    if (left.kind().isInteger()) c.comparisons().noteOrder(order, left, right);
    return order;
  }

  /** Forgets what only this path knows of an integer. */
  private static Scalar onAnyPath(Scalar number) {
    return number.isConstant() || !number.kind().isInteger()
        ? number
        : new Scalar(number.kind(), number.value());
  }

  private static Val divideUnsigned(PluginContext c, Call call) {
    return c.arithmetic()
        .unsignedDivide(Operation.DIV, call.scalar(0), c.faults().checkDivisor(call.scalar(1)));
  }

  private static Val remainderUnsigned(PluginContext c, Call call) {
    Scalar divisor = c.faults().checkDivisor(call.scalar(1));
    Scalar remainder = c.arithmetic().unsignedDivide(Operation.REM, call.scalar(0), divisor);
    return divisor.range().isNatural()
        ? c.scalars().narrowed(remainder, new Range(0, divisor.range().high() - 1))
        : remainder;
  }

  private static Scalar bitCount(PluginContext c, Scalar bits) {
    return c.scalars().integer(bits.value().apply(Operation.BIT_COUNT), BIT_COUNT);
  }

  private static Val bitCountOfLong(PluginContext c, Call call) {
    JavaArithmetic arithmetic = c.arithmetic();
    Scalar high =
        arithmetic.binary(Opcodes.LUSHR, call.scalar(0), c.scalars().constant(Integer.SIZE));
    return arithmetic.binary(
        Opcodes.IADD,
        bitCount(c, arithmetic.unary(Opcodes.L2I, high)),
        bitCount(c, arithmetic.unary(Opcodes.L2I, call.scalar(0))));
  }

  private static Val leadingZeros(PluginContext c, Call call) {
    return c.scalars()
        .integer(
            c.code().u32(Integer.SIZE - 1).sub(call.scalar(0).unsigned().apply(Operation.FIND_MSB)),
            BIT_COUNT);
  }

  private static Val trailingZeros(PluginContext c, Call call) {
    return c.scalars()
        .integer(call.scalar(0).unsigned().apply(Operation.FIND_LSB).min(Integer.SIZE), BIT_COUNT);
  }

  private static Val bitcast(PluginContext c, Call call) {
    JavaKind kind = JavaKind.of(call.returnType());
    return new Scalar(kind, call.value(0).bitcast(kind.type()));
  }

  private static Val isNaN(PluginContext c, Call call) {
    Scalar number = Objects.requireNonNullElse(c.scalars().asFloat(call.scalar(0)), call.scalar(0));
    return c.scalars().flag(number.value().apply(Operation.IS_NAN));
  }

  /** The JDK's body goes through {@code abs}, for which Vulkan need not keep NaN and infinity. */
  private static Val isFinite(PluginContext c, Call call) {
    Scalar number = Objects.requireNonNullElse(c.scalars().asFloat(call.scalar(0)), call.scalar(0));
    double most = number.kind() == JavaKind.FLOAT ? Float.MAX_VALUE : Double.MAX_VALUE;
    return c.scalars().flag(number.value().le(most).and(number.value().ge(-most)));
  }
}
