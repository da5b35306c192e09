package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.constants.Known;
import dev.jspirv.frontend.internal.constants.StaticValues;
import dev.jspirv.ir.Pointer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes, reads and writes arrays. */
final class ArrayAccess {
  private final Translation t;
  private final Map<Memory.Variable, Pointer> views = new HashMap<>();
  private int memories;

  ArrayAccess(Translation t) {
    this.t = t;
  }

  int nextId() {
    return memories++;
  }

  Val.Array over(Type type, Memory memory, Scalar length) {
    return new Val.Array(
        type, List.of(memory), t.numbers.constant(memory.id()), t.numbers.constant(0), length);
  }

  /** A variable that is zero here, and that all later code can use, whichever way it came. */
  Pointer variable(String name, dev.jspirv.ir.Type type) {
    Pointer variable = t.flow.inPrologue(() -> t.code.variable(name, type));
    if (!t.calls.loops().isEmpty()) variable.store(t.code.zero(type));
    return variable;
  }

  /** A buffer of scalars, seen as vectors. */
  Pointer viewOf(Memory.Variable buffer, Shape vector) {
    return views.computeIfAbsent(
        buffer,
        unused ->
            t.module.view(
                buffer.name(), buffer.pointer(), dev.jspirv.ir.Type.runtimeArray(vector.type())));
  }

  Val create(Type type, List<Scalar> lengths) {
    long total = 1;
    Type element = type;
    for (Scalar length : lengths) {
      if (!length.isConstant()) {
        throw new Unsupported(
            "the length of a new array must be known when compiling, since a kernel cannot allocate memory",
            "use a constant that is large enough; or take the array as a parameter");
      }
      if (length.intValue() < 0) {
        t.faults.fail(
            "java/lang/NegativeArraySizeException",
            Val.Text.literal(String.valueOf(length.intValue())));
        return Val.Marker.ABSENT;
      }
      total *= Math.max(length.intValue(), 1);
      if (total > StaticValues.MAX_TABLE_LENGTH) {
        throw new Unsupported(
            "a local array can have at most " + StaticValues.MAX_TABLE_LENGTH + " elements",
            "take it as a parameter, so that it lies in a buffer");
      }
      element = Known.elementOf(element);
    }
    Shape shape = t.shapes.ofLocal(element);
    Memory memory =
        shape == null
            ? null
            : new Memory.Variable(
                nextId(),
                "a local array",
                Memory.Space.LOCAL,
                shape,
                variable("array", dev.jspirv.ir.Type.array(shape.type(), (int) total)),
                shape instanceof Shape.Fields
                    ? variable(
                        "set", dev.jspirv.ir.Type.array(dev.jspirv.ir.Type.BOOL, (int) total))
                    : null);
    return rows(type, lengths, memory, 0);
  }

