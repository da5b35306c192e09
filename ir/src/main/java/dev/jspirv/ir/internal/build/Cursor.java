package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Location;
import dev.jspirv.ir.Parameter;
import dev.jspirv.ir.SpirvType;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.flow.ScopeRepair;
import dev.jspirv.ir.internal.flow.Tidier;
import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Limits;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Region;
import dev.jspirv.ir.internal.tree.Routine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The point in a function at which nodes are being added. It enforces the scopes of values. */
public final class Cursor {
  public final Builder builder;
  public final Routine routine;
  public Location location = Location.UNKNOWN;

  Region region;

  /** The innermost continuing region, or else the routine's body: no exit may leave it. */
  Region fence;

  /** Whether the current basic block has a branch, which is not among its nodes. */
  boolean branched;

  int barriers;
  boolean hasGraph;
  private int depth;

  Cursor(Builder builder, Routine routine, List<Parameter> parameters) {
    this.builder = builder;
    this.routine = routine;
    region = routine.body;
    fence = region;
    region.routine = routine;
    region.open = true;
    for (Parameter parameter : parameters) {
      Node node;
      if (parameter.type() instanceof SpirvType.Pointer pointer) {
        node = create(Kind.POINTER_PARAMETER, pointer.type());
        node.detail = pointer.storage();
      } else {
        node = create(Kind.PARAMETER, ((SpirvType.Value) parameter.type()).type());
      }
      node.name = parameter.name();
      routine.parameters.add(node);
    }
  }

  public Node parameter(int position, Kind kind) {
    if (position < 0 || position >= routine.parameters.size()) {
      throw expected(
          "parameter of " + routine.name,
          "a position below " + routine.parameters.size(),
          position);
    }
    Node parameter = routine.parameters.get(position);
    if (parameter.kind == kind) return parameter;
    throw refuse(
        "parameter '"
            + parameter.name
            + "' is a "
            + (parameter.kind.isRoot() ? "pointer: use pointerParameter" : "value: use parameter"));
  }

  public Node workgroupSize() {
    routine.usesWorkgroupSize = true;
    return add(Kind.WORKGROUP_SIZE, BuiltIn.LOCAL_ID.type());
  }

  /** Checks that a node can be used here. */
  public void use(Node node) {
    Region scope = node.scope;
    if (scope == null) {
      if (!node.isConstant() && !builder.globals.owns(node)) {
        throw refuse(node + " belongs to another module");
      }
    } else if (scope.routine != routine) {
      throw refuse(describe(node) + " belongs to another function: pass it as an argument");
    } else if (scope.visibility == null ? !scope.open : !scope.visibility.test(node)) {
      throw refuse(
          describe(node)
              + " is used outside the region that defines it: define it earlier, or carry it in a variable");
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
  public Node create(Kind kind, @Nullable Type type, Node... args) {
    requireOpen();
    for (Node arg : args) use(arg);
    Node node = routine.node(kind, type, location, args);
    node.scope = region;
    return node;
  }

  public Node add(Kind kind, @Nullable Type type, Node... args) {
    Node node = create(kind, type, args);
    region.nodes.add(node);
    return node;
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
    fresh.routine = routine;
    return fresh;
  }

  void finish() {
    routine.body.open = false;
    routine.hasBarrier = barriers > 0;
    Tidier.tidy(routine);
    Limits.require(routine.body.height, Limits.NESTING, "levels of nested control flow", location);
    if (hasGraph) ScopeRepair.repair(routine);
    Limits.require(routine.variables.size(), Limits.LOCALS, "variables in a function", location);
    if (routine.result != null && routine.body.completes) {
      throw expected(
          "function " + routine.name,
          "a returned " + routine.result + " on every path",
          "a path that reaches the end");
    }
  }

  void requireType(String what, Type wanted, Node given) {
    if (!wanted.equals(given.type())) {
      throw expected(
          what,
          wanted,
          given.type()
              + (wanted.toString().equals(given.type().toString()) ? " with other fields" : ""));
    }
  }

  public IrException refuse(String message) {
    return builder.refuse(message);
  }

  public IrException expected(String what, Object wanted, Object given) {
    return builder.expected(what, wanted, given);
  }
}
