package dev.jspirv.ir.internal.tree;

import dev.jspirv.ir.Location;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.Effect;
import dev.jspirv.ir.internal.table.Operator;
import org.jspecify.annotations.Nullable;

/**
 * One instruction and its result. All operators share one class, so that the walks over millions of
 * nodes stay monomorphic. Nothing changes a node once its module is verified.
 */
public final class Node {
  public static final Node[] NONE = {};
  private static final Region[] NO_REGIONS = {};

  public Operator operator;
  public Payload payload;
  public final @Nullable Type result;
  public Node[] args;
  public Region[] regions = NO_REGIONS;

  /** The position in its function's side tables; -1 outside functions. */
  public int index = -1;

  /** For a root: whether anything writes its memory. */
  public boolean written;

  public Location location = Location.UNKNOWN;
  public @Nullable String name;

  /** The region in which the builder defined it; null outside functions and after a pass. */
  public @Nullable Region scope;

  /** The value that a redundant block parameter stands for. */
  public @Nullable Node replacement;

  public Node(Operator operator, Payload payload, @Nullable Type result, Node... args) {
    this.operator = operator;
    this.payload = payload;
    this.result = result;
    this.args = args;
  }

  public Type type() {
    if (result == null) throw new IllegalStateException(operator + " has no result");
    return result;
  }

  /** The payload that this node's operator is known to have. */
  public <T extends Payload> T payload(Class<T> type) {
    return type.cast(payload);
  }

  /** The bits of a scalar constant; 0 for any other node. */
  public long bits() {
    return payload instanceof Payload.Literal literal ? literal.bits() : 0;
  }

  /** How many leading arguments are a path; 0 unless the node accesses memory. */
  public int pathLength() {
    return operator.takesPath() ? args.length - operator.arity() : 0;
  }

  /** How many arguments, from the root at a position on, make up that root's path. */
  public int pathLengthAt(int position) {
    if (payload instanceof Payload.WithPaths paths) {
      int start = 0;
      for (int span : paths.spans()) {
        if (start == position) return span;
        start += span;
      }
    }
    return position == 0 ? Math.max(1, pathLength()) : 1;
  }

  /** Where a break out of this node goes; null unless it is a block, a switch or a loop. */
  public @Nullable JumpTarget end() {
    if (payload instanceof Payload.Block block) return block.end();
    if (payload instanceof Payload.Loop loop) return loop.end();
    return payload instanceof Payload.Switch choice ? choice.end() : null;
  }

  /** Where a continue of this node goes; null unless it is a loop. */
  public @Nullable JumpTarget nextPass() {
    return payload instanceof Payload.Loop loop ? loop.nextPass() : null;
  }

  public boolean exitsTo(@Nullable JumpTarget target) {
    return payload instanceof Payload.Exit exit && exit.target() == target;
  }

  /** Whether control can go on to the next node, once the regions inside have been simplified. */
  public boolean completes() {
    if (!operator.isControl()) return true;
    JumpTarget end = end();
    if (end != null && end.uses > 0) return true;
    if (operator.has(Effect.REPEATS)) return false;
    for (Region region : regions) {
      if (region.completes) return true;
    }
    return false;
  }

  public Node last() {
    return args[args.length - 1];
  }

  public boolean isConstant() {
    return operator == Operator.CONSTANT;
  }

  public boolean isScalarConstant() {
    return isConstant() && result instanceof Type.Scalar;
  }

  /** The storage class of a root. */
  public Storage storage() {
    if (operator == Operator.VARIABLE) return Storage.FUNCTION;
    return payload instanceof Payload.PointsInto parameter
        ? parameter.storage()
        : payload(Payload.Global.class).storage();
  }

  /** The root that owns this one's memory: the buffer behind a view, else itself. */
  public Node origin() {
    if (payload instanceof Payload.Addressed typed && typed.memory() != null) return typed.memory();
    return payload instanceof Payload.Buffer buffer && buffer.viewed() != null
        ? buffer.viewed().origin()
        : this;
  }

  /** Whether nothing in the module can change what this root holds. */
  public boolean isImmutable() {
    return operator == Operator.GLOBAL && !origin().written;
  }

  /** The name of an operation in dumps and messages. */
  public static String label(Operator operator, Payload payload) {
    if (payload instanceof Payload.Raw raw) return raw.form().head().spelling();
    return payload instanceof Payload.Combiner combiner
        ? operator.label() + " " + combiner.operator().label()
        : operator.label();
  }

  /** This node, or what has replaced it. */
  public Node resolve() {
    Node end = this;
    while (end.replacement != null) end = end.replacement;
    for (Node step = this; step.replacement != null; ) {
      Node next = step.replacement;
      step.replacement = end;
      step = next;
    }
    return end;
  }

  /** Whether two nodes are one value: the same node, or equal constants. */
  public static boolean same(Node a, Node b) {
    if (a == b) return true;
    if (!a.isConstant() || !b.isConstant() || a.bits() != b.bits() || !a.type().equals(b.type())) {
      return false;
    }
    return same(a.args, b.args);
  }

  public static boolean same(Node[] a, Node[] b) {
    if (a.length != b.length) return false;
    for (int i = 0; i < a.length; i++) {
      if (!same(a[i].resolve(), b[i].resolve())) return false;
    }
    return true;
  }

  @Override
  public String toString() {
    if (isConstant()) return ConstantNodes.text(this);
    if (index < 0) return "@" + name;
    return name == null ? "%" + index : "%" + name + "." + index;
  }
}
