package dev.jspirv.frontend.internal.entry;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.report.Site;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Interpolation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Attributes, varyings or colours: a Java value, taken apart into the numbers and vectors that take
 * one location each.
 */
final class InterfaceRecord {
  /** The annotations of a record's components. One on a nested record holds for all its parts. */
  enum Mark {
    POSITION("Position"),
    POINT_SIZE("PointSize"),
    FLAT("Flat"),
    NO_PERSPECTIVE("NoPerspective"),
    CENTROID("Centroid"),
    DEPTH("Depth");

    private final String simpleName;

    Mark(String simpleName) {
      this.simpleName = simpleName;
    }

    @Override
    public String toString() {
      return "@" + simpleName;
    }
  }

  /**
   * A primitive, an enum or a vector.
   *
   * @param name the components that lead to it, joined by dots
   * @param declaration the line of the user's record that holds it, if one does
   */
  record Part(String name, StoredType shape, Set<Mark> marks, Optional<Site> declaration) {
    boolean is(Mark mark) {
      return marks.contains(mark);
    }

    Type.Scalar component() {
      return shape.type() instanceof Type.Vector vector
          ? vector.component()
          : (Type.Scalar) shape.type();
    }

    /** Whether it is a {@code float}, an {@code int} or a vector of them. */
    boolean isPlain() {
      return shape.type() instanceof Type.Vector
          || (shape instanceof StoredType.Primitive primitive
              && "FI".contains(primitive.javaType().getDescriptor()));
    }

    String javaType() {
      return switch (shape) {
        case StoredType.Primitive primitive -> Unsupported.nameOf(primitive.javaType());
        case StoredType.Ordinal ordinal -> ordinal.enumClass().simpleName();
        case StoredType.Fields vector -> vector.layout().type().simpleName();
        case StoredType.Reference reference -> "a reference";
        case StoredType.Inline array -> "an array";
        case StoredType.Address address -> address.layout().type().simpleName();
      };
    }

    Interpolation interpolation() {
      if (is(Mark.FLAT)) return Interpolation.FLAT;
      if (is(Mark.CENTROID)) {
        return is(Mark.NO_PERSPECTIVE)
            ? Interpolation.NO_PERSPECTIVE_CENTROID
            : Interpolation.CENTROID;
      }
      return is(Mark.NO_PERSPECTIVE) ? Interpolation.NO_PERSPECTIVE : Interpolation.SMOOTH;
    }
  }

  private static final Set<Mark> BUILT_INS = Set.of(Mark.POSITION, Mark.POINT_SIZE, Mark.DEPTH);

  private final StoredType shape;
  private final List<Part> parts = new ArrayList<>();

  /**
   * {@code name} is for a value that is not one of the user's records, whose components have their
   * own.
   */
  InterfaceRecord(StoredType shape, String name) {
    this.shape = shape;
    collect(shape, isUsers(shape) ? "" : name, Set.of(), Optional.empty());
  }

  /** Whether a shape is that of a record other than the vocabulary's vectors and matrices. */
  static boolean isUsers(StoredType shape) {
    return shape instanceof StoredType.Fields record
        && !Vocabulary.has(record.layout().type().name());
  }

  private static boolean hasParts(StoredType shape) {
    return shape.type() instanceof Type.Struct;
  }

  private void collect(StoredType whole, String name, Set<Mark> marks, Optional<Site> declaration) {
    // A record cannot be a built-in, and is kept whole so that the refusal can name its type.
    if (!hasParts(whole) || !Collections.disjoint(marks, BUILT_INS)) {
      parts.add(new Part(name, whole, marks, declaration));
      return;
    }
    StoredType.Fields record = (StoredType.Fields) whole;
    ClassInfo type = record.layout().type();
    for (int i = 0; i < record.fields().size(); i++) {
      InstanceLayout.Slot slot = record.layout().slots().get(i);
      Set<Mark> own = EnumSet.noneOf(Mark.class);
      own.addAll(marks);
      for (Mark mark : Mark.values()) {
        if (type.isComponentMarked(slot.name(), "L" + Vocabulary.SHADERS + mark.simpleName + ";")) {
          own.add(mark);
        }
      }
      // Class files give a component no line, but they give one to its accessor.
      Optional<Site> line =
          Optional.ofNullable(type.method(slot.name(), "()" + slot.type().getDescriptor()))
              .map(accessor -> new Site(accessor, accessor.code().lineAt(0), null));
      collect(
          record.fields().get(i),
          name.isEmpty() ? slot.name() : name + "." + slot.name(),
          own,
          isUsers(whole) ? line : declaration);
    }
  }

  List<Part> parts() {
    return parts;
  }

  List<Part> marked(Mark mark) {
    return parts.stream().filter(part -> part.is(mark)).toList();
  }

  /** The Java value whose parts a function gives, in order. */
  Val assemble(Function<Part, Val> read) {
    return assemble(shape, parts.iterator(), read);
  }

  private static Val assemble(StoredType whole, Iterator<Part> next, Function<Part, Val> read) {
    if (!hasParts(whole)) return read.apply(next.next());
    StoredType.Fields record = (StoredType.Fields) whole;
    List<Val> fields = new ArrayList<>();
    for (StoredType field : record.fields()) fields.add(assemble(field, next, read));
    return new Val.Struct(record.layout(), fields);
  }

  /** The parts of a Java value, in order. A null among them is a fault. */
  List<Value> takeApart(Val value, Heap heap) {
    List<Value> values = new ArrayList<>();
    takeApart(shape, value, heap, values);
    return values;
  }

  private static void takeApart(StoredType whole, Val given, Heap heap, List<Value> values) {
    if (!hasParts(whole)) {
      values.add(heap.instances().valueOf(whole, given));
      return;
    }
    Val value = heap.instances().present(given);
    if (!(value instanceof Val.Struct)) heap.storedTypes().requireFit(whole, value);
    List<StoredType> fields = ((StoredType.Fields) whole).fields();
    for (int i = 0; i < fields.size(); i++) {
      takeApart(
          fields.get(i),
          value instanceof Val.Struct struct ? struct.parts().get(i) : Val.Marker.ABSENT,
          heap,
          values);
    }
  }
}
