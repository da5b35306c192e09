package dev.jspirv.vulkan.checker.internal.decode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A function of the module, as blocks in the order in which the machine wants them. */
final class Routine {
  /** A basic block, without its label. The last statement is its terminator. */
  static final class Node {
    final int label;
    final List<Statement> statements = new ArrayList<>();
    int merge;
    int continueTarget;
    int predecessors;
    private int[] successors = {};

    Node(int label) {
      this.label = label;
    }

    Statement terminator() {
      return statements.getLast();
    }

    boolean startsLoop() {
      return continueTarget != 0;
    }

    int[] successors() {
      return successors;
    }
  }

  final List<Integer> parameters = new ArrayList<>();
  private final Map<Integer, Node> nodes = new LinkedHashMap<>();
  private List<Node> order = List.of();

  Node addNode(int label) {
    Node node = new Node(label);
    nodes.put(label, node);
    return node;
  }

  Node node(int label) {
    return Objects.requireNonNull(nodes.get(label));
  }

  /**
   * The blocks in structured order. A merge or continue block that nothing branches to is among
   * them, with no predecessors; the entry block counts its callers as one.
   *
   * @param selectorBits gives the width of the value with an id
   */
  List<Node> order(IntUnaryOperator selectorBits) {
    if (nodes.isEmpty()) throw new Refusal("a function with no body");
    if (order.isEmpty()) {
      Node entry = nodes.values().iterator().next();
      link(entry, selectorBits);
      order = reversePostorder(entry);
    }
    return order;
  }

  private void link(Node entry, IntUnaryOperator selectorBits) {
    entry.predecessors = 1;
    Deque<Node> reached = new ArrayDeque<>(List.of(entry));
    while (!reached.isEmpty()) {
      Node node = reached.pop();
      node.successors = targets(node.terminator(), selectorBits);
      for (int label : node.successors) {
        if (node(label).predecessors++ == 0) reached.push(node(label));
      }
    }
  }

  private static int[] targets(Statement end, IntUnaryOperator selectorBits) {
    return switch (end.op) {
      case Branch -> new int[] {end.operand(0)};
      case BranchConditional -> new int[] {end.operand(1), end.operand(2)};
      case Switch -> {
        int step = selectorBits.applyAsInt(end.operand(0)) > 32 ? 3 : 2;
        yield IntStream.iterate(1, i -> i < end.operands(), i -> i + step)
            .map(end::operand)
            .distinct()
            .toArray();
      }
      default -> new int[0];
    };
  }

  /** Visiting the merge block first and the continue target next puts them last. */
  private List<Node> reversePostorder(Node entry) {
    record Visit(Node node, Deque<Integer> next) {}
    List<Node> postorder = new ArrayList<>();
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

  private static Deque<Integer> following(Node node) {
    Deque<Integer> labels = new ArrayDeque<>();
    for (int label : node.successors) labels.push(label);
    labels.push(node.continueTarget);
    labels.push(node.merge);
    return labels;
  }
}
