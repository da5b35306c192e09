package dev.jspirv.frontend.internal.entry;

import dev.jspirv.frontend.internal.emit.JavaArithmetic;
import dev.jspirv.frontend.internal.heap.HostData;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.List;
import org.objectweb.asm.Opcodes;

/**
 * A row of a {@code @Shared} array. It takes no memory, since its index tells where its cells are.
 */
record SharedRow(JavaArithmetic arithmetic, String name, Val.Array cells, Scalar columns)
    implements StoredType.Reference {
  @Override
  public Type type() {
    return Type.I32;
  }

  @Override
  public Val load(Pointer element, Scalar position) {
    return cells.with(
        List.of(cells.which(), arithmetic.binary(Opcodes.IMUL, position, columns), columns));
  }

  @Override
  public Value encode(Val value) {
    throw HostData.rowReplaced(name);
  }
}
