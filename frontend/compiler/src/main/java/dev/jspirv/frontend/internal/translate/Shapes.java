package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the shapes of Java types, and moves values to and from memory. */
final class Shapes {
  private static final Set<String> VECTORS =
      Stream.of("Int2", "Int3", "Int4", "Float2", "Float3", "Float4")
          .map(Vocabulary.PACKAGE::concat)
          .collect(Collectors.toSet());
  private static final int MAX_NESTING = 32;
  private static final int MAX_SCALARS = 10_000;

  private final Translation t;
  private int scalars;

  Shapes(Translation t) {
    this.t = t;
  }

  /**
   * With {@code external}, as the host sees it. Elsewhere small types take 32 bits, which any
   * device has.
   */
  Shape of(org.objectweb.asm.Type type, boolean external) {
    scalars = 0;
    return of(type, external, 0);
  }

  /** The shape in a variable; null for a type whose values only the compiler itself can keep. */
  @Nullable Shape ofLocal(org.objectweb.asm.Type type) {
    try {
      return of(type, false);
    } catch (Unsupported e) {
      return null;
    }
  }

  private Shape of(org.objectweb.asm.Type type, boolean external, int depth) {
    if (depth > MAX_NESTING || ++scalars > MAX_SCALARS) {
      throw new Unsupported(
          "the record "
              + Unsupported.nameOf(type)
              + " contains itself, nests over "
              + MAX_NESTING
              + " deep, or has over "
              + MAX_SCALARS
              + " fields",
          "refer to other records by their index in an array");
    }
    if (Boxes.isPrimitive(type)) return new Shape.Primitive(type, stored(type, external));
    ClassInfo info =
        type.getSort() == org.objectweb.asm.Type.OBJECT
            ? t.classes.require(type.getInternalName())
            : null;
    if (info != null && info.isEnum() && !external) return new Shape.Ordinal(info);
    if (info == null || !info.isRecord() || t.classes.layout(info.name()).slots().isEmpty()) {
      throw new Unsupported(
          "cannot keep " + Unsupported.nameOf(type) + " in the device's memory",
          "use primitives, and records of primitives and records; flatten arrays of arrays into one");
    }
    InstanceLayout layout = t.classes.layout(info.name());
    List<Shape> fields = new ArrayList<>();
    List<Type.Field> members = new ArrayList<>();
    for (InstanceLayout.Slot slot : layout.slots()) {
      fields.add(of(slot.type(), external, depth + 1));
      members.add(Type.field(slot.name(), fields.getLast().type()));
    }
    Type whole =
        VECTORS.contains(info.name())
            ? Type.vector((Type.Scalar) fields.getFirst().type(), fields.size())
            : Type.struct(info.simpleName(), members);
    return new Shape.Fields(layout, fields, whole);
  }

  private static Type.Scalar stored(org.objectweb.asm.Type type, boolean external) {
    return switch (type.getSort()) {
      case org.objectweb.asm.Type.BOOLEAN -> Type.BOOL;
      case org.objectweb.asm.Type.BYTE -> external ? Type.I8 : Type.I32;
      case org.objectweb.asm.Type.SHORT -> external ? Type.I16 : Type.I32;
      case org.objectweb.asm.Type.CHAR -> external ? Type.U16 : Type.I32;
      default -> Kind.of(type).type();
    };
  }

  /** Loads field by field, so that the fields that go unused are never read. */
  Val load(Shape shape, Pointer pointer) {
    if (!(shape instanceof Shape.Fields record) || shape.type() instanceof Type.Vector) {
      return read(shape, pointer.load());
    }
    t.spend(record.fields().size());
    List<Val> fields = new ArrayList<>();
    for (Shape field : record.fields()) fields.add(load(field, pointer.at(fields.size())));
    return new Val.Struct(record.layout(), fields);
  }

  /** A value of the IR as Java's. */
  Val read(Shape shape, Value value) {
    return switch (shape) {
      case Shape.Primitive primitive -> {
        if (primitive.type() == Type.BOOL) yield t.numbers.flag(value);
        Kind kind = Kind.of(primitive.javaType());
        yield t.numbers.of(
            kind,
            value.type() == kind.type() ? value : value.convert(kind.type()),
            Range.of(primitive.javaType()));
      }
      case Shape.Ordinal(ClassInfo type) ->
          new Val.Enumerated(
              type,
              t.numbers.integer(value.sub(1), new Range(-1, type.enumConstants().size() - 1)));
      case Shape.Fields record -> {
        List<Val> fields = new ArrayList<>();
        for (Shape field : record.fields()) fields.add(read(field, value.at(fields.size())));
        yield new Val.Struct(record.layout(), fields);
      }
    };
  }

  /** Refuses a value that {@link #store} could not store. */
  void requireFit(Shape shape, Val value) {
    if (value == Val.Marker.ABSENT) return;
    boolean fits =
        switch (shape) {
          case Shape.Primitive primitive ->
              value instanceof Scalar scalar && scalar.kind() == Kind.of(primitive.javaType());
          case Shape.Ordinal ordinal -> value instanceof Val.Enumerated || value == Val.Marker.NULL;
          case Shape.Fields record ->
              value instanceof Val.Struct struct && struct.layout() == record.layout();
        };
    if (value instanceof Val.Union && !fits) {
      throw new Unsupported(
          "cannot store "
              + Unsupported.describe(value)
              + ", since the device's memory holds only values",
          "keep it in a local, and store that under a test such as != null");
    }
    if (!fits) throw Unsupported.misuse("store", value);
    for (int i = 0; shape instanceof Shape.Fields record && i < record.fields().size(); i++) {
      requireFit(record.fields().get(i), ((Val.Struct) value).parts().get(i));
    }
  }

  void store(Shape shape, Pointer pointer, Val value) {
    if (shape instanceof Shape.Fields record
        && record.type() instanceof Type.Struct
        && value instanceof Val.Struct struct) {
      t.spend(record.fields().size());
      for (int i = 0; i < record.fields().size(); i++) {
        store(record.fields().get(i), pointer.at(i), struct.parts().get(i));
      }
    } else if (value != Val.Marker.ABSENT) {
      pointer.store(write(shape, value));
    }
  }

  /** A primitive, an enum or a vector as a value of the IR. */
  Value write(Shape shape, Val value) {
    if (value instanceof Val.Marker) return t.code.zero(shape.type());
    return switch (shape) {
      case Shape.Primitive primitive -> {
        Scalar scalar = (Scalar) value;
        if (primitive.type() == Type.BOOL) yield t.comparisons.isTrue(scalar).value();
        yield primitive.type() == scalar.kind().type()
            ? t.numbers.truncate(scalar, primitive.javaType()).value()
            : scalar.value().convert(primitive.type());
      }
      case Shape.Ordinal ordinal -> ((Val.Enumerated) value).ordinal().value().add(1);
      case Shape.Fields vector ->
          t.code.composite(
              vector.type(),
              ((Val.Struct) value).fields().stream().map(part -> ((Scalar) part).value()).toList());
    };
  }
}
