package dev.jspirv.ir.internal.structure;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns the variables of a graph into block parameters while it is built, as in Braun et al.,
 * "Simple and Efficient Construction of Static Single Assignment Form" (2013). A read that its own
 * block cannot answer gets an incomplete parameter. All blocks are sealed at once, when the graph
 * is whole, and {@link TrivialPhis} then drops the parameters that were not needed.
 */
public final class SsaBuilder {
  /** A variable, and what it holds at the end of each block that has set or read it. */
  public static final class Definitions {
    public final String name;
    public final Type type;
    private final Map<BasicBlock, Node> latest = new HashMap<>();

    public Definitions(String name, Type type) {
      this.name = name;
      this.type = type;
    }
  }

  private record Incomplete(Definitions variable, BasicBlock block, Node parameter) {}

  private final FunctionTree function;
  private final BasicBlock entry;
  private final Deque<Incomplete> incomplete = new ArrayDeque<>();

  public SsaBuilder(FunctionTree function, BasicBlock entry) {
    this.function = function;
    this.entry = entry;
  }

  public void write(Definitions variable, BasicBlock block, Node value) {
    if (value.index >= 0 && value.name == null) value.name = variable.name;
    variable.latest.put(block, value);
  }

  public Node read(Definitions variable, BasicBlock block) {
    return variable.latest.computeIfAbsent(block, unused -> onEntry(variable, block));
  }

  private Node onEntry(Definitions variable, BasicBlock block) {
    if (block == entry) return ConstantNodes.undefined(variable.type);
    Node parameter =
        function.node(Operator.BLOCK_PARAMETER, Payload.None.NONE, variable.type, block.location);
    parameter.name = variable.name;
    parameter.scope = block.body;
    incomplete.add(new Incomplete(variable, block, parameter));
    return parameter;
  }

  /** Gives every parameter its arguments, once each block knows its predecessors. */
  public void seal() {
    Map<ControlEdge, List<Node>> arguments = new HashMap<>();
    while (!incomplete.isEmpty()) {
      Incomplete next = incomplete.removeFirst();
      if (!next.block().isReached()) continue;
      next.block().parameters.add(next.parameter());
      for (ControlEdge edge : next.block().incoming) {
        arguments
            .computeIfAbsent(edge, unused -> new ArrayList<>(Arrays.asList(edge.args)))
            .add(atEnd(next.variable(), edge.source()));
      }
    }
    arguments.forEach((edge, args) -> edge.args = args.toArray(Node.NONE));
  }

  /** A block with one way in needs no parameter. */
  private Node atEnd(Definitions variable, BasicBlock last) {
    List<BasicBlock> passed = new ArrayList<>();
    BasicBlock block = last;
    while (!variable.latest.containsKey(block) && block.incoming.size() == 1) {
      passed.add(block);
      block = block.incoming.getFirst().source();
    }
    Node value = read(variable, block);
    for (BasicBlock between : passed) variable.latest.put(between, value);
    return value;
  }
}
