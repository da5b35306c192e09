package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.emit.Comparisons;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.JavaArithmetic;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.internal.abi.PackedFloats;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the shapes of Java types, and moves values to and from memory. */
public final class StoredTypes {
  private static final Set<String> VECTORS =
      Stream.of("Int2", "Int3", "Int4", "Float2", "Float3", "Float4")
          .map(Vocabulary.PACKAGE::concat)
          .collect(Collectors.toSet());
  private static final int MAX_NESTING = 32;
  private static final int MAX_SCALARS = 10_000;
  private static final int MAX_INLINE_LENGTH = 1 << 16;

  private final ClassRepository classes;
  private final FunctionState function;
  private final JavaScalars scalars;
  private final Comparisons comparisons;
  private final JavaArithmetic arithmetic;
  private final AddressValues addresses;
  private int fieldCount;
  private boolean allowsArrays;
  private boolean takesDataClasses;

  StoredTypes(Emitter emit) {
    this.classes = emit.module().classes();
    this.function = emit.function();
    this.scalars = emit.scalars();
    this.comparisons = emit.comparisons();
    this.arithmetic = emit.arithmetic();
    this.addresses = new AddressValues(emit);
  }

  public AddressValues addresses() {
    return addresses;
  }

  /**
   * With {@code external}, as the host sees it. Elsewhere small types take 32 bits, which any
   * device has.
   */
  public StoredType of(org.objectweb.asm.Type type, boolean external) {
    return of(type, "", external);
  }

  /** The same for a type whose generic signature is known, as that of a pointer must be. */
  public StoredType of(org.objectweb.asm.Type type, String signature, boolean external) {
    fieldCount = 0;
    allowsArrays = false;
    return of(type, signature, external, List.of());
  }

  /**
   * The shape in a storage buffer or a uniform, whose records can hold arrays of a fixed length.
   */
  public StoredType ofBound(org.objectweb.asm.Type type, String signature) {
    fieldCount = 0;
    allowsArrays = true;
    return of(type, signature, true, List.of());
  }

  /** The shape in workgroup memory, where a lone primitive has its true size. */
  public StoredType ofShared(org.objectweb.asm.Type type, String signature) {
    StoredType wide = of(type, signature, false);
    StoredType content =
        wide instanceof StoredType.Fields record && record.fields().size() == 1
            ? record.fields().getFirst()
            : wide;
    return content instanceof StoredType.Primitive ? of(type, true) : wide;
  }

  /**
   * The shape of a buffer's element; null for objects that are no plain values, and so need links.
   */
  @Nullable StoredType ofElement(org.objectweb.asm.Type type, String signature) {
    try {
      return ofBound(type, signature);
    } catch (Unsupported e) {
      if (!e.remedy().asksForPlainValues() || Vocabulary.has(type.getInternalName())) {
        throw e;
      }
      return null;
    }
  }

  /** The shape in a variable; null for a type whose values only the compiler itself can keep. */
  @Nullable StoredType ofLocal(org.objectweb.asm.Type type) {
    try {
      return of(type, false);
    } catch (Unsupported e) {
      return null;
    }
  }

  /**
   * The same in a local array, where a data class whose fields are all final counts as a record.
   */
  public @Nullable StoredType ofLocalElement(org.objectweb.asm.Type type) {
    takesDataClasses = true;
    try {
      return ofLocal(type);
    } finally {
      takesDataClasses = false;
    }
  }

  private boolean isRecord(ClassInfo type) {
    return type.isRecord()
        || (takesDataClasses
            && type.isDataClass()
            && classes.layout(type.name()).slots().stream().allMatch(InstanceLayout.Slot::isFinal));
  }

  /** Names the record that is at fault: the one that contains itself, or else the outermost. */
  private void requireFinite(org.objectweb.asm.Type type, List<org.objectweb.asm.Type> enclosing) {
    if (enclosing.contains(type)) {
      throw new Unsupported(
          "the record " + Unsupported.nameOf(type) + " contains itself", Remedy.RECURSIVE_RECORD);
    }
    boolean tooDeep = enclosing.size() > MAX_NESTING;
    if (tooDeep || ++fieldCount > MAX_SCALARS) {
      throw new Unsupported(
          "the record "
              + Unsupported.nameOf(enclosing.getFirst())
              + (tooDeep
                  ? " nests over " + MAX_NESTING + " deep"
                  : " has over " + MAX_SCALARS + " fields"),
          Remedy.HUGE_RECORD);
    }
  }

