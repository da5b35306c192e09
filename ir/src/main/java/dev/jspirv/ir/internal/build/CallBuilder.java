package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Collects the arguments of one call. */
public final class CallBuilder {
  private final Cursor cursor;
  private final FunctionTree callee;
  private final List<Node> args = new ArrayList<>();
  private final List<Integer> spans = new ArrayList<>();

  public CallBuilder(Cursor cursor, FunctionTree callee, int count) {
    if (count != callee.parameters.size()) {
      throw cursor.expected(
          "call of " + callee.name, callee.parameters.size() + " arguments", count);
    }
    this.cursor = cursor;
    this.callee = callee;
  }

  public void pass(Node value) {
    Node parameter = callee.parameters.get(spans.size());
    if (parameter.operator.isRoot() || !parameter.type().equals(value.type())) {
      throw mismatch(parameter, "a value of " + value.type());
    }
    args.add(value);
    spans.add(1);
  }

  public void pass(Place place) {
    Node parameter = callee.parameters.get(spans.size());
    if (!parameter.operator.isRoot()
        || (parameter.storage() != place.storage() && parameter.storage() != Storage.ANY)
        || !parameter.type().equals(place.type())) {
      throw mismatch(parameter, "a " + place);
    }
    if (parameter.written) {
      place.requireWritable(cursor, "argument that the callee writes");
      place.markWritten();
    }
    if (cursor.builder.atomicParameters.contains(parameter)) requireShared(parameter, place);
    if (place.isMadeInPlace()) {
      throw cursor.expected(
          "argument of " + callee.name,
          "no texel and no element of a descriptor array (pass its coordinates or its index)",
          place);
    }
    place.requireStage(cursor);
    Collections.addAll(args, place.path());
    spans.add(place.path().length);
  }

  private void requireShared(Node parameter, Place place) {
    if (place.storage() == Storage.ANY) {
      cursor.builder.atomicParameters.add(place.path()[0]);
    } else if (place.storage() == Storage.FUNCTION
        || place.storage() == Storage.PRIVATE
        || !place.storage().isWritable()) {
      throw cursor.expected(
          "argument '" + parameter.name + "' of " + callee.name,
          "a pointer to a buffer or to workgroup memory, since the callee uses it in an atomic",
          "a " + place);
    }
  }

  public Node add() {
    cursor.requireStage(callee.name, callee.stages);
    Node call =
        cursor.add(
            Operator.CALL, new Payload.Call(callee, spans), callee.result, args.toArray(Node.NONE));
    if (callee.hasBarrier) cursor.barriers++;
    cursor.function.usesWorkgroupSize |= callee.usesWorkgroupSize;
    return call;
  }

  private IrException mismatch(Node parameter, String given) {
    String wanted =
        !parameter.operator.isRoot()
            ? "a value of "
            : parameter.storage() == Storage.ANY
                ? "a pointer to "
                : "a " + parameter.storage() + " pointer to ";
    return cursor.expected(
        "argument '" + parameter.name + "' of " + callee.name, wanted + parameter.type(), given);
  }
}
