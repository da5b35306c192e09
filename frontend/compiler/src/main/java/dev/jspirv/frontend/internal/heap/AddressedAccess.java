package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.Signatures;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.Faults;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.ModuleState;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.AddressedMemory;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.internal.abi.ArrayParameter;
import dev.jspirv.spirv.internal.abi.PackedFloats;
import dev.jspirv.spirv.reflect.DataType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Reads and writes the memory behind pointers and large arrays. The runtime lets only elements with
 * the same scalars overlap, so each list of scalars has a memory of its own, which the buffers of
 * such elements are part of.
 */
public final class AddressedAccess {
  /** No access is wider than this, so no greater alignment helps. */
  private static final int WIDEST = 16;

  private final ModuleState module;
  private final FunctionState function;
  private final Faults faults;
  private final StoredTypes storedTypes;
  private final Map<List<DataType.Member>, AddressedMemory> memories = new HashMap<>();
  private final List<Pointer> buffers = new ArrayList<>();
  private final List<Supplier<ArrayParameter>> parameters = new ArrayList<>();
  private final Set<String> read = new HashSet<>();
  private final Set<String> written = new HashSet<>();

  AddressedAccess(Emitter emit, StoredTypes storedTypes) {
    module = emit.module();
    function = emit.function();
    faults = emit.faults();
    this.storedTypes = storedTypes;
  }

  /** Notes a bound buffer. A pointer may point into it. */
  public void noteBuffer(Pointer buffer) {
    buffers.add(buffer);
  }

  /**
   * The shape of a parameter that is a pointer or a large array; refuses elements that have none.
   */
  public StoredType parameter(String name, String signature, int resourcesBefore) {
    StoredType.Address shape = (StoredType.Address) shapeOf(signature);
    levelsOf(shape);
    if (shape.type() != Type.I64) {
      parameters.add(() -> new ArrayParameter(name, resourcesBefore, levelsOf(shape)));
    }
    return shape;
  }

  /** Adds a parameter to the table, as it is once all code has been translated. */
  public void describe(Supplier<ArrayParameter> parameter) {
    parameters.add(parameter);
  }

  /** How an element lies in memory, with a box as its primitive. */
  public StoredType shapeOf(String element) {
    org.objectweb.asm.Type type = Signatures.erasure(element);
    org.objectweb.asm.Type primitive = Boxes.primitiveIn(type.getInternalName());
    return storedTypes.of(primitive == null ? type : primitive, element, true);
  }

  public int strideOf(String element) {
    return Layout.STD430.arrayStride(shapeOf(element).type());
  }

  /**
   * A stopped invocation goes on with null for a pointer that it could not get, and reads zeros.
   */
  public Val load(Value address, String element) {
    read.add(element);
    StoredType shape = shapeOf(element);
    Pointer place = at(address, element, shape.type());
    if (!faults.survives()) return storedTypes.load(shape, place);
    return loadUnlessNull(address, shape, place);
  }

  private Val loadUnlessNull(Value address, StoredType shape, Pointer place) {
    if (shape instanceof StoredType.Fields record && shape.type() instanceof Type.Struct) {
      List<Val> fields = new ArrayList<>();
      for (StoredType field : record.fields()) {
        fields.add(loadUnlessNull(address, field, place.at(fields.size())));
      }
      return new Val.Struct(record.layout(), fields);
    }
    boolean narrow = shape.type() instanceof Type.Scalar scalar && scalar.bits() < Integer.SIZE;
    Pointer copy = function.code().variable("element", narrow ? Type.I32 : shape.type());
    function
        .code()
        .ifThen(
            address.ne(0),
            () -> copy.store(narrow ? place.load().convert(Type.I32) : place.load()));
    return storedTypes.read(shape, copy.load());
  }

  public void store(Value address, String element, Val value) {
    written.add(element);
    StoredType shape = shapeOf(element);
    faults.effect(() -> storedTypes.store(shape, at(address, element, shape.type()), value));
  }

  /** An element as an array of one, for atomics. */
  public Pointer shared(Value address, String element) {
    read.add(element);
    written.add(element);
    return at(address, element, Type.array(shapeOf(element).type(), 1));
  }

  private Pointer at(Value address, String element, Type type) {
    List<DataType.Member> scalars = scalarsOf(shapeOf(element).type());
    AddressedMemory memory = memories.get(scalars);
    if (memory == null) {
      memory =
          module.ir().addressed(ClassInfo.shortName(Signatures.erasure(element).getInternalName()));
      for (Pointer buffer : buffers) {
        if (scalarsOf(((Type.RuntimeArray) buffer.type()).element()).equals(scalars)) {
          memory.include(buffer);
        }
      }
      memories.put(scalars, memory);
    }
    return memory.at(address, type, Integer.lowestOneBit(strideOf(element) | WIDEST));
  }

  /**
   * Tells the host what each large array among the parameters holds, and what may be done to it.
   */
  public void writeTable() {
    parameters.forEach(parameter -> module.ir().addString(parameter.get().encode()));
  }

  private List<ArrayParameter.Level> levelsOf(StoredType.Address array) {
    String element = array.element();
    StoredType shape = shapeOf(element);

    List<ArrayParameter.Level> levels = new ArrayList<>();
    levels.add(
        new ArrayParameter.Level(
            read.contains(element),
            written.contains(element),
            strideOf(element),
            scalarsOf(shape.type())));
    if (shape instanceof StoredType.Address rows && rows.type() != Type.I64) {
      levels.addAll(levelsOf(rows));
    }
    return levels;
  }

  private static List<DataType.Member> scalarsOf(Type element) {
    List<DataType.Member> scalars = new ArrayList<>();
    collect(element, 0, scalars);
    return scalars;
  }

  private static void collect(Type type, int offset, List<DataType.Member> scalars) {
    Optional<DataType.Scalar> packed =
        type instanceof Type.Struct named
            ? PackedFloats.componentOf(named.name())
            : Optional.empty();
    if (packed.isPresent()) {
      for (int at = 0; at < Layout.STD430.size(type); at += Short.BYTES) {
        scalars.add(ArrayParameter.scalar(offset + at, packed.get().describe()));
      }
    } else if (type instanceof Type.Struct struct) {
      List<Integer> offsets = Layout.STD430.offsets(struct);
      for (int i = 0; i < offsets.size(); i++) {
        collect(struct.fields().get(i).type(), offset + offsets.get(i), scalars);
      }
    } else if (type instanceof Type.Array array) {
      for (int i = 0; i < array.length(); i++) {
        collect(array.element(), offset + i * Layout.STD430.arrayStride(array.element()), scalars);
      }
    } else if (type instanceof Type.Vector vector) {
      for (int i = 0; i < vector.count(); i++) {
        collect(vector.component(), offset + i * Layout.STD430.size(vector.component()), scalars);
      }
    } else {
      scalars.add(ArrayParameter.scalar(offset, type == Type.BOOL ? "u32" : type.toString()));
    }
  }
}
