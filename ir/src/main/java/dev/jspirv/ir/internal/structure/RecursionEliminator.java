package dev.jspirv.ir.internal.structure;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Location;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.refusal.Refusals;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Turns routines that call each other into one loop with an explicit stack, since SPIR-V has no
 * recursion.
 *
 * <p>Each pass of the loop switches to a routine's start or to a place where a call resumes. A call
 * pushes what is live across it, and its place. A loop of the source with a call in it would then
 * have two ways in, so its back edges go through the switch too, as in Erosa and Hendren, "Taming
 * Control Flow" (1994).
 */
public final class RecursionEliminator {
  /** Recursions of one height never run at once, so they share their arrays. */
  private record Column(int height, int length, Type type, int position) {}

  private final FunctionTree function;
  private final Payload arithmetic;
  private final Map<Column, Node> columns = new HashMap<>();
  private final Map<BasicBlock, Integer> heights = new HashMap<>();

  private RecursionEliminator(FunctionTree function, Payload arithmetic) {
    this.function = function;
    this.arithmetic = arithmetic;
  }

  /** Eliminates the stacks that start in a graph, of which inner ones come first. */
  public static DominatorTree eliminate(
      FunctionTree function, DominatorTree given, List<CallStack> stacks, Payload arithmetic) {
    RecursionEliminator eliminator = new RecursionEliminator(function, arithmetic);
    DominatorTree graph = given;
    for (CallStack stack : stacks) {
      BasicBlock start = stack.start;
      if (start == null || start.visit != graph) continue;
      TrivialPhis.prune(graph.blocks);
      List<BasicBlock> blocks =
          graph.blocks.stream()
              .filter(
                  block -> stack.routines.stream().anyMatch(routine -> routine.dominates(block)))
              .toList();
      requireOwn(stack, blocks, stacks);
      eliminator.new Loop(stack, start, blocks).build();
      graph = graph.again();
    }
    for (CallStack stack : stacks) {
      for (BasicBlock block : graph.blocks) {
        if (stack.calls.containsKey(block) || stack.returns.contains(block)) throw misplaced(block);
      }
    }
    return graph;
  }

  private static void requireOwn(CallStack stack, List<BasicBlock> blocks, List<CallStack> all) {
    Set<BasicBlock> members = new HashSet<>(blocks);
    for (BasicBlock block : blocks) {
      for (CallStack other : all) {
        if (other != stack && (other.calls.containsKey(block) || other.returns.contains(block))) {
          throw misplaced(block);
        }
      }
      if (!block.edges.stream().allMatch(edge -> members.contains(edge.target))) {
        throw Refusals.expected(
            "branch from block " + block, "a block of the same routine", "another", block.location);
      }
    }
  }

  private static IrException misplaced(BasicBlock block) {
    return Refusals.expected(
        "call or return in block " + block,
        "a block of its own recursion's routines",
        "another",
        block.location);
  }

  private static Node number(int value) {
    return ConstantNodes.scalar(Type.I32, value);
  }

  /** The loop for one stack. */
  private final class Loop {
    private final CallStack stack;
    private final Node level;
    private final BasicBlock start;
    private final List<BasicBlock> blocks;
    private final List<BasicBlock> callers;
    private final int height;
    private final BasicBlock dispatch;
    private final Map<BasicBlock, Integer> states = new LinkedHashMap<>();
    private final Set<Column> used = new HashSet<>();

    Loop(CallStack stack, BasicBlock start, List<BasicBlock> blocks) {
      this.stack = stack;
      this.level = stack.level.resolve();
      this.start = start;
      this.blocks = blocks;
      callers = blocks.stream().filter(stack.calls::containsKey).toList();
      height =
          1 + blocks.stream().mapToInt(block -> heights.getOrDefault(block, 0)).max().orElse(0);
      heights.put(start, height);
      dispatch = blockAt(start, "recursion");
    }

    void build() {
      LiveAcrossCalls live = new LiveAcrossCalls(blocks, stack.kept);
      List<BasicBlock> headers = blocks.stream().filter(this::headsLoopWithCall).toList();
      Map<Node, Node> variables = demote(live);
      for (BasicBlock routine : stack.routines) {
        routine.position = routine.edges.getFirst().target.position;
        stateOf(routine);
      }
      for (BasicBlock caller : callers) {
        List<Node> saved =
            live.at(caller.edges.getFirst().target).stream()
                .map(node -> variables.getOrDefault(node, node))
                .toList();
        call(caller, saved);
      }
      headers.forEach(this::reenter);
      returns();
      add(start, function.store(level, number(0), start.location));
      start.edges = List.of(toState(start.edges.getFirst().target));
      switchOnState();
      long bytes =
          used.stream()
              .mapToLong(
                  column -> (long) column.length() * Layout.STD430.arrayStride(column.type()))
              .sum();
      Limits.require(
          bytes, Limits.STACK_BYTES, "bytes in the stack of a recursion", start.location);
    }

    private boolean headsLoopWithCall(BasicBlock header) {
      Set<BasicBlock> seen = new HashSet<>();
      for (Deque<ControlEdge> pending = new ArrayDeque<>(header.backEdges());
          !pending.isEmpty(); ) {
        BasicBlock block = pending.removeLast().source();
        if (stack.calls.containsKey(block)) return true;
        if (block != header && seen.add(block)) pending.addAll(block.incoming);
      }
      return false;
    }

