package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Ordering;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.AtomicAccess;
import dev.jspirv.ir.internal.tree.Constants;
import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Limits;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Types;
import java.util.Locale;

/** Builds variables, loads, stores and atomics. */
public final class Accesses {
  private Accesses() {}

  public static Node variable(Cursor cursor, String name, Node initial) {
    cursor.requireOpen();
    cursor.use(initial);
    Node variable =
        cursor.routine.variable(initial.type(), Limits.requireText("name", name), cursor.location);
    variable.scope = cursor.region;
    store(cursor, Place.of(variable), initial);
    return variable;
  }

  public static Node load(Cursor cursor, Place place) {
    if (!Types.isSized(place.type())) {
      throw cursor.expected("load", "a pointer to data of fixed size", place);
    }
    return place.access(cursor, Kind.LOAD, place.type(), Node.READ);
  }

  public static void store(Cursor cursor, Place place, Node value) {
    place.require(cursor, "store", Node.WRITE);
    cursor.requireType("store", place.type(), value);
    place.access(cursor, Kind.STORE, null, Node.WRITE, value);
  }

  public static Node length(Cursor cursor, Place place) {
    if (place.type() instanceof Type.Array array) return Constants.scalar(Type.U32, array.length());
    if (!(place.type() instanceof Type.RuntimeArray)) {
      throw cursor.expected("length", "a pointer to an array", place);
    }
    return place.access(cursor, Kind.ARRAY_LENGTH, Type.U32, 0);
  }

  public static Node atomic(Cursor cursor, Place place, AtomicAccess access, Node... operands) {
    AtomicAccess.Action action = access.action();
    if (place.storage() != Storage.STORAGE_BUFFER && place.storage() != Storage.WORKGROUP) {
      throw cursor.expected(name(action), "a STORAGE_BUFFER or WORKGROUP pointer", place);
    }
    if (!(place.type() instanceof Type.Scalar scalar)
        || scalar.bits() < 32
        || !(scalar.isInteger() || (scalar.isFloat() && action.takesFloats()))) {
      throw cursor.expected(
          name(action),
          "a pointer to a 32-bit or 64-bit integer" + (action.takesFloats() ? " or float" : ""),
          place);
    }
    boolean isLoad = action == AtomicAccess.Action.LOAD;
    boolean isStore = action == AtomicAccess.Action.STORE;
    Ordering oneWay = isLoad ? Ordering.ACQUIRE : Ordering.RELEASE;
    if ((isLoad || isStore)
        && access.ordering() != Ordering.RELAXED
        && access.ordering() != oneWay) {
      throw cursor.expected(name(action), "RELAXED or " + oneWay, access.ordering());
    }
    for (Node operand : operands) {
      if (operand.type() != scalar) throw cursor.expected(name(action), scalar, operand.type());
    }
    Node node =
        place.access(cursor, Kind.ATOMIC, isStore ? null : scalar, access.usage(), operands);
    node.detail = access;
    return node;
  }

  private static String name(AtomicAccess.Action action) {
    return "atomic " + action.name().toLowerCase(Locale.ROOT);
  }
}