  /** The array that comes {@code ordinal}th among those of its level, in one flat memory. */
  private Val rows(Type type, List<Scalar> lengths, @Nullable Memory memory, int ordinal) {
    Scalar length = lengths.getFirst();
    int count = length.intValue();
    if (lengths.size() == 1 && memory != null) {
      return new Val.Array(
          type,
          List.of(memory),
          t.numbers.constant(memory.id()),
          t.numbers.constant(ordinal * count),
          length);
    }
    t.spend(count);
    List<Val> elements = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      elements.add(
          lengths.size() == 1
              ? Val.Marker.NULL
              : rows(
                  Known.elementOf(type),
                  lengths.subList(1, lengths.size()),
                  memory,
                  ordinal * count + i));
    }
    return new Val.References(type, elements);
  }

  Scalar length(Val array) {
    return switch (array) {
      case Val.Array stored -> stored.length();
      case Val.References references -> t.numbers.constant(references.parts().size());
      default -> throw Unsupported.misuse("take the length of", array);
    };
  }

  /** Where an element lies in the array's memory, after any check of its index. */
  Scalar locate(Val.Array array, Scalar index) {
    Scalar checked = t.faults.checkIndex(index, array.length());
    return array.length().is(0)
        ? t.numbers.constant(0)
        : t.numbers.binary(Opcodes.IADD, array.offset(), checked);
  }

  Val load(Val array, Scalar index, Type element) {
    if (array instanceof Val.References references) {
      Scalar checked = t.faults.checkIndex(index, length(array));
      return references.parts().isEmpty()
          ? Val.Marker.ABSENT
          : t.tables.pick(references.parts(), checked);
    }
    if (!(array instanceof Val.Array stored)) throw Unsupported.misuse("index", array);
    return loadAt(stored, locate(stored, index), element);
  }

  Val loadAt(Val.Array array, Scalar position, Type element) {
    return inMemoryOf(
        array,
        memory ->
            switch (memory) {
              case Memory.Table table ->
                  table.elements().isEmpty()
                      ? t.placeholder(element)
                      : t.tables.pickScalar(table.elements(), position);
              case Memory.Variable variable -> {
                Val value = t.shapes.load(variable.element(), elementOf(variable, position));
                yield t.unions.loaded(value, flagOf(variable, position));
              }
            });
  }

  /** A constant position past the end of one candidate must be meant for another. */
  Pointer elementOf(Memory.Variable variable, Scalar position) {
    return elementOf(variable.pointer(), position);
  }

  private static Pointer elementOf(Pointer array, Scalar position) {
    if (position.isConstant() && array.type() instanceof dev.jspirv.ir.Type.Array fixed) {
      return array.at(Math.clamp(position.intValue(), 0, fixed.length() - 1));
    }
    return array.at(position.value());
  }

  private static @Nullable Pointer flagOf(Memory.Variable variable, Scalar position) {
    Pointer flags = variable.areSet();
    return flags == null ? null : elementOf(flags, position);
  }

  void store(Val array, Scalar index, Val given, boolean isInitialiser) {
    Val value = Heap.kept(given);
    if (array instanceof Val.References references) {
      if (!isInitialiser
          || !index.isConstant()
          || index.intValue() >= references.parts().size()
          || !(references.parts() instanceof ArrayList<Val> elements)) {
        throw new Unsupported(
            Unsupported.describe(value)
                + " escapes into "
                + Unsupported.describe(array)
                + ", and a kernel has no heap to keep it in",
            "fill the array in its initialiser, { a, b }; or make its elements primitives, or records of them");
      }
      elements.set(index.intValue(), value);
      return;
    }
    if (!(array instanceof Val.Array stored)) throw Unsupported.misuse("store into", array);
    t.shapes.requireFit(writable(stored).getFirst().element(), value);
    storeAt(stored, locate(stored, index), value);
  }

  void storeAt(Val.Array array, Scalar position, Val value) {
    inVariableOf(
        array,
        variable -> {
          write(
              variable,
              () -> t.shapes.store(variable.element(), elementOf(variable, position), value));
          t.unions.stored(value, flagOf(variable, position));
          return Val.Marker.VOID;
        });
  }

  void write(Memory.Variable variable, Runnable store) {
    if (variable.space() == Memory.Space.LOCAL) {
      store.run();
    } else {
      t.faults.effect(store);
    }
  }

  /** The candidates of an array, which must all be variables. */
  List<Memory.Variable> writable(Val.Array array) {
    List<Memory.Variable> variables = new ArrayList<>();
    for (Memory memory : array.candidates()) {
      if (!(memory instanceof Memory.Variable variable)) {
        throw new Unsupported(
            "a kernel cannot write to "
                + memory.name()
                + ", which is a constant table on the device",
            "take the array as a parameter, or write to a local copy");
      }
      variables.add(variable);
    }
    return variables;
  }

  Val inVariableOf(Val.Array array, Function<Memory.Variable, Val> access) {
    writable(array);
    return inMemoryOf(array, memory -> access.apply((Memory.Variable) memory));
  }

  /** Accesses whichever memory an array is in, choosing at run time if need be. */
  Val inMemoryOf(Val.Array array, Function<Memory, Val> access) {
    List<Memory> candidates = array.candidates();
    if (candidates.size() == 1) return access.apply(candidates.getFirst());
    List<Integer> ids = candidates.stream().map(Memory::id).toList();
    return Objects.requireNonNull(
        t.merger.choose(array.which(), ids, id -> access.apply(candidates.get(ids.indexOf(id)))));
  }
}
