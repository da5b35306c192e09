package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.JavaArithmetic;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.heap.Instances;
import dev.jspirv.frontend.internal.heap.Unions;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Val;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Boxes, unboxes and widens a value, as the JVM does between a lambda and its target. */
public final class Conversions {
  private final JavaScalars scalars;
  private final JavaArithmetic arithmetic;
  private final Unions unions;
  private final Instances instances;

  public Conversions(Emitter emit, Heap heap) {
    this.scalars = emit.scalars();
    this.arithmetic = emit.arithmetic();
    this.unions = heap.unions();
    this.instances = heap.instances();
  }

  /** A value as another type, or null if it does not convert. */
  public @Nullable Val adapt(Val value, Type from, Type to) {
    if (!Boxes.isPrimitive(to)) {
      return value instanceof Scalar scalar ? instances.box(Boxes.boxOf(from), scalar) : value;
    }
    if (value instanceof Val.Union) {
      Val present = unions.dereferenced(value);
      return present instanceof Val.Union ? null : adapt(present, from, to);
    }
    if (instances.isMissing(value)) return scalars.placeholder(to);
    if (value instanceof Val.Opaque opaque) throw opaque.refusal();
    Val unboxed =
        value instanceof Val.Struct box && Boxes.primitiveIn(box.className()) != null
            ? box.parts().getFirst()
            : value;
    if (!(unboxed instanceof Scalar scalar)) return null;
    JavaKind kind = JavaKind.of(to);
    if (kind == scalar.kind()) return scalar;
    if (kind.compareTo(scalar.kind()) < 0) return null;
    int opcode =
        switch (scalar.kind()) {
          case INT ->
              kind == JavaKind.LONG
                  ? Opcodes.I2L
                  : kind == JavaKind.FLOAT ? Opcodes.I2F : Opcodes.I2D;
          case LONG -> kind == JavaKind.FLOAT ? Opcodes.L2F : Opcodes.L2D;
          case FLOAT, DOUBLE -> Opcodes.F2D;
        };
    return arithmetic.unary(opcode, scalar);
  }
}
