package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.constants.Known;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Objects. None exists on the device: each is taken apart into its fields when compiling. */
final class Heap {
  private static final String ENUM = "java/lang/Enum";

  private final Translation t;

  Heap(Translation t) {
    this.t = t;
  }

  /** Whether there is no object to use. For null that is a fault, as on the JVM. */
  boolean isMissing(Val reference) {
    if (t.options.checked()) {
      t.faults.check(
          reference instanceof Val.Enumerated constant
              ? t.comparisons.compare(Relation.LESS, constant.ordinal(), 0)
              : t.unions.isUnset(reference),
          "java/lang/NullPointerException",
          Val.Text.EMPTY);
    }
    if (reference == Val.Marker.NULL) {
      t.faults.fail("java/lang/NullPointerException", Val.Text.EMPTY);
    }
    return reference == Val.Marker.NULL || reference == Val.Marker.ABSENT;
  }

  Val create(String name) {
    Val special = new Messages(t).create(name);
    if (special != null) return special;
    if (Vocabulary.isResource(name)) {
      throw new Unsupported(
          "cannot make an " + ClassInfo.shortName(name) + " in a kernel",
          "make it on the host, and pass it as a parameter");
    }
    InstanceLayout layout = t.classes.layout(name);
    List<Val> fields = new ArrayList<>();
    for (InstanceLayout.Slot slot : layout.slots()) {
      Shape shape = slot.isFinal() ? null : t.shapes.ofLocal(slot.type());
      if (shape != null) {
        fields.add(
            new Val.Cell(
                t.arrays.variable(slot.name(), shape.type()),
                shape,
                shape instanceof Shape.Fields
                    ? t.arrays.variable("set", dev.jspirv.ir.Type.BOOL)
                    : null));
      } else {
        fields.add(t.constants.of(Known.zero(slot.type()), slot.name()));
      }
    }
    return new Val.Struct(layout, fields, new Object(), false);
  }

  Val box(String className, Scalar value) {
    return new Val.Struct(t.classes.layout(className), List.of(value));
  }

  /** Whether two values are the same object under construction, perhaps at different stages. */
  static boolean areVersions(Val a, Val b) {
    return Val.identical(a, b)
        || (a instanceof Val.Struct first
            && b instanceof Val.Struct second
            && first.building() != null
            && first.building() == second.building());
  }

  static Val finished(Val object) {
    return object instanceof Val.Struct struct
        ? new Val.Struct(struct.layout(), struct.parts())
        : object;
  }

  /**
   * A value as it can be kept. A copy of an object whose fields may yet be assigned would go stale.
   */
  static Val kept(Val value) {
    if (!(value instanceof Val.Struct struct) || struct.building() == null) return value;
    return new Val.Opaque(
        "this " + struct.layout().type().simpleName() + " escaped from its own constructor",
        "let the constructor finish before the object is stored or captured");
  }

  private int indexOf(Val.Struct struct, String owner, String name) {
    int index = struct.layout().indexOf(owner, name);
    if (index < 0) {
      index = struct.layout().indexOf(t.classes.field(owner, name).owner().name(), name);
    }
    if (index < 0) throw Unsupported.misuse("find the field " + name + " in", struct);
    return index;
  }

  Val read(Val holder, String owner, String name) {
    if (holder instanceof Val.Union union) {
      return t.unions.ask(union, option -> read(option, owner, name));
    }
    if (holder instanceof Val.Choice choice) {
      return t.singletons.ask(choice, chosen -> read(chosen, owner, name));
    }
    if (holder instanceof Val.Enumerated constant) return readEnum(constant, owner, name);
    if (!(holder instanceof Val.Struct struct)) {
      throw Unsupported.misuse("read the field " + name + " of", holder);
    }
    int index = indexOf(struct, owner, name);
    Val field = struct.parts().get(index);
    if (field instanceof Val.Cell cell) {
      return t.unions.loaded(t.shapes.load(cell.shape(), cell.variable()), cell.isSet());
    }
    if (field instanceof Val.Opaque opaque
        && Boxes.isPrimitive(struct.layout().slots().get(index).type())) {
      throw opaque.refusal();
    }
    return field;
  }

