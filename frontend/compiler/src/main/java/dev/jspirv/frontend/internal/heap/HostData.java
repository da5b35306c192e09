package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.Descriptors;
import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.emit.CallProofs;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.value.ArrayStorage;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.frontend.internal.value.SymbolicRanges;
import dev.jspirv.frontend.internal.value.SymbolicRanges.Source;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.internal.abi.ObjectTable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** The arrays and objects that the host passes, with whatever they refer to in turn. */
public final class HostData {
  private static final Type ROW =
      Type.struct(
          ObjectTable.ROW, List.of(Type.field("start", Type.I32), Type.field("length", Type.I32)));
  private static final Type LINK =
      Type.struct(ObjectTable.LINK, List.of(Type.field("object", Type.I32)));

  /** The objects that a loop's body captured, whose fields are arguments of their own. */
  public interface Captures {
    Val read(Val.Remote object, InstanceLayout.Slot field);

    /** The value of a static field; null if it is a constant, as in a kernel. */
    @Nullable Val ofStatic(FieldInfo field);

    /** The same for a field of an enum's constant. */
    @Nullable Val ofEnum(ClassInfo type, int ordinal, FieldInfo field);

    /** The result of a call that stands for an access to memory; null for any other. */
    @Nullable Val call(Val.Remote receiver, Call call);

    /** The elements of a list; null for any other object. */
    Val.@Nullable Array elementsOf(Val.Remote object);

    /**
     * The number by which the host knows a table of rows, and their length if all have one; null if
     * the host cannot tell.
     */
    @Nullable Table tableOf(String buffer);
  }

  /** See {@link Captures#tableOf}. */
  public record Table(int number, Scalar stride) {}

  /** The buffer of all the rows of one table, or of the arrays in one field. */
  record Pool(String name, org.objectweb.asm.Type arrayType) {}

  private final Emitter emit;
  private final JavaScalars scalars;
  private final StoredTypes storedTypes;
  private final ArrayAccess arrays;
  private final UnionTags tags;
  private final Unions unions;
  private final ObjectWorld world;
  private final ClassFamilies families;
  private final ObjectHeap objects;
  private final MemoryViews views;
  private final Map<String, ArrayStorage.Variable> pools = new HashMap<>();
  private Supplier<Slot> nextBinding =
      () -> {
        throw new IllegalStateException("this entry point takes no buffers");
      };
  private @Nullable Captures captures;

  HostData(
      Emitter emit,
      ObjectWorld world,
      StoredTypes storedTypes,
      ArrayAccess arrays,
      UnionTags tags,
      Unions unions) {
    this.emit = emit;
    this.scalars = emit.scalars();
    this.storedTypes = storedTypes;
    this.arrays = arrays;
    this.tags = tags;
    this.unions = unions;
    this.world = world;
    views = new MemoryViews(emit);
    families = new ClassFamilies(emit.module().classes(), world);
    objects =
        new ObjectHeap(emit, world, families, tags, unions, this::row, () -> nextBinding.get());
  }

  /** Says where the buffers go that are declared as the code comes to need them. */
  public void bindAt(Supplier<Slot> slots) {
    nextBinding = slots;
  }

  public void attach(Captures loops) {
    captures = loops;
  }

  public ClassFamilies families() {
    return families;
  }

  public MemoryViews views() {
    return views;
  }

  public ObjectHeap objects() {
    return objects;
  }

  /** Declares the buffer of an array that the host passes. */
  public Val.Array array(String name, org.objectweb.asm.Type arrayType, Supplier<Slot> slot) {
    ArrayStorage.Variable variable = declare(name, arrayType, slot);
    return arrays.over(
        arrayType, variable, scalars.integer(variable.pointer().length(), Range.NATURAL));
  }

  private ArrayStorage.Variable declare(
      String name, org.objectweb.asm.Type arrayType, Supplier<Slot> slot) {
    StoredType element = elementOf(name, Descriptors.elementOf(arrayType), "");
    Pointer pointer =
        emit.module().ir().buffer(name, Type.runtimeArray(element.type()), slot.get());
    return arrays.buffer(name, element, pointer);
  }

  /** How a buffer keeps its elements; the generic signature tells what their addresses lead to. */
  public StoredType elementOf(String buffer, org.objectweb.asm.Type element, String signature) {
    if (element.getSort() == org.objectweb.asm.Type.ARRAY) return new RowElement(buffer, element);
    if (Boxes.isPrimitive(element)) return storedTypes.of(element, true);
    StoredType inline = storedTypes.ofElement(element, signature);
    if (inline != null && !families.hasSubclasses(element.getInternalName())) return inline;
    families.of(element.getInternalName());
    return new LinkElement(buffer, element, false);
  }

  /** Declares a parameter that is one object, as a buffer with one link, which is never null. */
  public Val object(String name, org.objectweb.asm.Type declared, Slot slot) {
    arrays.noteLoad(name, new LinkElement(name, declared, true));
    Pointer link = emit.module().ir().buffer(name, Type.runtimeArray(LINK), slot).at(0).at(0);
    Val object = objects.reference(declared, scalars.integer(link.load(), Range.NATURAL));
    return unions.keeping((Val.Union) object, option -> option != Val.Marker.NULL);
  }

  /** An element of an array of arrays. */
  private final class RowElement implements StoredType.Reference {
    private final String buffer;
    private final org.objectweb.asm.Type rowType;

    RowElement(String buffer, org.objectweb.asm.Type rowType) {
      this.buffer = buffer;
      this.rowType = rowType;
    }

    @Override
    public Type type() {
      return ROW;
    }

