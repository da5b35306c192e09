package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The flags beside a local variable of a record's type. One tells whether the record is set, and
 * one more stands for each record within it, in preorder.
 */
final class SetFlags {
  private SetFlags() {}

  static Type typeFor(StoredType shape) {
    int count = count(shape);
    return count == 1 ? Type.BOOL : Type.array(Type.BOOL, count);
  }

  static Iterator<Pointer> each(Pointer flags) {
    return flags.type() instanceof Type.Array several
        ? IntStream.range(0, several.length()).mapToObj(flags::at).iterator()
        : List.of(flags).iterator();
  }

  private static int count(StoredType shape) {
    return shape instanceof StoredType.Fields record
        ? 1 + record.fields().stream().mapToInt(SetFlags::count).sum()
        : 0;
  }
}
