package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Region;
import dev.jspirv.ir.internal.tree.Routine;
import dev.jspirv.ir.internal.tree.Target;
import java.util.function.Consumer;

/** Builds structured control flow. A construct joins its region only once it is whole. */
public final class Structures {
  private Structures() {}

  public static void branch(Cursor cursor, Node condition, Runnable then, Runnable otherwise) {
    Node node = test(cursor, condition);
    node.regions = new Region[] {cursor.nest(then), cursor.nest(otherwise)};
    cursor.region.nodes.add(node);
  }

  private static Node test(Cursor cursor, Node condition) {
    cursor.requireType("condition", Type.BOOL, condition);
    return cursor.create(Kind.IF, null, condition);
  }

  public static void block(Cursor cursor, Consumer<Node> body) {
    Node node = cursor.routine.construct(Kind.BLOCK, cursor.location);
    node.regions = new Region[] {inside(cursor, node, () -> body.accept(node))};
    cursor.region.nodes.add(node);
  }

  public static void loop(Cursor cursor, Consumer<Node> body, Runnable continuing) {
    Node node = cursor.routine.construct(Kind.LOOP, cursor.location);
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
    setOpen(construct.target(), true, cursor.fence);
    try {
      return cursor.nest(body);
    } finally {
      setOpen(construct.target(), false, cursor.fence);
    }
  }

  private static void setOpen(Target target, boolean open, Region fence) {
    target.open = open;
    target.fence = fence;
    if (target.nextPass != null) setOpen(target.nextPass, open, fence);
  }

  public static void exit(Cursor cursor, String what, Target target) {
    if (!target.open || target.fence != cursor.fence) {
      throw cursor.expected(
          what,
          "the label of an enclosing construct, with no continuing region or function between",
          "another label");
    }
    Node exit = cursor.create(Kind.EXIT, null);
    exit.target = target;
    cursor.end(exit);
  }

  public static void leave(Cursor cursor, Node... result) {
    Routine routine = cursor.routine;
    if (cursor.fence != routine.body) throw cursor.refuse("a continuing region cannot return");
    Object wanted = routine.result == null ? "no value" : routine.result;
    Object given = result.length == 0 ? "no value" : result[0].type();
    if (!wanted.equals(given)) throw cursor.expected("return from " + routine.name, wanted, given);
    cursor.end(cursor.create(Kind.RETURN, null, result));
  }
}
