package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.value.ArrayStorage;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * The arrays that lie inside records, by {@code @Length}. Java's record refers to its array, where
 * a device has a copy. So a kernel may only do what cannot tell the two apart: it changes no array
 * that a stored record may hold, and reads none from a buffer whose records it replaces.
 */
public final class InlineArrays {
  /** Where one array starts in a memory. */
  private record Start(int memory, Value offset) {}

  /** What a position in a memory is made of. */
  private record Split(int memory, Scalar position, Scalar record, Scalar index) {}

  private final Emitter emit;
  private final StoredTypes storedTypes;
  private final IntSupplier ids;
  private final Map<String, ArrayStorage.Inline> byName = new HashMap<>();
  private final Map<Start, Scalar> recordsByStart = new HashMap<>();
  private final Set<String> readRoots = new HashSet<>();
  private final Set<String> replacedRoots = new HashSet<>();
  private final Map<Integer, List<FunctionState.EnclosingLoop>> madeIn = new HashMap<>();
  private final BitSet written = new BitSet();
  private final BitSet stored = new BitSet();
  private @Nullable Split latest;

  InlineArrays(Emitter emit, StoredTypes storedTypes, IntSupplier ids) {
    this.emit = emit;
    this.storedTypes = storedTypes;
    this.ids = ids;
  }

  static boolean areIn(StoredType shape) {
    if (!(shape instanceof StoredType.Fields record)) return shape instanceof StoredType.Inline;
    for (StoredType field : record.fields()) {
      if (areIn(field)) return true;
    }
    return false;
  }

  /** Gives a memory to each array in the records of a buffer or a uniform. */
  List<ArrayStorage.Inline> declare(
      String root, StoredType shape, Function<Scalar, Pointer> recordAt) {
    List<ArrayStorage.Inline> made = new ArrayList<>();
    declare(root, root, shape, recordAt, made);
    return made;
  }

  private void declare(
      String root,
      String name,
      StoredType shape,
      Function<Scalar, Pointer> at,
      List<ArrayStorage.Inline> made) {
    if (shape instanceof StoredType.Inline array) {
      var memory = new ArrayStorage.Inline(ids.getAsInt(), name, root, array, at);
      byName.put(name, memory);
      made.add(memory);
      declare(root, name + "[]", array.element(), position -> elementAt(memory, position), made);
    } else if (shape instanceof StoredType.Fields record) {
      for (int i = 0; i < record.fields().size(); i++) {
        int field = i;
        declare(
            root,
            nameOf(name, record, i),
            record.fields().get(i),
            at.andThen(whole -> whole.at(field)),
            made);
      }
    }
  }

  /** No captured field's name has a slash. */
  private static String nameOf(String holder, StoredType.Fields record, int field) {
    return holder + "/" + record.layout().slots().get(field).name();
  }

  /** A value of something that has been declared under a name. Its arrays stay where they are. */
  Val load(String name, StoredType shape, Pointer pointer, Scalar position) {
    if (shape instanceof StoredType.Inline array) {
      ArrayStorage memory = Objects.requireNonNull(byName.get(name));
      Scalar length = emit.scalars().constant(array.type().length());
      Scalar start = emit.arithmetic().binary(Opcodes.IMUL, position, length);
      recordsByStart.put(new Start(memory.id(), start.value()), position);
      return new Val.Array(
          array.javaType(), List.of(memory), emit.scalars().constant(memory.id()), start, length);
    }
    if (!(shape instanceof StoredType.Fields record) || !areIn(shape)) {
      return storedTypes.load(shape, pointer);
    }
    emit.function().spend(record.fields().size());
    List<Val> fields = new ArrayList<>();
    for (int i = 0; i < record.fields().size(); i++) {
      fields.add(load(nameOf(name, record, i), record.fields().get(i), pointer.at(i), position));
    }
    return new Val.Struct(record.layout(), fields);
  }

  /** Remembers what a position is made of, which spares a division. */
  void noteLocated(Val.Array array, Scalar index, Scalar position) {
    if (recordsByStart.isEmpty()) return;
    int memory = array.candidates().getFirst().id();
    Scalar record = recordsByStart.get(new Start(memory, array.offset().value()));
    latest =
        record == null || array.candidates().size() > 1
            ? null
            : new Split(memory, position, record, index);
  }

