package dev.jspirv.ir;

import dev.jspirv.ir.internal.build.ArithmeticBuilder;
import dev.jspirv.ir.internal.build.CallBuilder;
import dev.jspirv.ir.internal.build.CollectiveBuilder;
import dev.jspirv.ir.internal.build.ControlBuilder;
import dev.jspirv.ir.internal.build.Cursor;
import dev.jspirv.ir.internal.build.GraphBuilder;
import dev.jspirv.ir.internal.build.InterfaceBuilder;
import dev.jspirv.ir.internal.build.MemoryBuilder;
import dev.jspirv.ir.internal.build.Place;
import dev.jspirv.ir.internal.build.SwitchBuilder;
import dev.jspirv.ir.internal.build.TreeBuilder;
import dev.jspirv.ir.internal.refusal.Advice;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Builds the body of one function. Every lambda is run once, at once, and what it builds goes into
 * the region that it stands for. State crosses from one region to another in {@link #variable}s.
 */
public final class Code extends ConstantFactory {
  private final Cursor cursor;

  Code(TreeBuilder builder, Cursor cursor) {
    super(builder);
    this.cursor = cursor;
  }

  /** Sets the source location of all that is built from now on. */
  public Code at(Location location) {
    cursor().location = Objects.requireNonNull(location, "location");
    return this;
  }

  /** The location last given to {@link #at}. */
  public Location location() {
    return cursor.location;
  }

  /** Sets the name that tools show for this function. An entry point is still called by its own. */
  public void displayName(String name) {
    cursor().function.label = Limits.requireText("function name", name);
  }

  /**
   * Says that a local variable of the source holds this value from here on, for {@link
   * DebugLevel#FULL}. The variable belongs to the function, or the inlined call, of the current
   * location. Parameters and {@link #variable}s need no such call. The passes keep the value.
   */
  public void debugValue(String name, Value value) {
    cursor()
        .add(
            Operator.DEBUG_VALUE,
            new Payload.SourceVariable(Limits.requireText("name", name)),
            null,
            value.node);
  }

  /** The value parameter at a position among all parameters. */
  public Value parameter(int position) {
    return value(cursor().parameter(position, Operator.PARAMETER));
  }

  /** The pointer parameter at a position among all parameters. */
  public Pointer pointerParameter(int position) {
    return pointer(cursor().parameter(position, Operator.POINTER_PARAMETER));
  }

  /** A variable that is set to zero each time control gets here. */
  public Pointer variable(String name, Type type) {
    return variable(name, zero(type));
  }

  /** A variable that is set to {@code initial} each time control gets here. */
  public Pointer variable(String name, Value initial) {
    return pointer(MemoryBuilder.variable(cursor(), name, initial.node));
  }

  /** A variable that holds an undefined value each time control gets here, until it is stored. */
  public Pointer uninitialized(String name, Type type) {
    return pointer(
        MemoryBuilder.variable(
            cursor(), name, ConstantNodes.undefined(builder.sized("variable " + name, type))));
  }

  /**
   * An {@linkplain #uninitialized uninitialized} array whose length is a 32-bit integer constant or
   * specialization constant. With the latter, its type is a {@link Type.RuntimeArray}.
   */
  public Pointer uninitializedArray(String name, Type element, Value length) {
    return pointer(MemoryBuilder.array(cursor(), name, element, length.node));
  }

  /** Applies an operation; the same as {@link Value#apply}. */
  public Value apply(Operation operation, Value... operands) {
    return value(ArithmeticBuilder.apply(cursor(), Operator.of(operation), Value.nodes(operands)));
  }

  /** Reads a built-in variable. */
  public Value builtIn(BuiltIn which) {
    return value(MemoryBuilder.builtIn(cursor(), which));
  }

  /**
   * Declares an attribute of this vertex shader, or a varying of this fragment shader: f32, i32 or
   * u32, a vector of them, or a matrix of f32, which takes a location for each column. Other
   * functions get the pointer as an argument.
   */
  public Pointer input(String name, int location, Type type) {
    return input(name, location, type, Interpolation.SMOOTH);
  }

  /** Declares a varying of this fragment shader. One of integers must be {@code FLAT}. */
  public Pointer input(String name, int location, Type type, Interpolation interpolation) {
    return located(
        name,
        type,
        new Payload.Located(
            Storage.INPUT, location, Objects.requireNonNull(interpolation, "interpolation")));
  }

  /**
   * Declares a varying of this vertex shader, or a colour of this fragment shader; see {@link
   * #input}.
   */
  public Pointer output(String name, int location, Type type) {
    return output(name, location, type, Interpolation.SMOOTH);
  }

  /**
   * Declares a varying of this vertex shader. Vulkan heeds only the fragment shader's
   * interpolation, but OpenGL wants the two to agree.
   */
  public Pointer output(String name, int location, Type type, Interpolation interpolation) {
    return located(
        name,
        type,
        new Payload.Located(
            Storage.OUTPUT, location, Objects.requireNonNull(interpolation, "interpolation")));
  }

  /**
   * How f32 components change between pixels. It needs a fragment stage and uniform control flow.
   */
  public Value derivative(Derivative kind, Value of) {
    return value(ArithmeticBuilder.apply(cursor(), Operator.of(kind), of.node));
  }

  /**
   * Ends a fragment's invocation and drops its outputs. Ends the region. No derivative can follow,
   * unless all fragments are discarded together.
   */
  public void discard() {
    ControlBuilder.discard(cursor());
  }

  /** This invocation's position in the dispatch: three u32. */
  public Value globalId() {
    return builtIn(BuiltIn.GLOBAL_ID);
  }

  /** This invocation's position in its workgroup: three u32. */
  public Value localId() {
    return builtIn(BuiltIn.LOCAL_ID);
  }

  /** This invocation's flattened position in its workgroup: a u32. */
  public Value localIndex() {
    return builtIn(BuiltIn.LOCAL_INDEX);
  }

  /** This workgroup's position in the dispatch: three u32. */
  public Value workgroupId() {
    return builtIn(BuiltIn.WORKGROUP_ID);
  }

  /** How many workgroups were dispatched: three u32. */
  public Value numWorkgroups() {
    return builtIn(BuiltIn.NUM_WORKGROUPS);
  }

  /** The workgroup size of the entry point that is running: three u32. */
  public Value workgroupSize() {
    return value(cursor().workgroupSize());
  }

  /** The subgroup operations and built-ins. */
  public Subgroup subgroup() {
    return new Subgroup(this);
  }

  /** The operations of cooperative matrices. */
  public Matrices matrices() {
    return new Matrices(this);
  }

  /** Waits for the whole workgroup, and orders its accesses to workgroup memory and buffers. */
  public void barrier() {
    barrier(Scope.WORKGROUP, Memory.WORKGROUP, Memory.BUFFER);
  }

  /** Waits for the workgroup or the subgroup, and orders its accesses to the given memory alone. */
  public void barrier(Scope scope, Memory... ordered) {
    CollectiveBuilder.barrier(cursor(), scope, ordered);
  }

  /**
   * Orders this invocation's accesses to the given memory, as seen within a scope; waits for
   * nobody.
   */
  public void memoryBarrier(Scope scope, Ordering ordering, Memory... ordered) {
    CollectiveBuilder.memoryBarrier(cursor(), scope, ordering, ordered);
  }

  /** Calls a function for its result. */
  public Value call(IrFunction function, Term... arguments) {
    if (function.function.result == null) {
      throw cursor().expected("call", "a function with a result (" + Advice.INVOKE + ")", function);
    }
    return value(addCall(function, arguments));
  }

  /** Calls a function for its effects alone. */
  public void invoke(IrFunction function, Term... arguments) {
    addCall(function, arguments);
  }

  /** Runs {@code then} if a bool is true. */
  public void ifThen(Value condition, Runnable then) {
    ControlBuilder.branch(cursor(), condition.node, then, () -> {});
  }

  /** Runs one of two regions, by a bool. */
  public void ifThenElse(Value condition, Runnable then, Runnable otherwise) {
    ControlBuilder.branch(cursor(), condition.node, then, otherwise);
  }

  /** A region that {@link #breakOut} can leave early. */
  public void block(Consumer<Label> body) {
    ControlBuilder.block(cursor(), node -> body.accept(new Label(node)));
  }

  /** Repeats a region until it breaks or returns. */
  public void loop(Consumer<Label> body) {
    loop(body, () -> {});
  }

  /**
   * Repeats {@code body}, with {@code continuing} after each pass that ends or continues. The
   * continuing region sees none of the body's values, and cannot break, continue or return.
   */
  public void loop(Consumer<Label> body, Runnable continuing) {
    ControlBuilder.loop(cursor(), node -> body.accept(new Label(node)), continuing);
  }

  /** Repeats {@code body} while a condition, computed before each pass, holds. */
  public void whileLoop(Supplier<Value> condition, Consumer<Label> body) {
    loop(
        label -> {
          ifThenElse(condition.get(), () -> {}, () -> breakOut(label));
          body.accept(label);
        });
  }

  /** Runs {@code body} for each integer from {@code from} up to, and without, {@code to}. */
  public void forRange(Value from, Value to, Consumer<Value> body) {
    forRange(from, to, from.literal(1), (index, label) -> body.accept(index));
  }

  /** Runs {@code body} for {@code from}, {@code from + step} and so on, while below {@code to}. */
  public void forRange(Value from, Value to, Value step, BiConsumer<Value, Label> body) {
    Pointer counter = variable("index", from);
    loop(
        label -> {
          Value index = counter.load();
          ifThenElse(index.lt(to), () -> {}, () -> breakOut(label));
          body.accept(index, label);
        },
        () -> counter.update(index -> index.add(step)));
  }

  /** Runs one arm, by an integer of any type. */
  public void switchOn(Value selector, Consumer<Cases> arms) {
    SwitchBuilder.build(cursor(), selector.node, built -> arms.accept(new Cases(built)));
  }

  /** Leaves an enclosing block, loop or switch, however deep inside it this is. Ends the region. */
  public void breakOut(Label label) {
    ControlBuilder.breakOut(cursor(), label.construct);
  }

  /**
   * Goes on to the next pass of an enclosing loop, however deep inside it this is. Ends the region.
   */
  public void continueLoop(Label label) {
    ControlBuilder.continueLoop(cursor(), label.construct);
  }

  /** Returns from a function that has no result. Ends the region. */
  public void returnVoid() {
    ControlBuilder.leave(cursor());
  }

  /** Returns a result. Ends the region. */
  public void returnValue(Value result) {
    ControlBuilder.leave(cursor(), result.node);
  }

  /** Promises that control never gets here. Ends the region. */
  public void unreachable() {
    ControlBuilder.unreachable(cursor());
  }

  /** Whether the current region or basic block has ended, so that nothing can be added to it. */
  public boolean hasEnded() {
    return cursor().hasEnded();
  }

  /**
   * Builds control flow from basic blocks, and structures it when {@code blocks} returns. Control
   * leaves the graph only by a return or by a break or continue to a label outside it, so this ends
   * the region.
   */
  public void graph(Consumer<Graph> blocks) {
    GraphBuilder.build(cursor(), graph -> blocks.accept(new Graph(this, graph)));
  }

  Cursor cursor() {
    if (builder.cursor() != cursor) {
      throw builder
          .cursor()
          .refuse(
              "this Code belongs to "
                  + cursor.function.name
                  + ", but "
                  + builder.cursor().function.name
                  + " is being built");
    }
    return cursor;
  }

  private Pointer located(String name, Type type, Payload.Located located) {
    return pointer(InterfaceBuilder.declare(cursor(), name, type, located));
  }

  private Pointer pointer(Node root) {
    return new Pointer(builder, Place.of(root));
  }

  private Node addCall(IrFunction function, Term[] arguments) {
    if (function.builder != builder) {
      throw cursor().refuse("function " + function + " belongs to another module");
    }
    CallBuilder call = new CallBuilder(cursor(), function.function, arguments.length);
    for (Term argument : arguments) {
      if (argument instanceof Pointer pointer) call.pass(pointer.place);
      else call.pass(((Value) argument).node);
    }
    return call.add();
  }
}
