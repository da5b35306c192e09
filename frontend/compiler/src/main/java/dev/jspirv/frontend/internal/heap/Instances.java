package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.constants.Known;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.Faults;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.JavaArithmetic;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.emit.ModuleState;
import dev.jspirv.frontend.internal.value.ArrayStorage;
import dev.jspirv.frontend.internal.value.Identity;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Objects. None exists on the device: each is taken apart into its fields when compiling. */
public final class Instances {
  private static final String ENUM = "java/lang/Enum";

  private final ModuleState module;
  private final ClassRepository classes;

  private final FunctionState function;
  private final JavaScalars scalars;

  private final Faults faults;
  private final JavaArithmetic arithmetic;
  private final StoredTypes storedTypes;
  private final Unions unions;
  private final TableLookup tables;
  private final KnownValues constants;
  private final HostData host;
  private final ArrayAccess arrays;
  private final MemoryHistory history;

  Instances(
      Emitter emit,
      StoredTypes storedTypes,
      Unions unions,
      TableLookup tables,
      KnownValues constants,
      HostData host,
      ArrayAccess arrays,
      MemoryHistory history) {
    this.arrays = arrays;
    this.history = history;
    this.host = host;
    this.module = emit.module();
    this.classes = emit.module().classes();

    this.function = emit.function();
    this.scalars = emit.scalars();

    this.faults = emit.faults();
    this.arithmetic = emit.arithmetic();
    this.storedTypes = storedTypes;
    this.unions = unions;
    this.tables = tables;
    this.constants = constants;
  }

  /** Whether there is no object to use. For null that is a fault, as on the JVM. */
  public boolean isMissing(Val reference) {
    // A union has been dereferenced, which tested it.
    if (reference == Val.Marker.NULL || (module.checked() && !(reference instanceof Val.Union))) {
      faults.check(unions.isPlainlyNull(reference), Unions.NULL_POINTER, Val.Text.EMPTY);
    }
    return reference == Val.Marker.NULL || reference == Val.Marker.ABSENT;
  }

  /** A primitive, an enum or a vector as a value of the IR. Null is a fault, and gives zero. */
  public Value valueOf(StoredType shape, Val given) {
    Val value = shape instanceof StoredType.Fields ? present(given) : given;
    storedTypes.requireFit(shape, value);
    return storedTypes.write(shape, value);
  }

  /** An object that is about to be used. Null is a fault, and gives {@code ABSENT}. */
  public Val present(Val reference) {
    Val value = unions.dereferenced(reference);
    return isMissing(value) ? Val.Marker.ABSENT : value;
  }

  public Val create(String name) {
    if (name.equals("java/lang/StringBuilder") || name.equals("java/lang/StringBuffer")) {
      return new Val.Text("", List.of(), false);
    }

    if (Vocabulary.isResource(name)) {
      throw new Unsupported(
          "cannot make a new " + ClassInfo.shortName(name) + " on the device", Remedy.NEW_RESOURCE);
    }
    InstanceLayout layout = classes.layout(name);
    constants.initialise(layout.type());
    host.families().noteMade(name);
    boolean isThrowable = classes.isSubtype(name, ClassRepository.THROWABLE);
    List<Val> fields = new ArrayList<>();
    for (InstanceLayout.Slot slot : layout.slots()) {
      if (isThrowable && ClassRepository.isJdk(slot.owner())) {
        fields.add(Throwables.initialValue(slot));
        continue;
      }
      StoredType shape = storedShapeOf(slot);
      if (shape != null
          && history.isMovable()
          && (!isThrowable || shape instanceof ReferenceField)) {
        fields.add(arrays.cell(slot, shape));
      } else if (shape != null) {
        fields.add(
            new Val.Cell(
                function.variable(slot.name(), shape.type()),
                shape,
                shape instanceof StoredType.Fields
                    ? function.variable("set", SetFlags.typeFor(shape))
                    : null));
      } else {
        fields.add(constants.of(Known.zero(slot.type()), slot.name()));
      }
    }
    return new Val.Struct(layout, fields, new Identity(), true, false);
  }

  /** How a field that lies in memory is kept there; null for one that only the compiler holds. */
  private @Nullable StoredType storedShapeOf(InstanceLayout.Slot slot) {
    if (slot.isFinal()) return null;
    return history.samplesFor(slot).isEmpty()
        ? storedTypes.ofLocal(slot.type())
        : arrays.fieldOf(slot);
  }

  /**
   * Whether a field's part is the array that {@link #create} made for it, and not one that the
   * field refers to.
   */
  private boolean isCell(Val.Struct struct, int index) {
    return history.isMovable()
        && struct.parts().get(index) instanceof Val.Array
        && storedShapeOf(struct.layout().slots().get(index)) != null;
  }

  public Val box(String className, Scalar value) {
    return new Val.Struct(classes.layout(className), List.of(value));
  }

  private static int indexOf(Val.Struct struct, FieldInfo field) {
    int index = struct.layout().indexOf(field);
    if (index < 0) throw Unsupported.misuse("find the field " + field.name() + " in", struct);
    return index;
  }

