package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.Descriptors;
import dev.jspirv.frontend.internal.value.ArrayStorage;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Reads and writes four elements of a scalar array; in a buffer, by one 16-byte access. */
final class VectorPlugins {
  private static final int WIDTH = 4;

  private VectorPlugins() {}

  static void register(Registration r) {
    String element = r.owner().endsWith("/Int4") ? "([II" : "([FI";
    String vector = "L" + r.owner() + ";";
    r.add("load", element + ")" + vector, (c, call) -> access(c, call, true));
    r.add("store", element + vector + ")V", (c, call) -> access(c, call, false));
  }

  private static Val access(PluginContext c, Call call, boolean loads) {
    if (c.instances().isMissing(call.argument(0))) {
      return c.scalars().placeholder(call.returnType());
    }
    if (!(call.argument(0) instanceof Val.Array array)) {
      throw Unsupported.misuse("index", call.argument(0));
    }
    StoredType.Fields vector =
        (StoredType.Fields) c.storedTypes().of(Type.getObjectType(call.owner()), false);
    if (!loads) {
      c.storedTypes().requireFit(vector, call.argument(2));
      if (c.instances().isMissing(call.argument(2))) return Val.Marker.VOID;
    }
    if (array.candidates().stream()
        .allMatch(
            memory ->
                memory instanceof ArrayStorage.Variable variable
                    && variable.space() == ArrayStorage.Space.BUFFER)) {
      Value index = checked(c, call.scalar(1), array.length()).value();
      return c.arrays()
          .inVariableOf(
              array,
              buffer -> {
                Pointer element = c.arrays().viewOf(buffer, vector).at(index);
                if (loads) return c.storedTypes().load(vector, element);
                c.faults().effect(() -> c.storedTypes().store(vector, element, call.argument(2)));
                return Val.Marker.VOID;
              });
    }
    Scalar first = c.arithmetic().binary(Opcodes.IMUL, call.scalar(1), c.scalars().constant(WIDTH));
    List<Val> components = new ArrayList<>();
    for (int i = 0; i < WIDTH; i++) {
      Scalar index = c.arithmetic().binary(Opcodes.IADD, first, c.scalars().constant(i));
      if (loads) {
        components.add(c.arrays().load(array, index, Descriptors.elementOf(array.type())));
      } else if (call.argument(2) instanceof Val.Struct value) {
        c.arrays().store(array, index, value.parts().get(i));
      }
    }
    return loads ? new Val.Struct(vector.layout(), components) : Val.Marker.VOID;
  }

  private static Scalar checked(PluginContext c, Scalar index, Scalar length) {
    Scalar vectors = c.arithmetic().binary(Opcodes.IDIV, length, c.scalars().constant(WIDTH));
    return c.faults()
        .checkIndex(
            index,
            vectors,
            () ->
                new Val.Text(
                    "Vector {0} of " + WIDTH + " elements out of bounds for length {1}",
                    List.of(index, length),
                    false));
  }
}
