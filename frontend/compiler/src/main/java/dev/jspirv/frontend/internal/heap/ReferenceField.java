package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A mutable field of references, as the scalars of every immutable value that the kernel gives it.
 * All zero is null.
 */
final class ReferenceField implements StoredType.Reference {
  private final Emitter emit;
  private final MemoryHistory history;
  private final InstanceLayout.Slot field;
  private final Merger merger;
  private final Shapes shapes;
  private final Val shape;
  private final Type type;

  ReferenceField(Emitter emit, Merger merger, MemoryHistory history, InstanceLayout.Slot field) {
    this.emit = emit;
    this.history = history;
    this.field = field;
    shapes = new Shapes(emit, merger, List.of());
    Val wide = Val.Marker.NULL;
    for (Val sample : history.samplesFor(field)) {
      wide = shapes.widened(wide, merger.mapCarried(sample, scalar -> shapes.hole(scalar.kind())));
    }
    shape = wide;
    List<Type.Field> members = new ArrayList<>(List.of(Type.field("isSet", Type.I32)));
    shapes.filled(
        shape,
        kind -> {
          members.add(Type.field("part" + members.size(), kind.type()));
          return shapes.hole(kind).value();
        });
    type = Type.struct(field.name(), members);
    this.merger = merger;
  }

  static Unsupported escapes(Val value, String field) {
    return new Unsupported(
        Unsupported.describe(value)
            + " escapes into the field "
            + field
            + ", and a kernel has no heap to keep it in",
        Remedy.ESCAPE_INTO_FIELD);
  }

  @Override
  public Type type() {
    return type;
  }

  @Override
  public Val load(Pointer element, Scalar position) {
    int[] member = {1};
    Val value = shapes.filled(shape, kind -> element.at(member[0]++).load());
    if (!(value instanceof Val.Enumerated constant)) return value;
    // An enum's null is -1.
    return constant.with(
        List.of(
            new Scalar(JavaKind.INT, constant.ordinal().value().add(element.at(0).load()).sub(1))));
  }

  @Override
  public Value encode(Val value) {
    Code code = emit.function().code();
    if (!Val.identical(
            shapes.widened(shape, merger.mapCarried(value, scalar -> shapes.hole(scalar.kind()))),
            shape)
        || shape instanceof Val.Opaque) {
      if (!history.addSample(field, value)) throw escapes(value, field.name());
      return code.zero(type);
    }
    return code.composite(
        type,
        Stream.concat(Stream.of(code.i32(1)), shapes.contents(shape, value).stream()).toList());
  }

  InstanceLayout.Slot slot() {
    return field;
  }
}