  private Val readEnum(Val.Enumerated constant, String owner, String name) {
    if (owner.equals(ENUM) && name.equals("ordinal")) return constant.ordinal();
    Range range = constant.ordinal().range();
    List<Val> values = new ArrayList<>();
    int first = (int) Math.max(range.low(), 0);
    int last = (int) Math.min(range.high(), constant.type().enumConstants().size() - 1);
    for (int ordinal = first; ordinal <= last; ordinal++) {
      values.add(read(t.constants.objectOf(constant.type(), ordinal), owner, name));
    }
    if (values.isEmpty()) {
      throw Unsupported.misuse("read the field " + name + " of", Val.Marker.NULL);
    }
    return t.tables.pick(
        values, t.numbers.binary(Opcodes.ISUB, constant.ordinal(), t.numbers.constant(first)));
  }

  /** Assigns a field, and gives the object as it then is. */
  Val write(Val holder, String owner, String name, Val value, boolean initialises) {
    if (!(holder instanceof Val.Struct struct)) {
      throw Unsupported.misuse("assign the field " + name + " of", holder);
    }
    int index = indexOf(struct, owner, name);
    Val field = struct.parts().get(index);
    if (field instanceof Val.Cell cell) {
      t.shapes.requireFit(cell.shape(), value);
      t.shapes.store(cell.shape(), cell.variable(), value);
      t.unions.stored(value, cell.isSet());
      return holder;
    }
    if (field instanceof Val.Opaque opaque) throw opaque.refusal();
    if (!initialises) {
      throw new Unsupported(
          Unsupported.describe(value)
              + " escapes into the field "
              + name
              + ", and a kernel has no heap to keep it in",
          "set the field once, in the constructor; or keep the value in a local, and return it");
    }

    List<Val> fields = new ArrayList<>(struct.parts());
    fields.set(index, kept(value));
    return struct.with(fields);
  }

  Scalar isInstance(Val value, String name) {
    if (value == Val.Marker.ABSENT) return (Scalar) t.placeholder(Type.BOOLEAN_TYPE);
    if (value instanceof Val.Choice choice) {
      return (Scalar) t.singletons.ask(choice, chosen -> isInstance(chosen, name));
    }
    if (value instanceof Val.Union union) {
      return t.numbers.flag(
          t.unions.holds(union, option -> t.comparisons.isTrue(isInstance(option, name))));
    }
    Boolean fits = fits(value, name);
    if (fits == null) throw Unsupported.misuse("use instanceof on", value);
    if (fits && (value instanceof Val.Enumerated || value instanceof Val.Struct)) {
      return t.numbers.flag(t.comparisons.areSame(value, Val.Marker.NULL).negated());
    }
    return t.numbers.constant(fits ? 1 : 0);
  }

  Val cast(Val value, String name) {
    if (value instanceof Val.Union union) {
      return t.unions.keeping(
          union,
          option -> option == Val.Marker.NULL || !Objects.equals(fits(option, name), false),
          "java/lang/ClassCastException");
    }
    if (value instanceof Val.Choice choice) {
      return t.singletons.narrow(
          choice, chosen -> !Objects.equals(fits(chosen, name), false), name);
    }
    if (value == Val.Marker.NULL || !Objects.equals(fits(value, name), false)) return value;
    t.faults.fail(
        "java/lang/ClassCastException",
        Val.Text.literal(Unsupported.describe(value) + " is no " + ClassInfo.shortName(name)));
    return Val.Marker.ABSENT;
  }

  /** Whether a value is of a class, or null if that is not known. */
  private @Nullable Boolean fits(Val value, String name) {
    return switch (value) {
      case Val.Struct struct -> t.classes.isSubtype(struct.className(), name);
      case Val.Enumerated constant -> t.classes.isSubtype(constant.type().name(), name);
      case Val.Array array -> arrayFits(array.type(), Type.getObjectType(name));
      case Val.References array -> arrayFits(array.type(), Type.getObjectType(name));
      default -> value == Val.Marker.NULL ? Boolean.FALSE : null;
    };
  }

  private boolean arrayFits(Type type, Type wanted) {
    if (type.equals(wanted)) return true;
    if (Boxes.isPrimitive(type) || Boxes.isPrimitive(wanted)) return false;
    if (type.getSort() != Type.ARRAY) {
      return t.classes.isSubtype(type.getInternalName(), wanted.getInternalName());
    }
    if (wanted.getSort() == Type.ARRAY) {
      return arrayFits(Known.elementOf(type), Known.elementOf(wanted));
    }
    return Set.of(ClassRepository.OBJECT, "java/lang/Cloneable", "java/io/Serializable")
        .contains(wanted.getInternalName());
  }
}