    /**
     * Gives each value that lives across a call a variable, from which other blocks than its own
     * load it.
     */
    private Map<Node, Node> demote(LiveAcrossCalls live) {
      Map<Node, Node> variables = new LinkedHashMap<>();
      for (BasicBlock caller : callers) {
        for (Node node : live.at(caller.edges.getFirst().target)) {
          if (live.definerOf(node) != null) {
            variables.computeIfAbsent(
                node, value -> function.variable(value.type(), value.name, value.location));
          }
        }
      }
      for (BasicBlock block : blocks) {
        Map<Node, Node> loads = new LinkedHashMap<>();
        block.replaceOperands(
            value -> {
              Node variable = variables.get(value);
              if (variable == null || live.definerOf(value) == block) return value;
              return loads.computeIfAbsent(
                  value, unused -> function.load(variable, value.location));
            });
        block.body.nodes.addAll(0, loads.values());
      }
      variables.forEach(
          (value, variable) ->
              add(
                  Objects.requireNonNull(live.definerOf(value)),
                  function.store(variable, value, value.location)));
      return variables;
    }

    private void call(BasicBlock caller, List<Node> saved) {
      Location at = caller.location;
      BasicBlock resume = blockAt(caller, "resume");
      resume.edges = caller.edges;
      Node top = add(caller, function.load(level, at));
      Node popped = add(resume, function.load(level, at));
      push(caller, column(Type.I32, 0), top, number(stateOf(resume)));
      Map<Type, Integer> taken = new HashMap<>(Map.of(Type.I32, 1));
      for (Node variable : saved) {
        Node column = column(variable.type(), taken.merge(variable.type(), 1, Integer::sum) - 1);
        push(caller, column, top, add(caller, function.load(variable, at)));
        add(resume, function.store(variable, pop(resume, column, popped, variable.type()), at));
      }
      step(caller, Operator.ADD, top);
      caller.edges = List.of(toState(Objects.requireNonNull(stack.calls.remove(caller))));
    }

    private Node column(Type type, int position) {
      Column column = new Column(height, Math.max(stack.depth - 1, 1), type, position);
      used.add(column);
      return columns.computeIfAbsent(
          column,
          unused -> function.variable(Type.array(type, column.length()), "stack", start.location));
    }

    private void push(BasicBlock block, Node column, Node index, Node value) {
      add(
          block,
          function.node(
              Operator.STORE, Payload.None.NONE, null, block.location, column, index, value));
    }

    private Node pop(BasicBlock block, Node column, Node index, Type type) {
      return add(
          block,
          function.node(Operator.LOAD, Payload.None.NONE, type, block.location, column, index));
    }

    private Node step(BasicBlock block, Operator direction, Node from) {
      Node to =
          add(
              block,
              function.node(direction, arithmetic, Type.I32, block.location, from, number(1)));
      add(block, function.store(level, to, block.location));
      return to;
    }

    /** Sends a loop's back edges through the switch, with their arguments in variables. */
    private void reenter(BasicBlock header) {
      BasicBlock again = blockAt(header, "again");
      List<Node> variables =
          header.parameters.stream()
              .map(
                  parameter ->
                      function.variable(parameter.type(), parameter.name, parameter.location))
              .toList();
      again.edges =
          List.of(
              new ControlEdge(
                  header,
                  variables.stream()
                      .map(variable -> add(again, function.load(variable, header.location)))
                      .toArray(Node[]::new)));
      for (ControlEdge edge : header.backEdges()) {
        BasicBlock latch = blockAt(edge.source(), "latch");
        for (int i = 0; i < edge.args.length; i++) {
          add(latch, function.store(variables.get(i), edge.args[i], latch.location));
        }
        latch.edges = List.of(toState(again));
        edge.target = latch;
        edge.args = Node.NONE;
      }
    }

    /** A return pops a frame, or leaves the loop if there is none. */
    private void returns() {
      BasicBlock last = Collections.max(blocks, Comparator.comparingInt(block -> block.position));
      BasicBlock test = blockAt(last, "return");
      BasicBlock pop = blockAt(last, "pop");
      for (BasicBlock block : blocks) {
        if (!stack.returns.remove(block)) continue;
        block.body.nodes.removeLast();
        block.edges = List.of(new ControlEdge(test, Node.NONE));
      }
      Node frames = add(test, function.load(level, test.location));
      test.selector =
          add(
              test,
              function.node(Operator.EQ, arithmetic, Type.BOOL, test.location, frames, number(0)));
      test.edges = List.of(start.edges.getLast(), new ControlEdge(pop, Node.NONE));
      Node state = pop(pop, column(Type.I32, 0), step(pop, Operator.SUB, frames), Type.I32);
      pop.edges = List.of(new ControlEdge(dispatch, new Node[] {state}));
    }

    private void switchOnState() {
      Node state =
          function.node(Operator.BLOCK_PARAMETER, Payload.None.NONE, Type.I32, start.location);
      state.name = "state";
      dispatch.parameters.add(state);
      dispatch.selector = states.size() > 1 ? state : null;
      List<ControlEdge> edges = new ArrayList<>();
      states.forEach(
          (target, number) -> {
            ControlEdge edge = new ControlEdge(target, Node.NONE);
            if (number < states.size() - 1) edge.cases = List.of((long) number);
            edges.add(edge);
          });
      dispatch.edges = edges;
    }

    private int stateOf(BasicBlock target) {
      return states.computeIfAbsent(target, unused -> states.size());
    }

    private ControlEdge toState(BasicBlock target) {
      return new ControlEdge(dispatch, new Node[] {number(stateOf(target))});
    }

    private BasicBlock blockAt(BasicBlock neighbour, String name) {
      BasicBlock block = new BasicBlock(name, new Region());
      block.position = neighbour.position;
      block.location = neighbour.location;
      return block;
    }

    /** Appends a node to a block, which may end the invocation. */
    private Node add(BasicBlock block, Node node) {
      List<Node> nodes = block.body.nodes;
      nodes.add(nodes.size() - (block.body.hasEnded() ? 1 : 0), node);
      return node;
    }
  }
}
