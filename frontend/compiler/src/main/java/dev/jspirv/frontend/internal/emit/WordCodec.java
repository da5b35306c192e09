package dev.jspirv.frontend.internal.emit;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Value;
import java.util.List;
import java.util.function.IntFunction;
import org.objectweb.asm.Type;

/** Primitives and enum constants as 32-bit words, low word first. */
public final class WordCodec {
  private static final dev.jspirv.ir.Type PAIR =
      dev.jspirv.ir.Type.vector(dev.jspirv.ir.Type.I32, 2);

  private WordCodec() {}

  /** The host widens a small type as Java does. */
  public static Scalar toPrimitive(Emitter emit, Type type, IntFunction<Value> words) {
    JavaKind kind = JavaKind.of(type);
    Value bits =
        kind.isWide()
            ? emit.function().code().composite(PAIR, List.of(words.apply(0), words.apply(1)))
            : words.apply(0);
    return kind == JavaKind.INT
        ? emit.scalars().integer(bits, Range.of(type))
        : new Scalar(kind, bits.bitcast(kind.type()));
  }

  /** A constant's word is one more than its ordinal, and that of null is 0. */
  public static Val.Enumerated toEnum(Emitter emit, ClassInfo type, Value word) {
    return new Val.Enumerated(
        type, emit.scalars().integer(word.sub(1), new Range(-1, type.enumConstants().size() - 1)));
  }

  public static List<Value> ofPrimitive(Emitter emit, Type type, Scalar value) {
    if (value.kind() == JavaKind.INT) {
      return List.of(emit.arithmetic().truncate(value, type).value());
    }
    if (!value.kind().isWide()) return List.of(value.value().bitcast(dev.jspirv.ir.Type.I32));
    Value pair = value.value().bitcast(PAIR);
    return List.of(pair.at(0), pair.at(1));
  }

  public static Value ofEnum(Emitter emit, Val value) {
    if (value instanceof Val.Enumerated constant) return constant.ordinal().value().add(1);
    if (value == Val.Marker.NULL) return emit.scalars().constant(0).value();
    throw Unsupported.misuse("store", value);
  }
}
