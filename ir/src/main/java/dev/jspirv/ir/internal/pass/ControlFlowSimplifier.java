package dev.jspirv.ir.internal.pass;

import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.JumpTarget;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Drops unreachable code, and removes exits that plain nesting can express: {@code block { if (c)
 * break; rest }} becomes {@code if (!c) rest}, and a jump to just after a loop becomes its break.
 * No operation changes the invocations that it runs with. Also fills in each region's summary.
 */
public final class ControlFlowSimplifier {
  /** Each exit removed can add a level of nesting, so long chains of them stay flat. */
  private static final int MOST_EXITS = 48;

  private static final int GREATEST_HEIGHT = 200;

  private final FunctionTree function;

  private ControlFlowSimplifier(FunctionTree function) {
    this.function = function;
  }

  public static void simplify(FunctionTree function) {
    new ControlFlowSimplifier(function).simplify(function.body, 0);
    if (function.result == null
        && function.body.hasEnded()
        && function.body.last().operator == Operator.RETURN) {
      function.body.nodes.removeLast();
      summarise(function.body);
    }
  }

  private void simplify(Region region, int depth) {
    List<Node> given = region.nodes;
    int straight = 0;
    while (straight < given.size() && !given.get(straight).operator.isControl()) straight++;
    if (straight == given.size()) {
      region.height = 0;
      region.escapes = List.of();
      region.completes = true;
      return;
    }
    List<Node> kept = new ArrayList<>(given.size());
    for (int i = 0; i < given.size(); i++) {
      Node node = given.get(i);
      if (!node.operator.isControl()) {
        kept.add(node);
        continue;
      }
      simplifyInside(node, depth + 1);
      if (node.payload instanceof Payload.Block block
          && block.end().uses == 0
          && node.name == null) {
        kept.addAll(node.regions[0].nodes);
      } else {
        kept.add(node);
      }
      if (!node.completes()) break;
    }
    region.nodes = kept;
    summarise(region);
  }

  private void simplifyInside(Node node, int depth) {
    // Graphs inside the blocks of other graphs can add up to more than each was allowed.
    if (depth > 2 * Limits.NESTING + 1) {
      Limits.require(depth, Limits.NESTING, "levels of nested control flow", node.location);
    }
    if (node.payload instanceof Payload.Exit exit) {
      exit.target().uses++;
    } else if (node.payload instanceof Payload.Loop loop) {
      simplifyLoop(node, loop.nextPass(), depth);
    } else {
      JumpTarget end = node.end();
      for (Region region : node.regions) {
        simplify(region, depth);
        if (end != null) absorb(region, end);
      }
    }
  }

  private void simplifyLoop(Node loop, JumpTarget nextPass, int depth) {
    Region body = loop.regions[0];
    Region continuing = loop.regions[1];
    simplify(body, depth);
    absorb(body, nextPass);
    simplify(continuing, depth);
    if (nextPass.uses > 0) {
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
    Payload.Loop old = loop.payload(Payload.Loop.class);
    Node block = function.block(old.nextPass(), loop.location);
    block.regions = new Region[] {loop.regions[0]};
    loop.payload = new Payload.Loop(old.end(), new JumpTarget(), old.unroll());
    Region body = new Region();
    body.nodes.add(block);
    body.nodes.addAll(loop.regions[1].nodes);
    summarise(body);
    loop.regions = new Region[] {body, new Region()};
  }

  /** Removes what exits it can to a target that is at the region's end. */
  private static void absorb(Region region, JumpTarget end) {
    if (!region.escapes.contains(end)) return;
    if (region.last().exitsTo(end)) {
      region.nodes.removeLast();
      end.uses--;
    }
    if (end.uses <= MOST_EXITS && region.height <= GREATEST_HEIGHT) sink(region, end);
    if (!region.nodes.isEmpty() && escapes(region.last(), end)) {
      Node last = region.last();
      if (last.operator != Operator.LOOP) {
        for (Region inner : last.regions) absorb(inner, end);
      }
      if (last.operator == Operator.IF) shareLastStores(last, region);
      else redirect(last, end, Objects.requireNonNull(last.end()));
    }
    summarise(region);
  }

  /** Moves what follows the first statement that exits to the target into its one open arm. */
  private static void sink(Region region, JumpTarget end) {
    List<Node> nodes = region.nodes;
    int first = 0;
    while (first < nodes.size() && !escapes(nodes.get(first), end)) first++;
    if (first >= nodes.size() - 1 || nodes.get(first).operator != Operator.IF) return;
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
        && nodes.get(start - 1).operator == Operator.STORE
        && nodes.get(start - 1).args[0].payload == Payload.Local.PHI) {
      start--;
    }
    return nodes.subList(start, nodes.size());
  }

  private static void redirect(Node node, JumpTarget from, JumpTarget to) {
    if (node.exitsTo(from)) {
      node.payload = new Payload.Exit(to);
      from.uses--;
      to.uses++;
    }
    for (Region region : node.regions) {
      if (!region.escapes.contains(from)) continue;
      for (Node inner : region.nodes) redirect(inner, from, to);
      summarise(region);
    }
  }

  private static boolean escapes(Node node, JumpTarget target) {
    for (Region region : node.regions) {
      if (region.escapes.contains(target)) return true;
    }
    return false;
  }

  private static void summarise(Region region) {
    List<JumpTarget> escapes = new ArrayList<>(0);
    region.height = 0;
    for (int i = 0, size = region.nodes.size(); i < size; i++) {
      Node node = region.nodes.get(i);
      if (!node.operator.isControl()) continue;
      if (node.payload instanceof Payload.Exit exit) note(exit.target(), escapes);
      for (Region inner : node.regions) {
        region.height = Math.max(region.height, inner.height + 1);
        for (int j = 0; j < inner.escapes.size(); j++) {
          JumpTarget target = inner.escapes.get(j);
          if (target != node.end() && target != node.nextPass()) note(target, escapes);
        }
      }
    }
    region.escapes = escapes.isEmpty() ? List.of() : escapes;
    region.completes = region.nodes.isEmpty() || region.last().completes();
  }

  private static void note(JumpTarget target, List<JumpTarget> escapes) {
    if (target.listedIn != escapes) escapes.add(target);
    target.listedIn = escapes;
  }
}
