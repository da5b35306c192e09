package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Identity;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * A {@code CooperativeMatrix} of the vocabulary: a variable of the IR, or an element of one that is
 * an array.
 *
 * @param place where its value is kept
 */
record MatrixVariable(Pointer place, Scalar rows, Scalar columns) {
  static final String CLASS = Vocabulary.PACKAGE + "CooperativeMatrix";

  // The positions of the class's fields. Those before the variable are the arguments of its
  // factory.
  private static final int ROWS = 2;
  private static final int COLUMNS = 3;
  private static final int VARIABLE = 4;
  private static final int INDEX = 5;

  /** The objects for the matrices in a new variable. */
  static Val array(PluginContext c, Call factory, Type.CooperativeMatrix type, int count) {
    Val variable =
        new Val.Image(
            CLASS,
            c.emit().function().variable("matrix", count == 1 ? type : Type.array(type, count)));
    List<Val> matrices = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      List<Val> fields = new ArrayList<>(factory.arguments().subList(0, VARIABLE));
      fields.add(variable);
      fields.add(c.scalars().constant(i));
      matrices.add(
          new Val.Struct(
              c.emit().module().classes().layout(CLASS), fields, new Identity(), false, false));
    }
    return new Val.References(factory.returnType(), matrices, new Identity());
  }

  static MatrixVariable of(Val object) {
    if (!(object instanceof Val.Struct matrix)) throw Unsupported.misuse("use as a matrix", object);
    List<Val> fields = matrix.fields();
    if (!(fields.get(VARIABLE) instanceof Val.Image held)) {
      throw Unsupported.misuse("use as a matrix", fields.get(VARIABLE));
    }
    Pointer place = held.variable();
    if (place.type() instanceof Type.Array) place = place.at(((Scalar) fields.get(INDEX)).value());
    return new MatrixVariable(place, (Scalar) fields.get(ROWS), (Scalar) fields.get(COLUMNS));
  }

  Type.CooperativeMatrix type() {
    return (Type.CooperativeMatrix) place.type();
  }

  Type.Scalar component() {
    return type().component();
  }

  Value load() {
    return place.load();
  }

  Val assign(PluginContext c, Value value) {
    c.emit().module().refusals().noteLocalWrite();
    place.store(value);
    return Val.Marker.VOID;
  }
}
