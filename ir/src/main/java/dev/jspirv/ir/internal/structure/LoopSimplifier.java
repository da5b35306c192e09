package dev.jspirv.ir.internal.structure;

import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Gives loops their own headers, dedicated exits and a single latch, where that matters to
 * uniformity. It adds empty blocks as LLVM's loop simplify form does.
 */
final class LoopSimplifier {
  private final FunctionTree function;

  LoopSimplifier(FunctionTree function) {
    this.function = function;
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
    Map<BasicBlock, List<ControlEdge>> outerEdges = new LinkedHashMap<>();
    for (BasicBlock header : blocks) {
      Integer barrier = barriers.ceilingKey(header.position);
      if (barrier == null || header.incoming.size() < 3) continue;
      List<ControlEdge> outer =
          header.incoming.stream()
              .filter(edge -> !edge.isBackEdge() || edge.source().position >= barrier)
              .toList();
      if (outer.size() < header.incoming.size()
          && outer.stream().anyMatch(ControlEdge::isBackEdge)) {
        outerEdges.put(header, outer);
      }
    }
    outerEdges.forEach(
        (header, edges) -> {
          BasicBlock outer = interpose(edges, header, null);
          outer.loopEnd = header.loopEnd;
          header.loopEnd = null;
        });
    return !outerEdges.isEmpty();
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
      List<ControlEdge> backEdges = target.backEdges();
      List<ControlEdge> forward = target.incoming;
      if (!backEdges.isEmpty()) {
        forward = new ArrayList<>(forward);
        forward.removeIf(ControlEdge::isBackEdge);
      }
      changed |= dedicateExits(forward, target, target.level()) != forward;
      List<ControlEdge> landed = dedicateExits(backEdges, target, target.loop);
      if (landed.size() > 1) interpose(landed, target, target.loop);
      changed |= landed != backEdges || landed.size() > 1;
    }
    return changed;
  }

  /** The edges into the target once those that leave a loop go through a block after it. */
  private List<ControlEdge> dedicateExits(
      List<ControlEdge> edges, BasicBlock target, @Nullable NaturalLoop level) {
    boolean anyLeaves = false;
    for (ControlEdge edge : edges) anyLeaves |= edge.source().loop != level;
    if (!anyLeaves) return edges;
    Map<NaturalLoop, List<ControlEdge>> leaving = new LinkedHashMap<>();
    List<ControlEdge> result = new ArrayList<>();
    for (ControlEdge edge : edges) {
      NaturalLoop left = NaturalLoop.leftFor(edge.source(), level);
      if (left == null) result.add(edge);
      else leaving.computeIfAbsent(left, loop -> new ArrayList<>()).add(edge);
    }
    for (List<ControlEdge> group : leaving.values()) {
      result.add(interpose(group, target, level).edges.getFirst());
    }
    return result;
  }

  /** Sends edges to the target through one new block, which it returns. */
  private BasicBlock interpose(
      List<ControlEdge> edges, BasicBlock target, @Nullable NaturalLoop loop) {
    BasicBlock between = new BasicBlock(target.name, new Region());
    between.position = target.position;
    between.location = target.location;
    between.loop = loop;
    Node[] passed = new Node[target.parameters.size()];
    List<Integer> differing = new ArrayList<>();
    for (int i = 0; i < passed.length; i++) {
      Node value = TrivialPhis.soleValue(edges, i, null);
      if (value == null) {
        Node parameter = target.parameters.get(i);
        value =
            function.node(
                Operator.BLOCK_PARAMETER, Payload.None.NONE, parameter.type(), parameter.location);
        value.name = parameter.name;
        between.parameters.add(value);
        differing.add(i);
      }
      passed[i] = value;
    }
    for (ControlEdge edge : edges) {
      Node[] all = edge.args;
      edge.target = between;
      edge.args = differing.stream().map(i -> all[i]).toArray(Node[]::new);
    }
    between.edges = List.of(new ControlEdge(target, passed));
    return between;
  }
}