    @Override
    public Val load(Pointer element, Scalar position) {
      Scalar start = scalars.integer(element.at(0).load(), Range.NATURAL);
      Scalar length = scalars.integer(element.at(1).load(), Range.INT);
      Table table = captures == null ? null : captures.tableOf(buffer);
      if (table != null) {
        CallProofs proofs = scalars.proofs();
        Condition isRectangular = proofs.isProved(new CallProofs.Rectangular(table.number()));
        start =
            scalars
                .select(
                    isRectangular,
                    emit.arithmetic().binary(Opcodes.IMUL, position, table.stride()),
                    start)
                .withBound(
                    proofs
                        .ranges()
                        .add(
                            new SymbolicRanges.RowStart(
                                proofs.ranges().of(position), table.number())));
        length =
            proofs.input(
                scalars.select(isRectangular, table.stride(), length),
                Source.ROW_LENGTH,
                table.number());
      }
      return row(ObjectTable.elementsOf(buffer), rowType, start, length);
    }

    @Override
    public Value encode(Val value) {
      throw rowReplaced(buffer);
    }
  }

  public static Unsupported rowReplaced(String array) {
    return new Unsupported(
        "cannot replace a row of " + array + ", which lies on the device",
        Remedy.ROW_OF_ARRAY_REPLACED);
  }

  /** An element of an array of objects. */
  private final class LinkElement implements StoredType.Reference {
    private final String buffer;
    private final org.objectweb.asm.Type declared;
    private final boolean isCopied;

    LinkElement(String buffer, org.objectweb.asm.Type declared, boolean isSingle) {
      this.buffer = buffer;
      this.declared = declared;
      isCopied = objects.declareLinks(buffer, declared, isSingle);
    }

    @Override
    public Type type() {
      return LINK;
    }

    @Override
    public Val load(Pointer element, Scalar position) {
      Scalar link = scalars.integer(element.at(0).load(), Range.NATURAL);
      if (isCopied) return objects.readCopy(declared, link);
      objects.noteElement(link, buffer);
      return objects.reference(declared, link);
    }

    @Override
    public boolean storeBehind(Supplier<Pointer> element, Val value) {
      if (!isCopied) return objects.asksForCopies(buffer, declared, value);
      objects.writeCopy(
          declared, scalars.integer(element.get().at(0).load(), Range.NATURAL), value);
      return true;
    }

    @Override
    public Value encode(Val value) {
      return emit.function()
          .code()
          .composite(LINK, List.of(objects.linkOf(value, declared).value()));
    }
  }

  /** A pool's buffer is declared when code first needs it. */
  ArrayStorage.Variable memoryOf(Pool pool) {
    ArrayStorage.Variable variable = pools.get(pool.name());
    if (variable == null) {
      variable = declare(pool.name(), pool.arrayType(), nextBinding);
      pools.put(pool.name(), variable);
      arrays.note(variable, new MemoryHistory.Origin(emit.function().site(), pool));
    }
    return variable;
  }

  /** An array among those of a pool. A length of -1 is null. */
  private Val row(String pool, org.objectweb.asm.Type arrayType, Scalar start, Scalar length) {
    ArrayStorage.Variable variable = memoryOf(new Pool(pool, arrayType));
    Val array =
        new Val.Array(
            arrayType,
            List.of(variable),
            scalars.constant(variable.id()),
            start,
            length.within(Range.NATURAL));
    if (!world.nullable().contains(pool)) return array;
    int tag = Objects.requireNonNull(tags.tagOf(array));
    Scalar which =
        scalars.select(
            emit.comparisons().compare(Relation.LESS, length, 0),
            scalars.constant(UnionTags.NULL_TAG),
            scalars.constant(tag));
    return new Val.Union(List.of(UnionTags.NULL_TAG, tag), which, List.of(Val.Marker.NULL, array));
  }

  public Val read(Val.Remote object, InstanceLayout.Slot field) {
    if (!object.home().equals(ObjectHeap.HOME)) {
      return Objects.requireNonNull(captures).read(object, field);
    }
    try {
      return objects.read(object, field);
    } catch (Unsupported e) {
      // A field that only goes into a message, as a name may, does no harm.
      if (Boxes.isPrimitive(field.type())) throw e;
      return e.hiding();
    }
  }

  void write(Val.Remote object, InstanceLayout.Slot field, Val value) {
    if (object.home().equals(ObjectHeap.HOME)) {
      objects.write(object, field, value);
    } else {
      // Arguments cannot be written, so in the next translation this object lies among the others.
      world.classes().add(object.className());
    }
  }

  /** A record with all its components read, for the methods that the JDK gives it. */
  public Val.Struct copyOf(Val.Remote object) {
    return new Val.Struct(
        object.layout(), object.layout().slots().stream().map(slot -> read(object, slot)).toList());
  }

  public @Nullable Val ofStatic(FieldInfo field) {
    return captures == null ? null : captures.ofStatic(field);
  }

  @Nullable Val ofEnum(ClassInfo type, int ordinal, FieldInfo field) {
    return captures == null ? null : captures.ofEnum(type, ordinal, field);
  }

  public @Nullable Val call(Val.Remote receiver, Call call) {
    return captures == null ? null : captures.call(receiver, call);
  }

  public Val.@Nullable Array elementsOf(Val.Remote object) {
    return captures == null ? null : captures.elementsOf(object);
  }

  public boolean isForLoop() {
    return captures != null;
  }

  /** Whether the translation must start again, with what it has learned. */
  public boolean isOutdated() {
    return objects.isOutdated();
  }

  /** Tells the host how to lay out the objects. */
  public void writeTable() {
    if (!world.classes().isEmpty() || !world.nullable().isEmpty()) {
      objects.table().encode().forEach(emit.module().ir()::addString);
    }
  }
}
