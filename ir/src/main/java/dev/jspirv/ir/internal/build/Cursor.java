package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Location;
import dev.jspirv.ir.Parameter;
import dev.jspirv.ir.SpirvType;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.pass.ControlFlowSimplifier;
import dev.jspirv.ir.internal.pass.ValueDemotion;
import dev.jspirv.ir.internal.refusal.Advice;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.table.Stage;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import dev.jspirv.ir.internal.type.Types;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The point in a function at which nodes are being added. It enforces the scopes of values. */
public final class Cursor {
  public final TreeBuilder builder;
  public final FunctionTree function;
  public Location location = Location.UNKNOWN;

  Region region;

  /** The innermost continuing region, or else the function's body: no exit may leave it. */
  Region fence;

  /** Whether the current basic block has a branch, which is not among its nodes. */
  boolean branched;

  int barriers;
  boolean hasGraph;
  private int depth;

  Cursor(TreeBuilder builder, FunctionTree function, List<Parameter> parameters) {
    this.builder = builder;
    this.function = function;
    region = function.body;
    fence = region;
    region.function = function;
    region.open = true;
    for (Parameter parameter : parameters) {
      Node node;
      if (parameter.type() instanceof SpirvType.Pointer pointer) {
        node =
            create(
                Operator.POINTER_PARAMETER,
                new Payload.PointsInto(pointer.storage()),
                pointer.type());
      } else {
        node =
            create(
                Operator.PARAMETER, Payload.None.NONE, ((SpirvType.Value) parameter.type()).type());
      }
      node.name = parameter.name();
      function.parameters.add(node);
    }
  }

  public Node parameter(int position, Operator operator) {
    if (position < 0 || position >= function.parameters.size()) {
      throw expected(
          "parameter of " + function.name,
          "a position below " + function.parameters.size(),
          position);
    }
    Node parameter = function.parameters.get(position);
    if (parameter.operator == operator) return parameter;
    throw refuse(
        "parameter '"
            + parameter.name
            + "' is a "
            + (parameter.operator.isRoot()
                ? "pointer: " + Advice.POINTER_PARAMETER
                : "value: " + Advice.VALUE_PARAMETER));
  }

  public Node workgroupSize() {
    function.usesWorkgroupSize = true;
    return add(Operator.WORKGROUP_SIZE, BuiltIn.LOCAL_ID.type());
  }

  /** Checks that a node can be used here. */
  public void use(Node node) {
    Region scope = node.scope;
    if (scope == null) {
      if (!node.isConstant()
          && node.operator != Operator.UNDEFINED
          && !builder.globals.owns(node)) {
        throw refuse(node + " belongs to another module");
      }
    } else if (scope.function != function) {
      throw refuse(describe(node) + " belongs to another function: " + Advice.ARGUMENT);
    } else if (scope.visibility == null ? !scope.open : !scope.visibility.test(node)) {
      throw refuse(
          describe(node)
              + " is used outside the region that defines it: "
              + Advice.DEFINE_EARLIER
              + ", or "
              + Advice.VARIABLE);
    }
  }

  static String describe(Node node) {
    return node
        + " ("
        + node.type()
        + (node.location.isKnown() ? ", from " + node.location : "")
        + ")";
  }

  /** A node for the current region, not yet added to it. */
  public Node create(Operator operator, Payload payload, @Nullable Type type, Node... args) {
    requireOpen();
    requireStage(operator.label(), operator.stages());
    for (Node arg : args) use(arg);
    Node node = function.node(operator, payload, type, location, args);
    node.scope = region;
    return node;
  }

  public Node add(Operator operator, @Nullable Type type, Node... args) {
    return add(operator, Payload.None.NONE, type, args);
  }

  public Node add(Operator operator, Payload payload, @Nullable Type type, Node... args) {
    Node node = create(operator, payload, type, args);
    region.nodes.add(node);
    if (operator.uniformity().needsUniformControl()) barriers++;
    return node;
  }

  /**
   * Refuses what an entry point's stage does not allow. Any other function is narrowed to the
   * stages that do, so that the refusal comes at its call.
   */
  void requireStage(String what, Set<Stage> allowed) {
    if (allowed == Stage.ALL) return;
    if (function.entryPoint != null) {
      if (allowed.contains(function.entryPoint.stage())) return;
      throw expected(
          what,
          "an entry point of the stages " + new TreeSet<>(allowed),
          function.entryPoint.stage());
    }
    if (allowed.containsAll(function.stages)) return;
    function.stages =
        function.stages.stream()
            .filter(allowed::contains)
            .collect(Collectors.toCollection(TreeSet::new));
  }

  public void end(Node terminator) {
    region.nodes.add(terminator);
  }

  public boolean hasEnded() {
    return branched || region.hasEnded();
  }

  void requireOpen() {
    if (hasEnded()) {
      throw refuse(
          "this region or block has ended with a branch, break, continue or return, and nothing can follow");
    }
  }

  /** Builds a region inside the current one. */
  Region nest(Runnable body) {
    Region outer = region;
    Region inner = enter();
    try {
      body.run();
    } finally {
      leave(inner, outer);
    }
    return inner;
  }

  /** Apart from {@link #nest}, so that the frame which stays on the stack is small. */
  private Region enter() {
    requireOpen();
    Limits.require(depth + 1L, Limits.NESTING, "levels of nested control flow", location);
    Region inner = newRegion();
    inner.open = true;
    region = inner;
    depth++;
    return inner;
  }

  private void leave(Region inner, Region outer) {
    depth--;
    inner.open = false;
    region = outer;
    branched = false;
  }

  Region newRegion() {
    Region fresh = new Region();
    fresh.function = function;
    return fresh;
  }

  void finish() {
    function.body.open = false;
    function.hasBarrier = barriers > 0;
    ControlFlowSimplifier.simplify(function);
    Limits.require(function.body.height, Limits.NESTING, "levels of nested control flow", location);
    if (hasGraph) ValueDemotion.demote(function);
    Limits.require(function.variables.size(), Limits.LOCALS, "variables in a function", location);
    if (function.result != null && function.body.completes) {
      throw expected(
          "function " + function.name,
          "a returned " + function.result + " on every path",
          "a path that reaches the end");
    }
  }

  void requireType(String what, Type wanted, Node given) {
    if (!wanted.equals(given.type())) {
      throw expected(what, wanted, Types.contrast(given.type(), wanted));
    }
  }

  public IrException refuse(String message) {
    return builder.refuse(message);
  }

  public IrException expected(String what, Object wanted, Object given) {
    return builder.expected(what, wanted, given);
  }
}
