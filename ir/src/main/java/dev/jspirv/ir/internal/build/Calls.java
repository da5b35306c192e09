package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.internal.tree.Call;
import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Routine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Collects the arguments of one call. */
public final class Calls {
  private final Cursor cursor;
  private final Routine callee;
  private final List<Node> args = new ArrayList<>();
  private final List<Integer> spans = new ArrayList<>();

  public Calls(Cursor cursor, Routine callee, int count) {
    if (count != callee.parameters.size()) {
      throw cursor.expected(
          "call of " + callee.name, callee.parameters.size() + " arguments", count);
    }
    this.cursor = cursor;
    this.callee = callee;
  }

  public void pass(Node value) {
    Node parameter = callee.parameters.get(spans.size());
    if (parameter.kind.isRoot() || !parameter.type().equals(value.type())) {
      throw mismatch(parameter, "a value of " + value.type());
    }
    args.add(value);
    spans.add(1);
  }

  public void pass(Place place) {
    Node parameter = callee.parameters.get(spans.size());
    if (!parameter.kind.isRoot()
        || parameter.storage() != place.storage()
        || !parameter.type().equals(place.type())) {
      throw mismatch(parameter, "a " + place);
    }
    place.require(cursor, "argument that the callee writes", parameter.usage);
    place.record(parameter.usage);
    Collections.addAll(args, place.path());
    spans.add(place.path().length);
  }

  public Node add() {
    Node call = cursor.add(Kind.CALL, callee.result, args.toArray(Node.NONE));
    call.detail = new Call(callee, spans);
    if (callee.hasBarrier) cursor.barriers++;
    cursor.routine.usesWorkgroupSize |= callee.usesWorkgroupSize;
    return call;
  }

  private IrException mismatch(Node parameter, String given) {
    String wanted =
        parameter.kind.isRoot() ? "a " + parameter.storage() + " pointer to " : "a value of ";
    return cursor.expected(
        "argument '" + parameter.name + "' of " + callee.name, wanted + parameter.type(), given);
  }
}
