package dev.jspirv.conformance.matrix;

import dev.jspirv.ir.Code;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** The ways to move all the scalars of a struct. */
enum AccessPath {
  /** One load or store. */
  WHOLE,
  /** A load or store for each member. */
  MEMBER,
  /** A load or store for each scalar, by constant indices. */
  CONSTANT_INDEX,
  /** A load or store for each scalar, by indices that the compiler cannot know. */
  RUN_TIME_INDEX;

  /** The scalars in order; {@code zero} is a u32 that is only known when the kernel runs. */
  List<Value> load(Pointer place, Value zero) {
    List<Value> scalars = new ArrayList<>();
    descend(place, zero, piece -> flatten(piece.load(), scalars));
    return scalars;
  }

  void store(Code code, Pointer place, Value zero, List<Value> scalars) {
    Iterator<Value> next = scalars.iterator();
    descend(place, zero, piece -> piece.store(assemble(code, piece.type(), next)));
  }

  private void descend(Pointer place, Value zero, Consumer<Pointer> access) {
    int parts = partsOf(place.type()).size();
    if (this == WHOLE || parts == 0) {
      access.accept(place);
      return;
    }
    boolean computed = this == RUN_TIME_INDEX && !(place.type() instanceof Type.Struct);
    for (int i = 0; i < parts; i++) {
      Pointer part = computed ? place.at(zero.add(i)) : place.at(i);
      (this == MEMBER ? WHOLE : this).descend(part, zero, access);
    }
  }

  static List<Type> partsOf(Type type) {
    return switch (type) {
      case Type.Vector vector -> Collections.nCopies(vector.count(), vector.component());
      case Type.Matrix matrix -> Collections.nCopies(matrix.columns(), matrix.column());
      case Type.Array array -> Collections.nCopies(array.length(), array.element());
      case Type.Struct struct -> struct.fields().stream().map(Type.Field::type).toList();
      default -> List.of();
    };
  }

  private static void flatten(Value value, List<Value> scalars) {
    int parts = partsOf(value.type()).size();
    if (parts == 0) scalars.add(value);
    for (int i = 0; i < parts; i++) flatten(value.at(i), scalars);
  }

  private static Value assemble(Code code, Type type, Iterator<Value> scalars) {
    if (type instanceof Type.Scalar) return scalars.next();
    return code.composite(
        type, partsOf(type).stream().map(t -> assemble(code, t, scalars)).toList());
  }
}
