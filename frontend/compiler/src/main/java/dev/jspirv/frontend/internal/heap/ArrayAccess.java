package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.classes.Descriptors;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.constants.StaticValues;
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
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.internal.abi.ObjectTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes, reads and writes arrays. */
public final class ArrayAccess {
  /** How many references are copied in the time of one instruction. */
  private static final int COPIES_PER_STEP = 256;

  private static final int STEPS_PER_ACCESS = 4;

  private final ModuleState module;
  private final FunctionState function;
  private final JavaScalars scalars;
  private final Faults faults;
  private final JavaArithmetic arithmetic;
  private final StoredTypes storedTypes;
  private final Merger merger;
  private final Unions unions;
  private final TableLookup tables;
  private final WideAccess wide;
  private final AddressedAccess addressed;
  private final InlineArrays inline;
  private final Emitter emit;
  private final MemoryHistory history;
  private final List<ArrayStorage> noted = new ArrayList<>();
  private final Map<InstanceLayout.Slot, ReferenceField> referenceFields = new HashMap<>();
  private final Map<String, StoredType> loadedBuffers = new HashMap<>();
  private int memories;

  ArrayAccess(
      Emitter emit,
      StoredTypes storedTypes,
      Merger merger,
      Unions unions,
      TableLookup tables,
      MemoryHistory history) {
    this.emit = emit;
    this.history = history;
    this.module = emit.module();
    this.function = emit.function();
    this.scalars = emit.scalars();
    this.faults = emit.faults();
    this.arithmetic = emit.arithmetic();
    this.storedTypes = storedTypes;
    this.merger = merger;
    this.unions = unions;
    this.tables = tables;
    this.wide = new WideAccess(emit);
    this.addressed = new AddressedAccess(emit, storedTypes);
    this.inline = new InlineArrays(emit, storedTypes, this::nextId);
  }

  public AddressedAccess addressed() {
    return addressed;
  }

  public InlineArrays inline() {
    return inline;
  }

  /** A buffer that the host fills. */
  public ArrayStorage.Variable buffer(String name, StoredType element, Pointer pointer) {
    var buffer =
        new ArrayStorage.Variable(nextId(), name, ArrayStorage.Space.BUFFER, element, pointer);
    declareInline(name, element, position -> pointer.at(position.value()));
    return buffer;
  }

  /** The record in a uniform buffer. */
  public Val uniform(String name, StoredType shape, Pointer pointer) {
    declareInline(name, shape, position -> pointer);
    return inline.load(name, shape, pointer, scalars.constant(0));
  }

  private void declareInline(String name, StoredType shape, Function<Scalar, Pointer> recordAt) {
    if (!InlineArrays.areIn(shape)) return;
    for (ArrayStorage memory : inline.declare(name, shape, recordAt)) {
      note(memory, new MemoryHistory.Origin(function.site(), null));
    }
  }

  public WideAccess wide() {
    return wide;
  }

  public int nextId() {
    return memories++;
  }

  int memories() {
    return memories;
  }

  /** Keeps where a memory was made, by which later translations find the one that stands for it. */
  void note(ArrayStorage memory, MemoryHistory.Origin origin) {
    if (!history.isMovable()) return;
    noted.add(memory);
    history.origins.put(memory, origin);
  }

  List<ArrayStorage> noted() {
    return noted;
  }

  boolean areFieldsArrays() {
    return history.isMovable();
  }

  ReferenceField fieldOf(InstanceLayout.Slot slot) {
    return referenceFields.computeIfAbsent(
        slot, unused -> new ReferenceField(emit, merger, history, slot));
  }

  /** The memory of a mutable field that can move: an array of one element. */
  Val.Array cell(InstanceLayout.Slot slot, StoredType shape) {
    return over(
        Type.getType("[" + slot.type().getDescriptor()),
        local("the field " + slot.name(), slot.name(), shape, 1),
        scalars.constant(1));
  }

  private ArrayStorage local(String description, String name, StoredType shape, int length) {
    return new ArrayStorage.Variable(
        nextId(),
        description,
        ArrayStorage.Space.LOCAL,
        shape,
        function.variable(name, dev.jspirv.ir.Type.array(shape.type(), length)),
        shape instanceof StoredType.Fields
            ? function.variable("set", dev.jspirv.ir.Type.array(SetFlags.typeFor(shape), length))
            : null);
  }

  public Val.Array over(Type type, ArrayStorage memory, Scalar length) {
    note(memory, new MemoryHistory.Origin(function.site(), null));
    return new Val.Array(
        type, List.of(memory), scalars.constant(memory.id()), scalars.constant(0), length);
  }

