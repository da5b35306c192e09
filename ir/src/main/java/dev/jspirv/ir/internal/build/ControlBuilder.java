package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.Unroll;
import dev.jspirv.ir.internal.refusal.Refusals;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.JumpTarget;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds structured control flow. A construct joins its region only once it is whole. */
public final class ControlBuilder {
  private ControlBuilder() {}

  public static void branch(Cursor cursor, Node condition, Runnable then, Runnable otherwise) {
    Node node = test(cursor, condition);
    node.regions = new Region[] {cursor.nest(then), cursor.nest(otherwise)};
    cursor.region.nodes.add(node);
  }

  private static Node test(Cursor cursor, Node condition) {
    cursor.requireType("condition", Type.BOOL, condition);
    return cursor.create(Operator.IF, Payload.None.NONE, null, condition);
  }

  public static void block(Cursor cursor, Consumer<Node> body) {
    Node node = cursor.function.block(new JumpTarget(), cursor.location);
    node.regions = new Region[] {inside(cursor, node, () -> body.accept(node))};
    cursor.region.nodes.add(node);
  }

  public static void loop(Cursor cursor, Consumer<Node> body, Runnable continuing) {
    Node node =
        cursor.function.node(Operator.LOOP, Payload.Loop.fresh(Unroll.AUTO), null, cursor.location);
    Region first = inside(cursor, node, () -> body.accept(node));
    Region fence = cursor.fence;
    try {
      node.regions =
          new Region[] {
            first,
            cursor.nest(
                () -> {
                  cursor.fence = cursor.region;
                  continuing.run();
                })
          };
    } finally {
      cursor.fence = fence;
    }
    cursor.region.nodes.add(node);
  }

  /** Builds a region from which the construct's targets can be reached. */
  static Region inside(Cursor cursor, Node construct, Runnable body) {
    setOpen(construct.end(), true, cursor.fence);
    setOpen(construct.nextPass(), true, cursor.fence);
    try {
      return cursor.nest(body);
    } finally {
      setOpen(construct.end(), false, cursor.fence);
      setOpen(construct.nextPass(), false, cursor.fence);
    }
  }

  private static void setOpen(@Nullable JumpTarget target, boolean open, Region fence) {
    if (target == null) return;
    target.open = open;
    target.fence = fence;
  }

  public static void unroll(Node construct, Unroll hint) {
    if (!(construct.payload instanceof Payload.Loop loop) || !loop.end().open) {
      throw Refusals.expected("unroll", "the label of an enclosing loop", "another label");
    }
    construct.payload = new Payload.Loop(loop.end(), loop.nextPass(), hint);
  }

  public static void breakOut(Cursor cursor, Node construct) {
    exit(cursor, "breakOut", Objects.requireNonNull(construct.end()));
  }

  public static void continueLoop(Cursor cursor, Node construct) {
    if (!(construct.payload instanceof Payload.Loop loop)) {
      throw cursor.expected("continueLoop", "the label of a loop", "that of a block or switch");
    }
    exit(cursor, "continueLoop", loop.nextPass());
  }

  public static void unreachable(Cursor cursor) {
    cursor.end(cursor.create(Operator.UNREACHABLE, Payload.None.NONE, null));
  }

  public static void discard(Cursor cursor) {
    cursor.end(cursor.create(Operator.DISCARD, Payload.None.NONE, null));
  }

  private static void exit(Cursor cursor, String what, JumpTarget target) {
    if (!target.open || target.fence != cursor.fence) {
      throw cursor.expected(
          what,
          "the label of an enclosing construct, with no continuing region or function between",
          "another label");
    }
    cursor.end(cursor.create(Operator.EXIT, new Payload.Exit(target), null));
  }

  public static void leave(Cursor cursor, Node... result) {
    FunctionTree function = cursor.function;
    if (cursor.fence != function.body) throw cursor.refuse("a continuing region cannot return");
    Object wanted = function.result == null ? "no value" : function.result;
    Object given = result.length == 0 ? "no value" : result[0].type();
    if (!wanted.equals(given)) throw cursor.expected("return from " + function.name, wanted, given);
    cursor.end(cursor.create(Operator.RETURN, Payload.None.NONE, null, result));
  }
}