  private StoredType of(
      org.objectweb.asm.Type type,
      String signature,
      boolean external,
      List<org.objectweb.asm.Type> enclosing) {
    requireFinite(type, enclosing);
    if (AddressValues.isAddress(type)) return addresses.shapeOf(type, signature);
    if (Boxes.isPrimitive(type)) return new StoredType.Primitive(type, stored(type, external));
    ClassInfo info =
        type.getSort() == org.objectweb.asm.Type.OBJECT
            ? classes.require(type.getInternalName())
            : null;
    if (info != null && info.isEnum()) return new StoredType.Ordinal(info, external ? 0 : 1);
    if (info == null || !isRecord(info) || classes.layout(info.name()).slots().isEmpty()) {
      throw new Unsupported(
          "cannot keep " + Unsupported.nameOf(type) + " in the device's memory",
          info == null
              ? (enclosing.isEmpty() ? Remedy.NESTED_ARRAY : Remedy.ARRAY_IN_RECORD)
              : Remedy.OBJECT_IN_MEMORY);
    }
    InstanceLayout layout = classes.layout(info.name());
    List<org.objectweb.asm.Type> within = new ArrayList<>(enclosing);
    within.add(type);
    List<StoredType> fields = new ArrayList<>();
    List<Type.Field> members = new ArrayList<>();
    for (InstanceLayout.Slot slot : layout.slots()) {
      boolean isInline =
          allowsArrays
              && (slot.type().getSort() == org.objectweb.asm.Type.ARRAY
                  || layout.lengthOf(slot).isPresent());
      fields.add(
          isInline
              ? inline(layout, slot, within)
              : of(slot.type(), slot.signature(), external, within));
      members.add(Type.field(slot.name(), fields.getLast().type()));
    }
    Type whole =
        VECTORS.contains(info.name())
            ? Type.vector((Type.Scalar) fields.getFirst().type(), fields.size())
            : Type.struct(
                PackedFloats.nameOfRecord(info.name().replace('/', '.')).orElse(info.simpleName()),
                members);
    return new StoredType.Fields(layout, fields, whole);
  }

  private StoredType inline(
      InstanceLayout layout, InstanceLayout.Slot slot, List<org.objectweb.asm.Type> enclosing) {
    OptionalInt length = layout.lengthOf(slot);
    if (length.isEmpty()) {
      throw new Unsupported(
          "cannot keep "
              + Unsupported.nameOf(slot.type())
              + " in the device's memory without knowing its length",
          Remedy.UNSIZED_ARRAY);
    }
    if (length.getAsInt() < 1
        || length.getAsInt() > MAX_INLINE_LENGTH
        || slot.type().getSort() != org.objectweb.asm.Type.ARRAY
        || slot.type().getDimensions() > 1) {
      throw new Unsupported(
          "%s.%s, of type %s, cannot have @Length(%d)"
              .formatted(
                  layout.type().simpleName(),
                  slot.name(),
                  Unsupported.nameOf(slot.type()),
                  length.getAsInt()),
          Remedy.WRONG_LENGTH);
    }
    StoredType element =
        of(slot.type().getElementType(), slot.signature().substring(1), true, enclosing);
    return new StoredType.Inline(
        slot.type(), element, Type.array(element.type(), length.getAsInt()));
  }

  private static Type.Scalar stored(org.objectweb.asm.Type type, boolean external) {
    return switch (type.getSort()) {
      case org.objectweb.asm.Type.BOOLEAN -> Type.BOOL;
      case org.objectweb.asm.Type.BYTE -> external ? Type.I8 : Type.I32;
      case org.objectweb.asm.Type.SHORT -> external ? Type.I16 : Type.I32;
      case org.objectweb.asm.Type.CHAR -> external ? Type.U16 : Type.I32;
      default -> JavaKind.of(type).type();
    };
  }

  /** Loads field by field, so that the fields that go unused are never read. */
  public Val load(StoredType shape, Pointer pointer) {
    if (!(shape instanceof StoredType.Fields record) || shape.type() instanceof Type.Vector) {
      return read(shape, pointer.load());
    }
    function.spend(record.fields().size());
    List<Val> fields = new ArrayList<>();
    for (StoredType field : record.fields()) fields.add(load(field, pointer.at(fields.size())));
    return new Val.Struct(record.layout(), fields);
  }

