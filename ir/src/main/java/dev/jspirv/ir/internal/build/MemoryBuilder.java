package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Ordering;
import dev.jspirv.ir.Scope;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.table.Effect;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.table.Stage;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import org.jspecify.annotations.Nullable;

/** Builds variables, and the operations on pointers. */
public final class MemoryBuilder {
  private MemoryBuilder() {}

  public static Node variable(Cursor cursor, String name, Node initial) {
    cursor.requireOpen();
    cursor.use(initial);
    Node variable =
        cursor.function.variable(initial.type(), Limits.requireText("name", name), cursor.location);
    variable.scope = cursor.region;
    access(cursor, Operator.STORE, Place.of(variable), initial);
    return variable;
  }

  /** An array that starts undefined, whose length is a constant or a specialization constant. */
  public static Node array(Cursor cursor, String name, Type element, Node length) {
    cursor.builder.globals.requireExtent("length of " + name, length);
    Type type =
        length.isConstant() ? Type.array(element, (int) length.bits()) : Type.runtimeArray(element);
    Node variable = variable(cursor, name, ConstantNodes.undefined(type));
    if (!length.isConstant()) variable.payload = new Payload.LocalArray(length);
    return variable;
  }

  public static Node builtIn(Cursor cursor, BuiltIn which) {
    return access(
        cursor,
        Operator.LOAD,
        Place.of(cursor.builder.globals.builtIn(which, Storage.INPUT)),
        Node.NONE);
  }

  public static Node length(Cursor cursor, Place place) {
    return place.type() instanceof Type.Array array
        ? ConstantNodes.scalar(Type.U32, array.length())
        : access(cursor, Operator.ARRAY_LENGTH, place, Node.NONE);
  }

  public static Node atomic(
      Cursor cursor, Operator operator, Place place, Payload.MemoryOrder order, Node... operands) {
    Type result = operator.result(GivenOperands.of(cursor, operator, place, operands));
    if (place.storage() == Storage.ANY) cursor.builder.atomicParameters.add(place.path()[0]);
    boolean reads = operator.has(Effect.READS);
    Ordering oneWay = reads ? Ordering.ACQUIRE : Ordering.RELEASE;
    if (reads != operator.has(Effect.WRITES)
        && order.ordering() != Ordering.RELAXED
        && order.ordering() != oneWay) {
      throw cursor.expected(operator.label(), "RELAXED or " + oneWay, order.ordering());
    }
    if (order.scope() != Scope.DEVICE) {
      cursor.requireStage("the scope " + order.scope(), Stage.WITH_WORKGROUPS);
    }
    if (operator == Operator.ATOMIC_LOAD
        && result == Type.I32
        && place.storage() == Storage.UNIFORM_CONSTANT) {
      // spirv-cross fails on the atomic load of a signed texel.
      return add(
          cursor,
          Operator.ATOMIC_OR,
          order,
          result,
          place,
          new Node[] {ConstantNodes.scalar(Type.I32, 0)});
    }
    return add(cursor, operator, order, result, place, operands);
  }

  /** Samples an image. A combined image is its own sampler. */
  public static Node sample(
      Cursor cursor, Operator operator, Place image, Place sampler, Node[] operands) {
    // A combined image is its own sampler, for which its root stands.
    Place whole = sampler == image ? Place.of(image.path()[0]) : sampler;
    if (whole.path().length > 1) {
      throw cursor.expected("sampler", "one that is bound alone", sampler);
    }
    return access(cursor, operator, image, whole.followedBy(operands));
  }

  /** Any operation on a pointer that has no payload. */
  public static Node access(Cursor cursor, Operator operator, Place place, Node... operands) {
    Type result = operator.result(GivenOperands.of(cursor, operator, place, operands));
    return add(cursor, operator, Payload.None.NONE, result, place, operands);
  }

  private static Node add(
      Cursor cursor,
      Operator operator,
      Payload payload,
      @Nullable Type result,
      Place place,
      Node[] operands) {
    boolean writes = operator.has(Effect.WRITES);
    if (writes) place.requireWritable(cursor, operator.label());
    place.requireStage(cursor);
    Node node = cursor.add(operator, payload, result, place.followedBy(operands));
    if (writes) place.markWritten();
    return node;
  }
}
