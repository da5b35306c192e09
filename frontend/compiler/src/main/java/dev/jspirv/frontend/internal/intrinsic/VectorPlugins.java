package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.Descriptors;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.heap.WideAccess;
import dev.jspirv.frontend.internal.value.ArrayStorage;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Reads and writes 16 bytes of an array of numbers; in a buffer or shared memory, at once. */
final class VectorPlugins {
  private VectorPlugins() {}

  static void register(Registration r) {
    String primitives = r.owner().endsWith("/Int4") ? "ZBSCIJD" : "F";
    String vector = "L" + r.owner() + ";";
    r.addEach(primitives, "load", "([#I)" + vector, (c, call) -> access(c, call, true));
    r.addEach(primitives, "store", "([#I" + vector + ")V", (c, call) -> access(c, call, false));
    if (!r.owner().endsWith("/Int4")) return;
    for (String narrow : List.of("Half", "BFloat")) {
      String array = "([L" + Vocabulary.PACKAGE + narrow + ";I";
      r.add("load", array + ")" + vector, (c, call) -> access(c, call, true));
      r.add("store", array + vector + ")V", (c, call) -> access(c, call, false));
    }
  }

  private static Val access(PluginContext c, Call call, boolean loads) {
    if (c.instances().isMissing(call.argument(0))) {
      return c.scalars().placeholder(call.returnType());
    }
    if (!(call.argument(0) instanceof Val.Array array)) {
      throw Unsupported.misuse("index", call.argument(0));
    }
    StoredType vector = c.storedTypes().of(Type.getObjectType(call.owner()), false);
    if (!loads) {
      c.storedTypes().requireFit(vector, call.argument(2));
      if (c.instances().isMissing(call.argument(2))) return Val.Marker.VOID;
    }
    var element = (StoredType.Primitive) WideAccess.unwrapped(elementOf(c, array));
    int width = WideAccess.elementsPerVector(element.type());
    // A row of an array of arrays may start anywhere in its buffer.
    boolean atOnce =
        array.offset().is(0)
            && array.length().range().high() >= width
            && array.candidates().stream()
                .allMatch(
                    memory ->
                        memory instanceof ArrayStorage.Variable variable
                            && variable.space() != ArrayStorage.Space.LOCAL);
    WideAccess wide = c.arrays().wide();
    Scalar index = checked(c, call.scalar(1), array.length(), width);
    if (loads) {
      var type = (dev.jspirv.ir.Type.Vector) vector.type();
      if (!atOnce) {
        return c.storedTypes().read(vector, loadEach(c, array, index, width).bitcast(type));
      }
      return c.arrays()
          .inVariableOf(
              array,
              memory ->
                  c.storedTypes().read(vector, wide.load(memory, within(c, memory, index), type)));
    }
    Value value = c.storedTypes().write(vector, call.argument(2));
    if (!atOnce) return storeEach(c, array, index, element, value);
    return c.arrays()
        .inVariableOf(
            array,
            memory -> {
              c.faults().effect(() -> wide.store(memory, within(c, memory, index), value));
              return Val.Marker.VOID;
            });
  }

  private static StoredType elementOf(PluginContext c, Val.Array array) {
    return c.storedTypes().of(Descriptors.elementOf(array.type()), true);
  }

  /** A constant index past the end of one candidate must be meant for another. */
  private static Value within(PluginContext c, ArrayStorage.Variable memory, Scalar index) {
    return index.isConstant() && memory.space() == ArrayStorage.Space.SHARED
        ? c.code().i32(WideAccess.clamped(memory, index.intValue()))
        : index.value();
  }

  private static Value loadEach(PluginContext c, Val.Array array, Scalar index, int width) {
    Type element = Descriptors.elementOf(array.type());
    List<Value> elements = new ArrayList<>();
    for (Scalar position : positions(c, index, width)) {
      Val loaded = c.arrays().load(array, position, element);
      elements.add(
          ((Scalar) (loaded instanceof Val.Struct wrapper ? wrapper.parts().getFirst() : loaded))
              .value());
    }
    return c.arrays().wide().pack(elements);
  }

  private static Val storeEach(
      PluginContext c, Val.Array array, Scalar index, StoredType.Primitive element, Value vector) {
    WideAccess wide = c.arrays().wide();
    int bits = element.type().bits();
    List<Scalar> positions = positions(c, index, WideAccess.elementsPerVector(element.type()));
    for (int i = 0; i < positions.size(); i++) {
      Val part =
          bits < Integer.SIZE
              ? new Scalar(JavaKind.INT, wide.narrowAt(vector, bits, i))
              : c.storedTypes().read(element, wide.unpack(vector, element.type(), i));
      if (elementOf(c, array) instanceof StoredType.Fields wrapper) {
        part = new Val.Struct(wrapper.layout(), List.of(part));
      }
      c.arrays().store(array, positions.get(i), part);
    }
    return Val.Marker.VOID;
  }

  private static List<Scalar> positions(PluginContext c, Scalar index, int width) {
    Scalar first = c.arithmetic().binary(Opcodes.IMUL, index, c.scalars().constant(width));
    return IntStream.range(0, width)
        .mapToObj(i -> c.arithmetic().binary(Opcodes.IADD, first, c.scalars().constant(i)))
        .toList();
  }

  private static Scalar checked(PluginContext c, Scalar index, Scalar length, int width) {
    Scalar vectors = c.arithmetic().binary(Opcodes.IDIV, length, c.scalars().constant(width));
    return c.faults()
        .checkIndex(
            index,
            vectors,
            () ->
                new Val.Text(
                    "Vector {0} of " + width + " elements out of bounds for length {1}",
                    List.of(index, length),
                    false));
  }
}
