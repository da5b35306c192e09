package dev.jspirv.ir.internal.flow;

import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Region;
import dev.jspirv.ir.internal.tree.Routine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Adds empty blocks through which several edges pass together. */
final class Funnels {
  private final Routine routine;

  Funnels(Routine routine) {
    this.routine = routine;
  }

  /**
   * Splits two loops that share a header, where only the outer one holds a barrier. As one loop,
   * the barrier would seem to depend on the inner one's condition. Returns whether the graph
   * changed.
   */
  boolean splitHeaders(List<BasicBlock> blocks) {
    TreeMap<Integer, BasicBlock> barriers = new TreeMap<>();
    for (BasicBlock block : blocks) {
      if (block.hasBarrier) barriers.put(block.position, block);
    }
    if (barriers.isEmpty()) return false;
    Map<BasicBlock, List<Link>> outerLinks = new LinkedHashMap<>();
    for (BasicBlock header : blocks) {
      Integer barrier = barriers.ceilingKey(header.position);
      if (barrier == null || header.incoming.size() < 3) continue;
      List<Link> outer =
          header.incoming.stream()
              .filter(link -> !link.isBackEdge() || link.source().position >= barrier)
              .toList();
      if (outer.size() < header.incoming.size() && outer.stream().anyMatch(Link::isBackEdge)) {
        outerLinks.put(header, outer);
      }
    }
    outerLinks.forEach(
        (header, links) -> {
          BasicBlock outer = funnel(links, header, null);
          outer.loopEnd = header.loopEnd;
          header.loopEnd = null;
        });
    return !outerLinks.isEmpty();
  }

  /**
   * Makes edges pass their arguments after invocations have met again: beyond the loop that they
   * leave, and at one latch for each loop. Otherwise a uniform argument would be stored under a
   * divergent condition. Returns whether the graph changed.
   */
  boolean gatherLoopEdges(List<BasicBlock> blocks) {
    boolean changed = false;
    for (BasicBlock target : blocks) {
      if (target.parameters.isEmpty()) continue;
      List<Link> backEdges = target.backEdges();
      List<Link> forward =
          backEdges.isEmpty()
              ? target.incoming
              : target.incoming.stream().filter(link -> !link.isBackEdge()).toList();
      changed |= land(forward, target, target.level()) != forward;
      List<Link> landed = land(backEdges, target, target.loop);
      if (landed.size() > 1) funnel(landed, target, target.loop);
      changed |= landed != backEdges || landed.size() > 1;
    }
    return changed;
  }

  /** The edges into the target once those that leave a loop go through a block after it. */
  private List<Link> land(List<Link> links, BasicBlock target, @Nullable Loop level) {
    if (links.stream().allMatch(link -> link.source().loop == level)) return links;
    Map<Loop, List<Link>> leaving = new LinkedHashMap<>();
    List<Link> result = new ArrayList<>();
    for (Link link : links) {
      Loop left = Loop.leftFor(link.source(), level);
      if (left == null) result.add(link);
      else leaving.computeIfAbsent(left, loop -> new ArrayList<>()).add(link);
    }
    for (List<Link> group : leaving.values()) {
      result.add(funnel(group, target, level).links.getFirst());
    }
    return result;
  }

  private BasicBlock funnel(List<Link> links, BasicBlock target, @Nullable Loop loop) {
    BasicBlock funnel = new BasicBlock(target.name, new Region());
    funnel.position = target.position;
    funnel.location = target.location;
    funnel.loop = loop;
    Node[] passed = new Node[target.parameters.size()];
    List<Integer> differing = new ArrayList<>();
    for (int i = 0; i < passed.length; i++) {
      Node value = Parameters.soleValue(links, i, null);
      if (value == null) {
        Node parameter = target.parameters.get(i);
        value = routine.node(Kind.BLOCK_PARAMETER, parameter.type(), parameter.location);
        value.name = parameter.name;
        funnel.parameters.add(value);
        differing.add(i);
      }
      passed[i] = value;
    }
    for (Link link : links) {
      Node[] all = link.args;
      link.target = funnel;
      link.args = differing.stream().map(i -> all[i]).toArray(Node[]::new);
    }
    funnel.links = List.of(new Link(target, passed));
    return funnel;
  }
}