  /** A read-only array of constants. */
  public Val.Array table(
      Type type, String name, List<Scalar> elements, NavigableMap<Integer, Val.Opaque> unknown) {
    return over(
        type,
        new ArrayStorage.Table(nextId(), name, elements, unknown),
        scalars.constant(elements.size()));
  }

  public Val create(Type type, List<Scalar> lengths) {
    long total = 1;
    Type element = type;
    for (Scalar length : lengths) {
      if (!length.isConstant()) {
        // It may be that of an array which a loop replaces.
        if (!function.loops().isEmpty()) history.askForMovable();
        throw new Unsupported(
            "the length of a new array must be known when compiling, since a kernel cannot allocate memory",
            Remedy.VARIABLE_LENGTH);
      }
      if (length.intValue() < 0) {
        faults.fail(
            "java/lang/NegativeArraySizeException",
            Val.Text.literal(String.valueOf(length.intValue())));
        return Val.Marker.ABSENT;
      }
      total *= Math.max(length.intValue(), 1);
      if (total > StaticValues.MAX_TABLE_LENGTH) {
        throw new Unsupported(
            "a local array can have at most " + StaticValues.MAX_TABLE_LENGTH + " elements",
            Remedy.LONG_LOCAL_ARRAY);
      }
      element = Descriptors.elementOf(element);
    }
    StoredType shape = storedTypes.ofLocalElement(element);
    ArrayStorage memory =
        shape == null ? null : local("a local array", "array", shape, (int) total);
    if (memory != null) {
      note(memory, new MemoryHistory.Origin(function.site(), null));
      inline.noteMade(memory);
    }
    return rows(type, lengths, memory, 0);
  }