  Val element(ArrayStorage.Inline memory, Scalar position) {
    readRoots.add(memory.root());
    requireKept(memory.root());
    Pointer element =
        latest != null && latest.memory == memory.id() && Val.identical(latest.position, position)
            ? memory.arrayAt().apply(latest.record).at(latest.index.value())
            : elementAt(memory, position);
    return load(memory.name() + "[]", memory.shape().element(), element, position);
  }

  private Pointer elementAt(ArrayStorage.Inline memory, Scalar position) {
    Scalar length = emit.scalars().constant(memory.shape().type().length());
    return memory
        .arrayAt()
        .apply(emit.arithmetic().unsignedDivide(Operation.DIV, position, length))
        .at(emit.arithmetic().unsignedDivide(Operation.REM, position, length).value());
  }

  /** A record that is to replace one of a buffer's, with the elements of its arrays read. */
  Val toStore(ArrayStorage.Variable buffer, Val record, BiFunction<Val, Integer, Val> elements) {
    replacedRoots.add(buffer.name());
    requireKept(buffer.name());
    return copied(buffer.element(), record, elements);
  }

  private Val copied(StoredType shape, Val value, BiFunction<Val, Integer, Val> elements) {
    if (value == Val.Marker.ABSENT || !areIn(shape)) return value;
    if (shape instanceof StoredType.Fields record) {
      List<Val> parts = new ArrayList<>(((Val.Struct) value).parts());
      for (int i = 0; i < record.fields().size(); i++) {
        parts.set(i, copied(record.fields().get(i), parts.get(i), elements));
      }
      return ((Val.Struct) value).with(parts);
    }
    var array = (StoredType.Inline) shape;
    int length = array.type().length();
    if (!(value instanceof Val.Array given
        ? hasLength(given, length)
        : ((Val.References) value).parts().size() == length)) {
      throw new Unsupported(
          "this record holds an array that must have "
              + length
              + " elements, and that is not certain when compiling",
          Remedy.OTHER_LENGTH);
    }
    if (value instanceof Val.Array given) given.candidates().forEach(this::noteStored);
    List<Val> all = new ArrayList<>();
    for (int i = 0; i < length; i++) {
      Val element = elements.apply(value, i);
      storedTypes.requireFit(array.element(), element);
      all.add(copied(array.element(), element, elements));
    }
    return new Val.References(array.javaType(), all, null);
  }

  /**
   * A recursion forgets the length of an array, but one that lies in a record has its component's.
   */
  private static boolean hasLength(Val.Array array, int length) {
    return array.length().is(length)
        || array.candidates().stream()
            .allMatch(
                memory ->
                    memory instanceof ArrayStorage.Inline inline
                        && inline.shape().type().length() == length);
  }

  private void requireKept(String root) {
    if (readRoots.contains(root) && replacedRoots.contains(root)) {
      throw new Unsupported(
          "cannot both replace the records of "
              + root
              + " and read the arrays in them, since on a device a new record's array takes the old one's place",
          Remedy.RECORDS_REPLACED);
    }
  }

  void noteMade(ArrayStorage local) {
    madeIn.put(local.id(), List.copyOf(emit.function().loops()));
  }

  /**
   * Code that has written an array may run again after the store, unless it makes a new one first.
   */
  private void noteStored(ArrayStorage memory) {
    if (!(memory instanceof ArrayStorage.Variable variable)) return;
    boolean isFresh = emit.function().loops().equals(madeIn.get(memory.id()));
    if (variable.space() != ArrayStorage.Space.LOCAL || (written.get(memory.id()) && !isFresh)) {
      throw mayChange();
    }
    stored.set(memory.id());
  }

  void noteWrite(ArrayStorage memory) {
    if (stored.get(memory.id())) throw mayChange();
    written.set(memory.id());
  }

  /** What happens to an array in its new home is not followed. */
  void noteMove(ArrayStorage from, ArrayStorage home) {
    if (stored.get(from.id())) emit.function().refuse(mayChange());
    written.set(home.id());
  }

  /** Whether some values lead to an array that must not change any more. */
  public boolean haveStored(List<Val> values) {
    return !stored.isEmpty()
        && Val.anyWithin(
            values,
            part ->
                part instanceof Val.Array array
                    && array.candidates().stream().anyMatch(memory -> stored.get(memory.id())));
  }

  private static Unsupported mayChange() {
    return new Unsupported(
        "an array may change after a record that holds it is stored, and a device stores a copy of it",
        Remedy.STORED_ARRAY_CHANGES);
  }
}
