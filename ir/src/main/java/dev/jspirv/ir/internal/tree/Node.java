package dev.jspirv.ir.internal.tree;

import dev.jspirv.ir.Location;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One instruction and its result. All kinds share one class, so that the walks over millions of
 * nodes stay monomorphic. Nothing changes a node once its module is verified.
 */
public final class Node {
  public static final Node[] NONE = {};
  private static final Region[] NO_REGIONS = {};

  /** Bits of {@link #usage}. An atomic sets ATOMIC as well as READ or WRITE. */
  public static final int READ = 1;

  public static final int WRITE = 2;
  public static final int ATOMIC = 4;

  public Kind kind;
  public final @Nullable Type result;
  public Node[] args;
  public Region[] regions = NO_REGIONS;
  public @Nullable Object detail;
  public long bits;
  public int span;

  /** The position in its routine's side tables; -1 outside routines. */
  public int index = -1;

  /** For a root, how its memory is accessed. */
  public int usage;

  public Location location = Location.UNKNOWN;
  public @Nullable String name;

  /** The region in which the builder defined it; null outside routines and after a pass. */
  public @Nullable Region scope;

  /** The value that a redundant block parameter stands for. */
  public @Nullable Node replacement;

  /** The end of this construct, or where this exit goes. */
  public @Nullable Target target;

  public Node(Kind kind, @Nullable Type result, Node... args) {
    this.kind = kind;
    this.result = result;
    this.args = args;
  }

  public Type type() {
    return Objects.requireNonNull(result);
  }

  public <T> T detail(Class<T> type) {
    return type.cast(Objects.requireNonNull(detail));
  }

  public Target target() {
    return Objects.requireNonNull(target);
  }

  /** Where a continue of this loop goes. */
  public Target nextPass() {
    return Objects.requireNonNull(target().nextPass);
  }

  public Node last() {
    return args[args.length - 1];
  }

  public boolean isConstant() {
    return kind == Kind.CONSTANT;
  }

  public boolean isScalarConstant() {
    return kind == Kind.CONSTANT && result instanceof Type.Scalar;
  }

  /** For a variable: whether it carries a block parameter, and so is read in one place alone. */
  public boolean carriesParameter() {
    return kind == Kind.VARIABLE && bits == 1;
  }

  /** The storage class of a root. */
  public Storage storage() {
    if (kind == Kind.VARIABLE) return Storage.FUNCTION;
    return kind == Kind.GLOBAL ? detail(Global.class).storage() : detail(Storage.class);
  }

  /** The root that records this one's usage: the buffer behind a view, else itself. */
  public Node origin() {
    return detail instanceof Global global && global.viewed() != null ? global.viewed() : this;
  }

  /** Whether nothing in the module can change what this root holds. */
  public boolean isImmutable() {
    return kind == Kind.GLOBAL && (origin().usage & WRITE) == 0;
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
    if (!a.isConstant() || !b.isConstant() || a.bits != b.bits || !a.type().equals(b.type())) {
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
    if (isConstant()) return Constants.text(this);
    if (index < 0) return "@" + name;
    return name == null ? "%" + index : "%" + name + "." + index;
  }
}