  /** The array that comes {@code ordinal}th among those of its level, in one flat memory. */
  private Val rows(Type type, List<Scalar> lengths, @Nullable ArrayStorage memory, int ordinal) {
    Scalar length = lengths.getFirst();
    int count = length.intValue();
    if (lengths.size() == 1 && memory != null) {
      return new Val.Array(
          type,
          List.of(memory),
          scalars.constant(memory.id()),
          scalars.constant(ordinal * count),
          length);
    }
    function.spend(count);
    List<Val> elements = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      elements.add(
          lengths.size() == 1
              ? Val.Marker.NULL
              : rows(
                  Descriptors.elementOf(type),
                  lengths.subList(1, lengths.size()),
                  memory,
                  ordinal * count + i));
    }
    return new Val.References(type, elements, new Identity());
  }

  public Scalar length(Val array) {
    return switch (array) {
      case Val.Array stored -> stored.length();
      case Val.References references -> scalars.constant(references.parts().size());
      default -> throw Unsupported.misuse("take the length of", array);
    };
  }

  /** Where an element lies in the array's memory, after any check of its index. */
  public Scalar locate(Val.Array array, Scalar index) {
    Scalar checked = faults.checkIndex(index, array.length());
    if (array.length().is(0)) return scalars.constant(0);
    Scalar position = arithmetic.binary(Opcodes.IADD, array.offset(), checked);
    inline.noteLocated(array, checked, position);
    return position;
  }

  public Val load(Val array, Scalar index, Type element) {
    if (array instanceof Val.References references) {
      Scalar checked = faults.checkIndex(index, length(array));
      if (isWholeDescriptorArray(references)) {
        return ((Val.Selected) references.parts().getFirst()).with(List.of(checked));
      }
      return references.parts().isEmpty()
          ? Val.Marker.ABSENT
          : tables.pick(references.parts(), checked);
    }
    if (!(array instanceof Val.Array stored)) throw Unsupported.misuse("index", array);
    return loadAt(stored, locate(stored, index), element);
  }

  /** Whether each element is the descriptor at its own index, which then needs no table. */
  private static boolean isWholeDescriptorArray(Val.References array) {
    List<Val> all = array.parts();
    return !all.isEmpty()
        && all.getFirst() instanceof Val.Selected first
        && IntStream.range(0, all.size())
            .allMatch(
                i ->
                    all.get(i) instanceof Val.Selected each
                        && each.hasShapeOf(first)
                        && each.index().is(i));
  }

  public Val loadAt(Val.Array array, Scalar position, Type element) {
    return inMemoryOf(
        array,
        memory ->
            switch (memory) {
              case ArrayStorage.Table table ->
                  table.elementsFor(position.range()).isEmpty()
                      ? scalars.placeholder(element)
                      : tables.pickScalar(table.elementsFor(position.range()), position);
              case ArrayStorage.Inline within -> inline.element(within, position);
              case ArrayStorage.Variable variable ->
                  unions.loaded(
                      variable.element(), loadFrom(variable, position), flagOf(variable, position));
            });
  }

  /**
   * Tells the host which buffers to search for nulls and subclasses. A test for one that cannot be
   * there is folded, and the load before it may then be gone from the module.
   */
  public void writeTable() {
    ObjectTable table = ObjectTable.empty();
    loadedBuffers.forEach(
        (name, element) -> {
          if (element instanceof StoredType.Reference
              || InlineArrays.areIn(element)
              || unions.wasTestedForNull(element)) {
            table
                .examined()
                .put(
                    name,
                    element.type() instanceof dev.jspirv.ir.Type.Struct struct
                            && element instanceof StoredType.Reference
                        ? struct.name()
                        : "");
          }
        });
    if (!table.examined().isEmpty()) table.encode().forEach(module.ir()::addString);
  }

  void noteLoad(String buffer, StoredType element) {
    loadedBuffers.put(buffer, element);
  }

  private Val loadFrom(ArrayStorage.Variable variable, Scalar position) {
    if (variable.space() == ArrayStorage.Space.BUFFER) {
      noteLoad(variable.name(), variable.element());
    }
    if (variable.element() instanceof StoredType.Reference reference) {
      return reference.load(elementOf(variable, position), position);
    }
    if (variable.space() != ArrayStorage.Space.SHARED
        || !(WideAccess.unwrapped(variable.element()) instanceof StoredType.Primitive element)) {
      return scalars
          .proofs()
          .element(
              variable.name(),
              inline.load(
                  variable.name(), variable.element(), elementOf(variable, position), position));
    }
    Val number =
        WideAccess.isPacked(variable)
            ? scalars.integer(
                wide.loadPacked(variable, inItems(variable, position)),
                Range.of(element.javaType()))
            : storedTypes.load(element, elementOf(variable, position));
    return variable.element() instanceof StoredType.Fields wrapper
        ? new Val.Struct(wrapper.layout(), List.of(number))
        : number;
  }

  /** A constant position past the end of one candidate must be meant for another. */
  public Pointer elementOf(ArrayStorage.Variable variable, Scalar position) {
    return WideAccess.elementsPerItem(variable) == 1
        ? elementOf(variable.pointer(), position)
        : WideAccess.smallestAt(variable, inItems(variable, position));
  }

  private Value inItems(ArrayStorage.Variable variable, Scalar position) {
    if (!position.isConstant()
        || !(variable.pointer().type() instanceof dev.jspirv.ir.Type.Array fixed)) {
      return position.value();
    }
    int last = fixed.length() * WideAccess.elementsPerItem(variable) - 1;
    return function.code().i32(Math.clamp(position.intValue(), 0, last));
  }

  private static Pointer elementOf(Pointer array, Scalar position) {
    if (position.isConstant() && array.type() instanceof dev.jspirv.ir.Type.Array fixed) {
      return array.at(Math.clamp(position.intValue(), 0, fixed.length() - 1));
    }
    return array.at(position.value());
  }

  private static @Nullable Pointer flagOf(ArrayStorage.Variable variable, Scalar position) {
    Pointer flags = variable.areSet();
    return flags == null ? null : elementOf(flags, position);
  }

  public void store(Val array, Scalar index, Val given) {
    Val value = Val.kept(given);
    if (array instanceof Val.References) throw escapes(value, array);
    if (!(array instanceof Val.Array stored)) throw Unsupported.misuse("store into", array);
    List<ArrayStorage.Variable> variables = writable(stored);
    storedTypes.requireFit(variables.getFirst().element(), value);
    boolean isGuarded = true;
    for (ArrayStorage.Variable variable : variables) {
      isGuarded &= variable.space() != ArrayStorage.Space.LOCAL;
    }
    Scalar position = locate(stored, index);
    // A stopped invocation skips a guarded store, so its index needs no safe stand-in, which would
    // hide from uniformity analysis which elements are written.
    boolean keepsIndex =
        isGuarded && faults.survives() && !index.isConstant() && !stored.length().is(0);
    storeAt(
        stored,
        keepsIndex ? arithmetic.binary(Opcodes.IADD, stored.offset(), index) : position,
        value);
  }

  /** An array of references after a store, which only the scope that made the array can do. */
  public Val stored(Val.References array, Scalar index, Val given, Identity.Scope scope) {
    Val value = Val.kept(given);
    Identity identity = array.identity();
    if (identity == null || !identity.isConfinedTo(scope) || !index.isConstant()) {
      throw escapes(value, array);
    }
    function.spend(array.parts().size() / COPIES_PER_STEP);
    List<Val> elements = new ArrayList<>(array.parts());
    if (index.intValue() >= 0 && index.intValue() < elements.size()) {
      elements.set(index.intValue(), value);
    }
    return array.with(elements);
  }

  private static Unsupported escapes(Val value, Val array) {
    return new Unsupported(
        Unsupported.describe(value)
            + " escapes into "
            + Unsupported.describe(array)
            + ", and a kernel has no heap to keep it in",
        Remedy.ESCAPE_INTO_ARRAY);
  }

  /** Stores at a position that has been checked. */
  public void storeChecked(Val.Array array, Scalar position, Val given) {
    Val value = Val.kept(given);
    storedTypes.requireFit(writable(array).getFirst().element(), value);
    storeAt(array, position, value);
  }

  void storeAt(Val.Array array, Scalar position, Val value) {
    inVariableOf(
        array,
        variable -> {
          wide.noteSingleStore(variable);
          if (function.loops().isEmpty()) scalars.proofs().noteStore(variable.name(), position);
          if (variable.element() instanceof StoredType.Reference reference) {
            if (reference.storeBehind(() -> elementOf(variable, position), value)) {
              return Val.Marker.VOID;
            }
            Value encoded = reference.encode(value);
            write(variable, () -> elementOf(variable, position).store(encoded));
            return Val.Marker.VOID;
          }
          Val whole =
              InlineArrays.areIn(variable.element())
                  ? inline.toStore(variable, value, this::elementToStore)
                  : value;
          write(variable, () -> storeIn(variable, position, whole));
          unions.stored(variable.element(), value, flagOf(variable, position));
          return Val.Marker.VOID;
        });
  }

  private Val elementToStore(Val array, int index) {
    Type type = array instanceof Val.Array given ? given.type() : ((Val.References) array).type();
    Val element = load(array, scalars.constant(index), Descriptors.elementOf(type));
    unions.requireSet(element);
    return element;
  }

  private void storeIn(ArrayStorage.Variable variable, Scalar position, Val value) {
    if (variable.space() != ArrayStorage.Space.SHARED
        || !(WideAccess.unwrapped(variable.element()) instanceof StoredType.Primitive element)) {
      storedTypes.store(variable.element(), elementOf(variable, position), value);
      return;
    }
    Val content = value instanceof Val.Struct wrapper ? wrapper.parts().getFirst() : value;
    if (!WideAccess.isPacked(variable)) {
      storedTypes.store(element, elementOf(variable, position), content);
    } else if (content instanceof Scalar number) {
      wide.storePacked(variable, inItems(variable, position), number.value());
    }
  }

  public void write(ArrayStorage.Variable variable, Runnable store) {
    if (variable.space() == ArrayStorage.Space.LOCAL) {
      module.refusals().noteLocalWrite();
      store.run();
    } else {
      faults.effect(store);
    }
  }

  /** The candidates of an array, which must all be variables. */
  public List<ArrayStorage.Variable> writable(Val.Array array) {
    List<ArrayStorage.Variable> variables = new ArrayList<>();
    for (ArrayStorage memory : array.candidates()) {
      if (memory instanceof ArrayStorage.Inline within) {
        throw new Unsupported(
            "a kernel cannot write to an array inside the records of "
                + within.root()
                + ", since on the host they may share it",
            Remedy.WRITE_INSIDE_RECORD);
      }
      if (!(memory instanceof ArrayStorage.Variable variable)) {
        throw new Unsupported(
            "a kernel cannot write to "
                + memory.name()
                + ", which is a constant table on the device",
            Remedy.WRITE_TO_TABLE);
      }
      inline.noteWrite(variable);
      variables.add(variable);
    }
    return variables;
  }

  public Val inVariableOf(Val.Array array, Function<ArrayStorage.Variable, Val> access) {
    writable(array);
    return inMemoryOf(array, memory -> access.apply((ArrayStorage.Variable) memory));
  }

  /** Accesses whichever memory an array is in, choosing at run time if need be. */
  Val inMemoryOf(Val.Array array, Function<ArrayStorage, Val> access) {
    List<ArrayStorage> candidates = array.candidates();
    function.spend(STEPS_PER_ACCESS * candidates.size());
    if (candidates.size() == 1) return access.apply(candidates.getFirst());
    List<Integer> ids = candidates.stream().map(ArrayStorage::id).toList();
    return Objects.requireNonNull(
        merger.choose(array.which(), ids, id -> access.apply(candidates.get(ids.indexOf(id)))));
  }
}
