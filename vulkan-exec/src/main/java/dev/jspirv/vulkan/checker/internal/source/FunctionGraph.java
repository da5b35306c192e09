package dev.jspirv.vulkan.checker.internal.source;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.SwitchCase;
import dev.jspirv.spirv.view.View;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The control-flow graph of one function of the module. */
public final class FunctionGraph {
  /** A basic block, without its label. The last statement is its terminator. */
  public static final class BasicBlock {
    public final int label;
    public final List<SourceInstruction> statements = new ArrayList<>();
    public int merge;
    public int continueTarget;
    public int predecessors;
    private int[] successors = {};

    public BasicBlock(int label) {
      this.label = label;
    }

    public SourceInstruction terminator() {
      return statements.getLast();
    }

    public boolean startsLoop() {
      return continueTarget != 0;
    }

    public int[] successors() {
      return successors;
    }
  }

  public final List<Integer> parameters = new ArrayList<>();
  private final Map<Integer, BasicBlock> nodes = new LinkedHashMap<>();
  private List<BasicBlock> order = List.of();

  BasicBlock addNode(int label) {
    BasicBlock node = new BasicBlock(label);
    nodes.put(label, node);
    return node;
  }

  public BasicBlock node(int label) {
    return Objects.requireNonNull(nodes.get(label));
  }

  /**
   * The blocks in structured order. A merge or continue block that nothing branches to is among
   * them, with no predecessors; the entry block counts its callers as one.
   */
  public List<BasicBlock> order() {
    if (nodes.isEmpty()) throw new UnsupportedModule("a function with no body");
    if (order.isEmpty()) {
      BasicBlock entry = nodes.values().iterator().next();
      link(entry);
      order = reversePostorder(entry);
    }
    return order;
  }

  private void link(BasicBlock entry) {
    entry.predecessors = 1;
    Deque<BasicBlock> reached = new ArrayDeque<>(List.of(entry));
    while (!reached.isEmpty()) {
      BasicBlock node = reached.pop();
      node.successors = targets(node.terminator());
      for (int label : node.successors) {
        if (node(label).predecessors++ == 0) reached.push(node(label));
      }
    }
  }

  private static int[] targets(SourceInstruction end) {
    return switch (end.op) {
      case Branch -> new int[] {new View.OpBranch(end.instruction).targetLabel().value()};
      case BranchConditional -> {
        var branch = new View.OpBranchConditional(end.instruction);
        yield new int[] {branch.trueLabel().value(), branch.falseLabel().value()};
      }
      case Switch -> {
        var select = new View.OpSwitch(end.instruction);
        Stream<Id> cases = select.cases().stream().map(SwitchCase::target);
        yield Stream.concat(Stream.of(select.defaultTarget()), cases)
            .mapToInt(Id::value)
            .distinct()
            .toArray();
      }
      default -> new int[0];
    };
  }

  /** Visiting the merge block first and the continue target next puts them last. */
  private List<BasicBlock> reversePostorder(BasicBlock entry) {
    record Visit(BasicBlock node, Deque<Integer> next) {}
    List<BasicBlock> postorder = new ArrayList<>();
    Set<Integer> seen = new HashSet<>(List.of(0, entry.label));
    Deque<Visit> path = new ArrayDeque<>(List.of(new Visit(entry, following(entry))));
    while (!path.isEmpty()) {
      Visit visit = path.getFirst();
      Integer label = visit.next().poll();
      if (label == null) {
        postorder.add(path.pop().node());
      } else if (seen.add(label)) {
        path.push(new Visit(node(label), following(node(label))));
      }
    }
    return postorder.reversed();
  }

  private static Deque<Integer> following(BasicBlock node) {
    Deque<Integer> labels = new ArrayDeque<>();
    for (int label : node.successors) labels.push(label);
    labels.push(node.continueTarget);
    labels.push(node.merge);
    return labels;
  }
}
