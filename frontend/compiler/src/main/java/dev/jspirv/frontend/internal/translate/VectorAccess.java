package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.constants.Known;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Reads and writes four elements of a scalar array; in a buffer, by one 16-byte access. */
final class VectorAccess {
  private static final int WIDTH = 4;

  private final Translation t;

  VectorAccess(Translation t) {
    this.t = t;
  }

  Val call(Call call) {
    if (t.heap.isMissing(call.argument(0))) return t.placeholder(call.returnType());
    if (!(call.argument(0) instanceof Val.Array array)) {
      throw Unsupported.misuse("index", call.argument(0));
    }
    Shape.Fields vector = (Shape.Fields) t.shapes.of(Type.getObjectType(call.owner()), false);
    boolean loads = call.name().equals("load");
    if (!loads) t.shapes.requireFit(vector, call.argument(2));
    if (array.candidates().stream()
        .allMatch(
            memory ->
                memory instanceof Memory.Variable variable
                    && variable.space() == Memory.Space.BUFFER)) {
      Value index = t.faults.checkVectorIndex(call.scalar(1), array.length(), WIDTH).value();
      return t.arrays.inVariableOf(
          array,
          buffer -> {
            Pointer element = t.arrays.viewOf(buffer, vector).at(index);
            if (loads) return t.shapes.load(vector, element);
            t.faults.effect(() -> t.shapes.store(vector, element, call.argument(2)));
            return Val.Marker.VOID;
          });
    }
    Scalar first = t.numbers.binary(Opcodes.IMUL, call.scalar(1), t.numbers.constant(WIDTH));
    List<Val> components = new ArrayList<>();
    for (int i = 0; i < WIDTH; i++) {
      Scalar index = t.numbers.binary(Opcodes.IADD, first, t.numbers.constant(i));
      if (loads) {
        components.add(t.arrays.load(array, index, Known.elementOf(array.type())));
      } else if (call.argument(2) instanceof Val.Struct value) {
        t.arrays.store(array, index, value.parts().get(i), false);
      }
    }
    return loads ? new Val.Struct(vector.layout(), components) : Val.Marker.VOID;
  }
}
