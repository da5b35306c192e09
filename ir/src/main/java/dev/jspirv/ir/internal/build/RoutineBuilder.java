package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.pass.ControlFlowSimplifier;
import dev.jspirv.ir.internal.pass.ValueDemotion;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.structure.BasicBlock;
import dev.jspirv.ir.internal.structure.CallStack;
import dev.jspirv.ir.internal.structure.ControlEdge;
import dev.jspirv.ir.internal.structure.DominatorTree;
import dev.jspirv.ir.internal.structure.Outliner;
import dev.jspirv.ir.internal.structure.RecursionEliminator;
import dev.jspirv.ir.internal.structure.Structurizer;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Builds the recursions and procedures of one graph, and removes them from it when it is whole. */
public final class RoutineBuilder {
  private final Cursor cursor;
  private final GraphBuilder graph;
  private final BasicBlock entry;

  /** In the order in which they were started, and so inner ones first. */
  private final List<CallStack> stacks = new ArrayList<>();

  private final Map<FunctionTree, BasicBlock> procedures = new HashMap<>();

  RoutineBuilder(Cursor cursor, GraphBuilder graph, BasicBlock entry) {
    this.cursor = cursor;
    this.graph = graph;
    this.entry = entry;
  }

  public CallStack stack(int depth) {
    graph.requireOpen();
    if (depth < 1) throw cursor.expected("recursion", "a depth of at least 1", depth);
    Node level = cursor.function.variable(Type.I32, "level", cursor.location);
    level.scope = entry.body;
    stacks.add(new CallStack(depth, level));
    return stacks.getLast();
  }

  /** Gives a routine's first block. */
  public BasicBlock routine(CallStack stack, String name) {
    requireUnstarted(stack);
    stack.routines.add(before(graph.block(name, List.of())));
    return stack.routines.getLast().edges.getFirst().target;
  }

  /** A block that nothing can branch to, so that the one after it may head a loop. */
  private BasicBlock before(BasicBlock first) {
    BasicBlock block = graph.block(first.name, List.of());
    block.edges = List.of(new ControlEdge(first, Node.NONE));
    first.isTargeted = true;
    return block;
  }

  private void requireUnstarted(CallStack stack) {
    graph.requireOpen();
    if (stack.start != null) {
      throw cursor.refuse("this recursion has been started, and nothing can be added to it");
    }
  }

  private BasicBlock routineOf(CallStack stack, BasicBlock first) {
    requireUnstarted(stack);
    return stack.routines.stream()
        .filter(routine -> routine.edges.getFirst().target == first)
        .findFirst()
        .orElseThrow(
            () -> cursor.expected("call", "a routine of this recursion", "block " + first));
  }

  public void keep(CallStack stack, Place place) {
    requireUnstarted(stack);
    if (place.path().length > 1 || place.path()[0].operator != Operator.VARIABLE) {
      throw cursor.expected("variable of each activation", "a whole local variable", "a " + place);
    }
    cursor.use(place.path()[0]);
    stack.kept.add(place.path()[0]);
  }

  public Node isFull(CallStack stack) {
    requireUnstarted(stack);
    return cursor.add(
        Operator.GE,
        cursor.builder.contraction,
        Type.BOOL,
        cursor.add(Operator.LOAD, Type.I32, stack.level),
        ConstantNodes.scalar(Type.I32, stack.depth - 1));
  }

  public void call(CallStack stack, BasicBlock first) {
    BasicBlock routine = routineOf(stack, first);
    BasicBlock caller = graph.current();
    BasicBlock next = graph.block(caller.name, List.of());
    graph.jump(new ControlEdge(next, Node.NONE));
    stack.calls.put(caller, routine);
    graph.begin(next);
  }

  public void leave(CallStack stack) {
    requireUnstarted(stack);
    graph.requireTopLevel();
    cursor.end(cursor.create(Operator.UNREACHABLE, Payload.None.NONE, null));
    stack.returns.add(graph.current());
  }

  public void start(CallStack stack, BasicBlock first) {
    BasicBlock routine = routineOf(stack, first);
    BasicBlock caller = graph.current();
    BasicBlock next = graph.block(caller.name, List.of());
    graph.jump(new ControlEdge(next, Node.NONE));
    List<ControlEdge> edges = new ArrayList<>(caller.edges);
    for (BasicBlock each : stack.routines) {
      edges.add(each == routine ? 0 : edges.size() - 1, new ControlEdge(each, Node.NONE));
    }
    caller.edges = edges;
    stack.start = caller;
    stacks.remove(stack);
    stacks.add(stack);
    graph.begin(next);
  }

  /** A function that will get the blocks which a new one leads to. */
  public FunctionTree procedure(BasicBlock first) {
    FunctionTree function =
        new FunctionTree(Limits.requireText("function name", first.name), null, null);
    procedures.put(function, before(first));
    return function;
  }

  public void call(FunctionTree procedure) {
    graph.requireOpen();
    cursor.add(Operator.CALL, new Payload.Call(procedure, List.of()), null);
  }

  public void leaveProcedure() {
    graph.requireOpen();
    cursor.end(cursor.create(Operator.RETURN, Payload.None.NONE, null));
  }

  /** The recursion, the procedure or else the entry block that each reachable block belongs to. */
  Map<BasicBlock, Object> owners() {
    Map<BasicBlock, Object> owners = new HashMap<>(Map.of(entry, entry));
    procedures.forEach((function, first) -> owners.put(first, function));
    Map<BasicBlock, Object> routines = new HashMap<>();
    for (CallStack stack : stacks) stack.routines.forEach(first -> routines.put(first, stack));
    Deque<BasicBlock> pending = new ArrayDeque<>(owners.keySet());
    while (!pending.isEmpty()) {
      BasicBlock block = pending.pop();
      for (ControlEdge edge : block.edges) {
        Object owner =
            routines.getOrDefault(edge.target, Objects.requireNonNull(owners.get(block)));
        if (owners.putIfAbsent(edge.target, owner) == null) pending.push(edge.target);
      }
    }
    return owners;
  }

  List<Outliner.Procedure> calledFrom(DominatorTree blocks) {
    return Outliner.calledFrom(blocks, procedures);
  }

  /**
   * Finishes the called procedures as functions, and gives the graph with its recursions made
   * loops.
   */
  DominatorTree remove(DominatorTree blocks, List<Outliner.Procedure> called) {
    Outliner.outline(cursor.function, blocks, called, this::sharedVariable);
    for (Outliner.Procedure procedure : called) {
      FunctionTree function = procedure.function();
      Structurizer.structure(
          function, withoutRecursion(function, procedure.blocks()), function.body);
      function.body.nodes.add(
          function.node(Operator.UNREACHABLE, Payload.None.NONE, null, cursor.location));
      ControlFlowSimplifier.simplify(function);
      Limits.require(
          function.body.height, Limits.NESTING, "levels of nested control flow", cursor.location);
      ValueDemotion.demote(function);
      cursor.builder.unfinished().functions.add(function);
    }
    return withoutRecursion(cursor.function, blocks);
  }

  private Node sharedVariable(String name, Type type) {
    Node variable = cursor.builder.globals.privateVariable(name, ConstantNodes.zero(type));
    variable.written = true;
    return variable;
  }

  private DominatorTree withoutRecursion(FunctionTree function, DominatorTree blocks) {
    return stacks.isEmpty()
        ? blocks
        : RecursionEliminator.eliminate(function, blocks, stacks, cursor.builder.contraction);
  }
}