  /** A value of the IR as Java's. */
  public Val read(StoredType shape, Value value) {
    return switch (shape) {
      case StoredType.Primitive primitive -> {
        if (primitive.type() == Type.BOOL) yield scalars.flag(value);
        JavaKind kind = JavaKind.of(primitive.javaType());
        yield scalars.of(
            kind,
            value.type() == kind.type() ? value : value.convert(kind.type()),
            Range.of(primitive.javaType()));
      }
      case StoredType.Address address -> addresses.read(address, value);
      case StoredType.Reference reference ->
          throw new IllegalArgumentException("a reference is loaded by its position");
      case StoredType.Inline array ->
          throw new IllegalArgumentException("an array in a record is loaded by its position");
      case StoredType.Ordinal(ClassInfo type, int bias) ->
          new Val.Enumerated(
              type,
              scalars.integer(value.sub(bias), new Range(-1, type.enumConstants().size() - 1)));
      case StoredType.Fields record -> {
        List<Val> fields = new ArrayList<>();
        for (StoredType field : record.fields()) fields.add(read(field, value.at(fields.size())));
        yield new Val.Struct(record.layout(), fields);
      }
    };
  }

  /** Refuses a value that {@link #store} could not store. */
  public void requireFit(StoredType shape, Val value) {
    if (value == Val.Marker.ABSENT) return;
    boolean fits =
        switch (shape) {
          case StoredType.Primitive primitive ->
              value instanceof Scalar scalar && scalar.kind() == JavaKind.of(primitive.javaType());
          case StoredType.Address address -> AddressValues.fits(address, value);
          case StoredType.Inline array ->
              value instanceof Val.Array || value instanceof Val.References;
          // Storing it tells.
          case StoredType.Reference reference -> true;
          case StoredType.Ordinal ordinal ->
              value == Val.Marker.NULL
                  || (value instanceof Val.Enumerated constant
                      && constant.type() == ordinal.enumClass());
          case StoredType.Fields record ->
              value instanceof Val.Struct struct && struct.layout() == record.layout();
        };
    if (value instanceof Val.Union && !fits) {
      throw new Unsupported(
          "cannot store "
              + Unsupported.describe(value)
              + ", since the device's memory holds only values",
          Remedy.STORED_UNION);
    }
    if (value == Val.Marker.NULL && !fits) {
      throw new Unsupported(
          "cannot store null, since the device's memory holds only values", Remedy.STORED_NULL);
    }
    if (!fits) throw Unsupported.misuse("store", value);
    for (int i = 0; shape instanceof StoredType.Fields record && i < record.fields().size(); i++) {
      requireFit(record.fields().get(i), ((Val.Struct) value).parts().get(i));
    }
  }

  public void store(StoredType shape, Pointer pointer, Val value) {
    if (shape instanceof StoredType.Fields record
        && record.type() instanceof Type.Struct
        && value instanceof Val.Struct struct) {
      function.spend(record.fields().size());
      for (int i = 0; i < record.fields().size(); i++) {
        store(record.fields().get(i), pointer.at(i), struct.parts().get(i));
      }
    } else if (shape instanceof StoredType.Inline array
        && value instanceof Val.References elements) {
      for (int i = 0; i < elements.parts().size(); i++) {
        store(array.element(), pointer.at(i), elements.parts().get(i));
      }
    } else if (value != Val.Marker.ABSENT) {
      pointer.store(write(shape, value));
    }
  }

  /** A primitive, an enum or a vector as a value of the IR. */
  public Value write(StoredType shape, Val value) {
    if (value == Val.Marker.NULL && shape instanceof StoredType.Ordinal ordinal) {
      return function.code().i32(ordinal.bias() - 1);
    }
    if (value instanceof Val.Marker) return function.code().zero(shape.type());
    return switch (shape) {
      case StoredType.Primitive primitive -> {
        Scalar scalar = (Scalar) value;
        if (primitive.type() == Type.BOOL) yield comparisons.isTrue(scalar).value();
        yield primitive.type() == scalar.kind().type()
            ? arithmetic.truncate(scalar, primitive.javaType()).value()
            : scalar.value().convert(primitive.type());
      }
      case StoredType.Address address -> addresses.write(address, value);
      case StoredType.Reference reference -> reference.encode(value);
      case StoredType.Inline array ->
          throw new IllegalArgumentException("an array is stored element by element");
      case StoredType.Ordinal ordinal ->
          ((Val.Enumerated) value).ordinal().value().add(ordinal.bias());
      case StoredType.Fields vector ->
          function.code().composite(vector.type(), lanesOf((Val.Struct) value));
    };
  }

  private static List<Value> lanesOf(Val.Struct vector) {
    List<Value> lanes = new ArrayList<>();
    for (Val lane : vector.fields()) lanes.add(((Scalar) lane).value());
    return lanes;
  }
}
