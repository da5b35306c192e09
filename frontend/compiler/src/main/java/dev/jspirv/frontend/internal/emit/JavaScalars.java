package dev.jspirv.frontend.internal.emit;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.report.RefusalLog;
import dev.jspirv.frontend.internal.value.FloatRanges;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes primitives, each with what is known of its value. */
public final class JavaScalars {
  private final IrModule module;
  private final Code code;

  private final RefusalLog refusals;

  private final CallProofs proofs;

  JavaScalars(ModuleState module, FunctionState function) {
    proofs = new CallProofs(module.ir(), function.flow());
    this.module = module.ir();
    this.refusals = module.refusals();
    this.code = function.code();
  }

  public CallProofs proofs() {
    return proofs;
  }

  public Scalar constant(Number number) {
    JavaKind kind = JavaKind.of(number);
    Value value =
        switch (kind) {
          case INT -> module.i32(number.intValue());
          case LONG -> module.i64(number.longValue());
          case FLOAT -> module.f32(number.floatValue());
          case DOUBLE -> module.f64(number.doubleValue());
        };
    Range range =
        kind.isInteger()
            ? new Range(number.longValue(), number.longValue())
            : FloatRanges.of(number.doubleValue());
    return new Scalar(kind, value, range, number, null);
  }

  public Scalar of(JavaKind kind, Value value, Range range) {
    return narrowed(new Scalar(kind, value), range);
  }

  /** An int from an i32 or a u32. */
  public Scalar integer(Value value, Range range) {
    return of(JavaKind.INT, value.type() == Type.I32 ? value : value.bitcast(Type.I32), range);
  }

  /** The same scalar with other bounds. */
  public Scalar narrowed(Scalar scalar, Range range) {
    JavaKind kind = scalar.kind();

    Range bounds = range.wrappedTo(kind.fullRange());
    if (bounds.equals(scalar.range())) return scalar;
    if (kind.isInteger() && bounds.low() == bounds.high()) return constant(kind.cast(bounds.low()));
    return new Scalar(
        kind,
        scalar.value(),
        bounds,
        scalar.constant(),
        scalar.source(),
        scalar.below(),
        scalar.bound());
  }

  /** A boolean, as the 0 or 1 of bytecode. */
  public Scalar flag(Condition condition) {
    return condition instanceof Condition.Settled
        ? constant(condition.isAlways() ? 1 : 0)
        : flag(condition.value());
  }

  public Scalar flag(Value bool) {
    return new Scalar(JavaKind.INT, bool.convert(Type.I32), Range.BOOLEAN, null, bool);
  }

  public Scalar select(Condition condition, Scalar ifTrue, Scalar ifFalse) {
    if (condition instanceof Condition.Settled) return condition.isAlways() ? ifTrue : ifFalse;
    Scalar chosen =
        of(
            ifTrue.kind(),
            condition.value().select(ifTrue.value(), ifFalse.value()),
            ifTrue.range().union(ifFalse.range()));
    if (!ifTrue.hasBound() && !ifFalse.hasBound()) return chosen;
    return proofs.either(
        chosen, List.of(condition.given(ifTrue), condition.negated().given(ifFalse)));
  }

  /** The float that a double equals exactly, if it is known to; that spares the device doubles. */
  public @Nullable Scalar asFloat(Scalar number) {
    if (number.kind() != JavaKind.DOUBLE) return null;
    if (number.constant() instanceof Double known) {
      return Double.compare(known.floatValue(), known) == 0 ? constant(known.floatValue()) : null;
    }
    Value source = number.source();
    return source == null ? null : of(JavaKind.FLOAT, source, number.range());
  }

  /** A value of a type, to go on with after a refusal or a fault. */
  public Val placeholder(org.objectweb.asm.Type type) {
    if (type.getSort() == org.objectweb.asm.Type.VOID) return Val.Marker.VOID;
    if (!Boxes.isPrimitive(type)) return Val.Marker.ABSENT;
    refusals.noteMadeUpNumber();
    return new Scalar(JavaKind.of(type), code.zero(JavaKind.of(type).type()).assumeUniform());
  }
}