  public Val read(Val holder, FieldInfo field) {
    if (holder instanceof Val.Union union) {
      // The host's objects are read from memory, where only the right class has the field.
      return union.options().stream().anyMatch(Val.Remote.class::isInstance)
          ? Objects.requireNonNull(
              unions.forEach(
                  union,
                  option ->
                      option == Val.Marker.ABSENT
                          ? scalars.placeholder(field.type())
                          : read(option, field)))
          : unions.ask(union, option -> read(option, field));
    }
    if (holder instanceof Val.Remote object) return host.read(object, slotOf(object, field));
    if (holder instanceof Val.Choice choice) {
      return unions.askChosen(choice, chosen -> read(chosen, field));
    }
    if (holder instanceof Val.Enumerated constant) return readEnum(constant, field);
    if (!(holder instanceof Val.Struct struct)) {
      throw Unsupported.misuse("read the field " + field.name() + " of", holder);
    }
    int index = indexOf(struct, field);
    Val held = struct.parts().get(index);
    if (isCell(struct, index)) {
      return arrays.loadAt((Val.Array) held, scalars.constant(0), field.type());
    }
    if (held instanceof Val.Cell cell) {
      return unions.loaded(
          cell.shape(), storedTypes.load(cell.shape(), cell.variable()), cell.isSet());
    }
    if (held instanceof Val.Opaque opaque
        && Boxes.isPrimitive(struct.layout().slots().get(index).type())) {
      throw opaque.refusal();
    }
    return held;
  }

  private static InstanceLayout.Slot slotOf(Val.Remote object, FieldInfo field) {
    int index = object.layout().indexOf(field);
    if (index < 0) throw Unsupported.misuse("find the field " + field.name() + " in", object);
    return object.layout().slots().get(index);
  }

  private Val readEnum(Val.Enumerated constant, FieldInfo field) {
    if (field.owner().name().equals(ENUM) && field.name().equals("ordinal")) {
      return constant.ordinal();
    }
    Range range = constant.ordinal().range();
    List<Val> values = new ArrayList<>();
    int first = (int) Math.max(range.low(), 0);
    int last = (int) Math.min(range.high(), constant.type().enumConstants().size() - 1);
    for (int ordinal = first; ordinal <= last; ordinal++) {
      Val.Struct object = constants.objectOf(constant.type(), ordinal);
      // A field of one constant's body is read only where the value is that constant.
      Val value =
          object.layout().indexOf(field) < 0
              ? Val.Marker.ABSENT
              : host.ofEnum(constant.type(), ordinal, field);
      values.add(value == null ? read(object, field) : value);
    }
    if (values.stream().allMatch(value -> value == Val.Marker.ABSENT)) {
      return scalars.placeholder(field.type());
    }
    return tables.pick(
        values, arithmetic.binary(Opcodes.ISUB, constant.ordinal(), scalars.constant(first)));
  }

  /** Assigns a field, and gives the object as it then is. */
  public Val write(Val holder, FieldInfo field, Val value, boolean initialises) {
    if (holder instanceof Val.Remote object) {
      host.write(object, slotOf(object, field), Val.kept(value));
      return holder;
    }
    if (holder instanceof Val.Union union && !initialises) {
      unions.forEach(
          union,
          option -> {
            if (option != Val.Marker.ABSENT) write(option, field, value, false);
            return Val.Marker.VOID;
          });
      return holder;
    }
    if (!(holder instanceof Val.Struct struct)) {
      throw Unsupported.misuse("assign the field " + field.name() + " of", holder);
    }
    int index = indexOf(struct, field);
    Val held = struct.parts().get(index);
    boolean mayBeConstant =
        held instanceof Scalar
            ? !initialises && !field.isFinal()
            : isCell(struct, index)
                && ((Val.Array) held)
                    .candidates().stream().anyMatch(ArrayStorage.Table.class::isInstance);
    if (mayBeConstant) {
      throw new Unsupported(
          "this would assign " + field + " of a constant, which a kernel cannot change",
          Remedy.WRITE_TO_CONSTANT);
    }
    if (isCell(struct, index)) {
      arrays.storeChecked((Val.Array) held, scalars.constant(0), value);
      return holder;
    }
    if (held instanceof Val.Cell cell) {
      storedTypes.requireFit(cell.shape(), value);
      module.refusals().noteLocalWrite();
      storedTypes.store(cell.shape(), cell.variable(), value);
      unions.stored(cell.shape(), value, cell.isSet());
      return holder;
    }
    if (held instanceof Val.Opaque opaque) throw opaque.refusal();

    if (!initialises) {
      InstanceLayout.Slot slot = struct.layout().slots().get(index);
      // In the next translation the field lies in memory.
      boolean isLearned =
          !slot.isFinal()
              && slot.type().getSort() == Type.OBJECT
              && !module.refusals().isExcusing()
              && !function.site().method().owner().isBuiltIn()
              && history.addSample(slot, value);
      if (isLearned) return holder;
      throw ReferenceField.escapes(value, field.name());
    }
    List<Val> fields = new ArrayList<>(struct.parts());
    fields.set(index, Val.kept(value));
    return struct.with(fields);
  }
}
