package dev.jspirv.ir;

import dev.jspirv.ir.internal.build.GraphBuilder;
import dev.jspirv.ir.internal.structure.BasicBlock;
import dev.jspirv.ir.internal.structure.CallStack;
import dev.jspirv.ir.internal.structure.ControlEdge;
import dev.jspirv.ir.internal.structure.SsaBuilder;
import dev.jspirv.ir.internal.tree.FunctionTree;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Control flow as a compiler has it: basic blocks that take arguments and end in branches.
 *
 * <p>Building starts in an entry block that nothing can branch to. Fill a block through the {@link
 * Code}, structured statements included, and end it with a method of this class or with a return. A
 * value can be used in every block that its own block dominates. Blocks that nothing reaches are
 * dropped, and need not be filled.
 *
 * <p>Any reducible graph is structured, and no block is duplicated. The order in which blocks are
 * first {@linkplain #begin begun} is taken as source order. A loop runs from its first block to its
 * last in that order, so a block between them that leaves the loop still runs inside it, which
 * matters to subgroup operations. All other blocks run after invocations have met again.
 */
public final class Graph {
  private final Code code;
  private final GraphBuilder graph;

  Graph(Code code, GraphBuilder graph) {
    this.code = code;
    this.graph = graph;
  }

  /** A new, empty block with parameters of these types. Errors use the name. */
  public Block block(String name, Type... parameters) {
    return block(name, List.of(parameters));
  }

  /** A new, empty block with parameters of these types. Errors use the name. */
  public Block block(String name, List<? extends Type> parameters) {
    return new Block(graph.block(name, parameters));
  }

  /** A new variable, which spares the caller from working out block parameters. */
  public Variable variable(String name, Type type) {
    return new Variable(graph.variable(name, type));
  }

  /** New routines that may call each other, with at most {@code depth} calls active at once. */
  public Recursion recursion(int depth) {
    return new Recursion(graph.routines().stack(depth));
  }

  /** A new procedure, which becomes a function with this name. */
  public Procedure procedure(String name) {
    return new Procedure(block(name));
  }

  /** Goes on building in a block. One that has not ended can be left and begun again. */
  public void begin(Block block) {
    graph.begin(block.block);
  }

  /** The block being built. */
  public Block current() {
    return new Block(graph.current());
  }

  /** Ends the block with a jump. */
  public void jump(Block target, Value... arguments) {
    jump(target.with(arguments));
  }

  /** Ends the block with a jump. */
  public void jump(Edge edge) {
    graph.jump(link(edge));
  }

  /** Ends the block with a branch on a bool, to blocks without parameters. */
  public void branch(Value condition, Block ifTrue, Block ifFalse) {
    branch(condition, ifTrue.with(), ifFalse.with());
  }

  /** Ends the block with a branch on a bool. */
  public void branch(Value condition, Edge ifTrue, Edge ifFalse) {
    graph.branch(condition.node, link(ifTrue), link(ifFalse));
  }

  /** Ends the block with a switch on an integer of any type. */
  public void switchOn(Value selector, Map<Long, Edge> cases, Edge otherwise) {
    Map<Long, ControlEdge> links = new TreeMap<>();
    cases.forEach((value, edge) -> links.put(value, link(edge)));
    graph.switchOn(selector.node, links, link(otherwise));
  }

  private static ControlEdge link(Edge edge) {
    return new ControlEdge(
        edge.target().block, Value.nodes(edge.arguments().toArray(new Value[0])));
  }

  /** A branch's target, with a value for each of its parameters. */
  public record Edge(Block target, List<Value> arguments) {
    /** Copies the arguments. */
    public Edge {
      arguments = List.copyOf(arguments);
    }
  }

  /**
   * A name for different values at different places, which takes no memory: the graph passes its
   * value from block to block as parameters, and only where more than one value can arrive. Blocks
   * can be built in any order, and need no sealing.
   */
  public final class Variable {
    private final SsaBuilder.Definitions definitions;

    private Variable(SsaBuilder.Definitions definitions) {
      this.definitions = definitions;
    }

    /** The value last set on the way here; undefined on a way that sets none. */
    public Value get() {
      return code.value(graph.read(definitions));
    }

    /** Sets the value, directly inside a block: not in a structured statement there. */
    public void set(Value value) {
      graph.write(definitions, value.node);
    }

    @Override
    public String toString() {
      return definitions.name + ": " + definitions.type;
    }
  }

  /**
   * Routines that call each other, which become one loop with a stack of what is live across their
   * calls. Build the routines, and then {@link #start} one.
   *
   * <p>A routine can use the values and variables of the blocks that dominate the start. Arguments
   * and results go through such variables: store them just before a call or a return, and load them
   * just after. Each activation has its own values, and its own copies of the variables that its
   * blocks declare.
   */
  public final class Recursion {
    private final CallStack stack;

    private Recursion(CallStack stack) {
      this.stack = stack;
    }

    /** The first block of a new routine. */
    public Block routine(String name) {
      return new Block(graph.routines().routine(stack, name));
    }

    /** Gives each activation its own copy of a variable that was declared outside. */
    public void keep(Pointer variable) {
      graph.routines().keep(stack, variable.place);
    }

    /**
     * In a routine: whether the depth allows no further call. What such a call does is undefined.
     */
    public Value isFull() {
      return code.value(graph.routines().isFull(stack));
    }

    /** Ends a block of a routine with a call, and begins the block where that comes back. */
    public void call(Block routine) {
      graph.routines().call(stack, routine.block);
    }

    /** Ends a block of a routine with a return to its caller. */
    public void leave() {
      graph.routines().leave(stack);
    }

    /**
     * Ends a block outside the routines with the one outermost call, and begins the block where
     * that comes back.
     */
    public void start(Block routine) {
      graph.routines().start(stack, routine.block);
    }
  }

  /**
   * Blocks that become a function, and yet can use the values and variables of the graph's entry
   * block. Arguments and results go through such variables. A procedure cannot call itself, and one
   * that nothing calls is dropped.
   */
  public final class Procedure {
    private final Block first;
    private final FunctionTree function;

    private Procedure(Block first) {
      this.first = first;
      function = graph.routines().procedure(first.block);
    }

    /** Its first block. */
    public Block first() {
      return first;
    }

    /** Calls it, from any block or structured statement of the graph. */
    public void call() {
      graph.routines().call(function);
    }

    /** Returns from it. Ends the region. */
    public void leave() {
      graph.routines().leaveProcedure();
    }
  }

  /** A basic block. */
  public final class Block {
    private final BasicBlock block;

    private Block(BasicBlock block) {
      this.block = block;
    }

    /** The value that the branch taken to this block passed at a position. */
    public Value parameter(int position) {
      return code.value(graph.parameter(block, position));
    }

    /** Adds a parameter and returns its value. No branch to this block may have been made yet. */
    public Value addParameter(Type type) {
      return code.value(graph.addParameter(block, type));
    }

    /** An edge to this block. */
    public Edge with(Value... arguments) {
      return new Edge(this, List.of(arguments));
    }

    /** An edge to this block. */
    public Edge with(List<Value> arguments) {
      return new Edge(this, arguments);
    }

    /** Gives the driver a hint about the loop that this block heads, if it heads one. */
    public void unroll(Unroll hint) {
      block.unroll = hint;
    }

    /**
     * Says that the loop which this block heads runs on to {@code last}, past its last back edge.
     */
    public void extendLoopTo(Block last) {
      block.loopEnd = last.block;
      last.block.endsLoop = true;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Block that && block == that.block;
    }

    @Override
    public int hashCode() {
      return block.hashCode();
    }

    @Override
    public String toString() {
      return block.name;
    }
  }
}
