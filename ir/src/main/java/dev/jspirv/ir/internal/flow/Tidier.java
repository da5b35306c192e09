package dev.jspirv.ir.internal.flow;

import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Limits;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Region;
import dev.jspirv.ir.internal.tree.Routine;
import dev.jspirv.ir.internal.tree.Target;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Drops unreachable code, and removes exits that plain nesting can express: {@code block { if (c)
 * break; rest }} becomes {@code if (!c) rest}, and a jump to just after a loop becomes its break.
 * No operation changes the invocations that it runs with. Also fills in each region's summary.
 */
public final class Tidier {
  /** Each exit removed can add a level of nesting, so long chains of them stay flat. */
  private static final int MOST_EXITS = 48;

  private static final int GREATEST_HEIGHT = 200;

  private final Routine routine;

  private Tidier(Routine routine) {
    this.routine = routine;
  }

  public static void tidy(Routine routine) {
    new Tidier(routine).tidy(routine.body, 0);
    if (routine.result == null
        && routine.body.hasEnded()
        && routine.body.last().kind == Kind.RETURN) {
      routine.body.nodes.removeLast();
      summarise(routine.body);
    }
  }

  private void tidy(Region region, int depth) {
    List<Node> given = region.nodes;
    List<Node> kept = new ArrayList<>(given.size());
    for (Node node : given) {
      if (node.kind.isControl()) tidyInside(node, depth + 1);
      if (node.kind == Kind.BLOCK && node.target().uses == 0) kept.addAll(node.regions[0].nodes);
      else kept.add(node);
      if (!completes(node)) break;
    }
    region.nodes = kept;
    summarise(region);
  }

  private void tidyInside(Node node, int depth) {
    // Graphs inside the blocks of other graphs can add up to more than each was allowed.
    if (depth > 2 * Limits.NESTING + 1) {
      Limits.require(depth, Limits.NESTING, "levels of nested control flow", node.location);
    }
    if (node.kind == Kind.EXIT) {
      node.target().uses++;
    } else if (node.kind == Kind.LOOP) {
      tidyLoop(node, depth);
    } else {
      for (Region region : node.regions) {
        tidy(region, depth);
        if (node.target != null) absorb(region, node.target);
      }
    }
  }

  private void tidyLoop(Node loop, int depth) {
    Region body = loop.regions[0];
    Region continuing = loop.regions[1];
    tidy(body, depth);
    absorb(body, loop.nextPass());
    tidy(continuing, depth);
    if (loop.nextPass().uses > 0) {
      if (!continuing.completes || continuing.height > 0) dissolveContinuing(loop);
      return;
    }
    if (body.completes) body.nodes.addAll(continuing.nodes);
    summarise(body);
    loop.regions[1] = new Region();
  }

  /**
   * Every path through a continuing region must reach the back edge, so only straight code stays
   * one.
   */
  private void dissolveContinuing(Node loop) {
    Node block = routine.node(Kind.BLOCK, null, loop.location);
    block.target = loop.nextPass();
    block.regions = new Region[] {loop.regions[0]};
    loop.target().nextPass = new Target();
    Region body = new Region();
    body.nodes.add(block);
    body.nodes.addAll(loop.regions[1].nodes);
    summarise(body);
    loop.regions = new Region[] {body, new Region()};
  }

  /** Removes what exits it can to a target that is at the region's end. */
  private static void absorb(Region region, Target end) {
    if (!region.escapes.contains(end)) return;
    if (region.last().kind == Kind.EXIT && region.last().target == end) {
      region.nodes.removeLast();
      end.uses--;
    }
    if (end.uses <= MOST_EXITS && region.height <= GREATEST_HEIGHT) sink(region, end);
    if (!region.nodes.isEmpty() && escapes(region.last(), end)) {
      Node last = region.last();
      if (last.kind != Kind.LOOP) {
        for (Region inner : last.regions) absorb(inner, end);
      }
      if (last.kind == Kind.IF) shareLastStores(last, region);
      else redirect(last, end, last.target());
    }
    summarise(region);
  }

  /** Moves what follows the first statement that exits to the target into its one open arm. */
  private static void sink(Region region, Target end) {
    List<Node> nodes = region.nodes;
    int first = 0;
    while (first < nodes.size() && !escapes(nodes.get(first), end)) first++;
    if (first >= nodes.size() - 1 || nodes.get(first).kind != Kind.IF) return;
    Region[] arms = nodes.get(first).regions;
    if (arms[0].completes == arms[1].completes) return;
    Region open = arms[arms[0].completes ? 0 : 1];
    List<Node> rest = nodes.subList(first + 1, nodes.size());
    open.nodes.addAll(rest);
    rest.clear();
    summarise(open);
  }

  /**
   * An argument that both arms pass is stored after them, where it is not under their condition.
   */
  private static void shareLastStores(Node branch, Region region) {
    if (!branch.regions[0].completes || !branch.regions[1].completes) return;
    List<Node> first = lastStores(branch.regions[0]);
    List<Node> second = lastStores(branch.regions[1]);
    if (first.isEmpty() || second.isEmpty()) return;
    Map<Node, Node> values = new HashMap<>();
    for (Node store : first) values.put(store.args[0], store.args[1].resolve());
    Set<Node> shared = new HashSet<>();
    for (Node store : second) {
      Node value = values.get(store.args[0]);
      if (value != null && Node.same(value, store.args[1].resolve()) && shared.add(store.args[0])) {
        region.nodes.add(store);
      }
    }
    first.removeIf(store -> shared.contains(store.args[0]));
    second.removeIf(store -> shared.contains(store.args[0]));
  }

  private static List<Node> lastStores(Region region) {
    List<Node> nodes = region.nodes;
    int start = nodes.size();
    while (start > 0
        && nodes.get(start - 1).kind == Kind.STORE
        && nodes.get(start - 1).args[0].carriesParameter()) {
      start--;
    }
    return nodes.subList(start, nodes.size());
  }

  private static void redirect(Node node, Target from, Target to) {
    if (node.kind == Kind.EXIT && node.target == from) {
      node.target = to;
      from.uses--;
      to.uses++;
    }
    for (Region region : node.regions) {
      if (!region.escapes.contains(from)) continue;
      for (Node inner : region.nodes) redirect(inner, from, to);
      summarise(region);
    }
  }

  private static boolean escapes(Node node, Target target) {
    for (Region region : node.regions) {
      if (region.escapes.contains(target)) return true;
    }
    return false;
  }

  /** Whether control can go on to the next node. */
  public static boolean completes(Node node) {
    if (!node.kind.isControl()) return true;
    if (node.kind.isTerminator()) return false;
    if (node.target != null && node.target.uses > 0) return true;
    if (node.kind == Kind.LOOP) return false;
    for (Region region : node.regions) {
      if (region.completes) return true;
    }
    return false;
  }

  private static void summarise(Region region) {
    List<Target> escapes = new ArrayList<>(0);
    region.height = 0;
    for (Node node : region.nodes) {
      if (node.kind == Kind.EXIT) note(node.target(), escapes);
      for (Region inner : node.regions) {
        region.height = Math.max(region.height, inner.height + 1);
        for (Target target : inner.escapes) {
          if (node.target == null || (target != node.target && target != node.target.nextPass)) {
            note(target, escapes);
          }
        }
      }
    }
    region.escapes = escapes.isEmpty() ? List.of() : escapes;
    region.completes = region.nodes.isEmpty() || completes(region.last());
  }

  private static void note(Target target, List<Target> escapes) {
    if (target.mark != escapes) escapes.add(target);
    target.mark = escapes;
  }
}
