package dev.jspirv.ir.internal.check;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.StageInterface;
import dev.jspirv.ir.internal.type.Types;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes each 32-bit integer of a function in SSA form as a base, which is a multiple of some step,
 * plus a small offset that comes from the invocation's id. Where the offset is below the step,
 * dividing by the step or comparing with a multiple of it gives a result that depends on the base
 * alone. That is why {@code globalId / 8} and {@code i < 32}, for {@code i = localIndex + 8 * n},
 * are uniform in a workgroup of 8.
 */
final class Alignments {
  /** Knows nothing. */
  static final Alignments NONE = new Alignments(new FunctionTree("", null, null));

  /** Arithmetic wraps, so 0 is a multiple of this, and only powers of two survive a sum. */
  private static final long MODULUS = 1L << 32;

  private static final int MOST_ROUNDS = 16;
  private static final int MOST_WIDENINGS = 3;

  /** A multiple of {@code step}, plus an offset from 0 to {@code spread}. */
  private record Form(long step, long spread) {
    static final Form ANY = new Form(1, 0);

    static Form of(long step, long spread) {
      return spread > Integer.MAX_VALUE ? ANY : new Form(Math.min(step, MODULUS), spread);
    }

    long alignment() {
      return Long.lowestOneBit(step);
    }
  }

  private final FunctionTree function;
  private final @Nullable Form[] forms;
  private final int[] widenings;
  private boolean changed;

  private Alignments(FunctionTree function) {
    this.function = function;
    forms = new Form[function.size];
    widenings = new int[function.size];
  }

  /** Starts from the first value of each phi, and widens until all its values fit. */
  static Alignments of(FunctionTree function) {
    Alignments found = new Alignments(function);
    for (int round = 0; round < MOST_ROUNDS; round++) {
      found.changed = false;
      function.forEach(found::update);
      if (!found.changed) return found;
    }
    return NONE;
  }

  /** Whether a value, or what a variable holds, is more than its base. */
  boolean hasOffset(Node node) {
    return form(node).spread() > 0;
  }

  /** Whether a node reads an id, whose base is the same throughout a workgroup. */
  boolean isId(Node node) {
    return this != NONE && InvocationId.of(node, function) != null;
  }

  /** Whether the offsets of a node's operands cannot change its result. */
  boolean ignoresOffsets(Node node) {
    if (node.args.length != 2 || !(hasOffset(node.args[0]) || hasOffset(node.args[1]))) {
      return false;
    }
    Node a = node.args[0];
    Node b = node.args[1];
    return switch (node.operator) {
      case LT, GE -> staysOnOneSide(a, b, 0) || staysOnOneSide(b, a, 1);
      case GT, LE -> staysOnOneSide(b, a, 0) || staysOnOneSide(a, b, 1);
      case DIV ->
          b.isConstant() && isNatural(a) && isNatural(b) && staysInBlock(a, Interval.unsigned(b));
      case SHR, SHR_LOGICAL -> isShift(b) && staysInBlock(a, 1L << b.bits());
      case AND -> b.isConstant() && staysInBlock(a, Long.lowestOneBit(Interval.unsigned(b)));
      default -> false;
    };
  }

  /** Whether all of a value's offsets leave it below {@code bound + past}, or none does. */
  private boolean staysOnOneSide(Node value, Node bound, int past) {
    if (hasOffset(bound) || (past != 0 && !bound.isConstant())) return false;
    long alignment =
        past == 0 ? form(bound).alignment() : Long.lowestOneBit(Interval.unsigned(bound) + past);
    // A signed integer wraps halfway.
    return staysInBlock(value, Math.min(alignment, MODULUS / 2));
  }

  private boolean staysInBlock(Node value, long size) {
    Form form = form(value);
    return form.spread()
        < BigInteger.valueOf(form.step()).gcd(BigInteger.valueOf(size)).longValue();
  }

  /** A signed quotient is rounded toward zero, so a block of negative numbers has two. */
  private boolean isNatural(Node value) {
    return value.result == Type.U32 || Interval.of(value, function).high() <= Integer.MAX_VALUE;
  }

  private static boolean isShift(Node count) {
    return count.isScalarConstant() && count.bits() >= 0 && count.bits() < Integer.SIZE;
  }

  private Form form(Node node) {
    if (node.index >= 0) {
      return node.index < forms.length
          ? Objects.requireNonNullElse(forms[node.index], Form.ANY)
          : Form.ANY;
    }
    if (!node.isConstant() || !Types.isInteger32(node.type())) return Form.ANY;
    return new Form(node.bits() == 0 ? MODULUS : Interval.unsigned(node), 0);
  }

  private void update(Node node) {
    if (node.operator == Operator.STORE && isPhi(node.args[0])) {
      widen(node.args[0], form(node.last()));
    } else if (node.result != null && Types.isInteger32(node.result)) {
      forms[node.index] = compute(node);
    }
  }

  private static boolean isPhi(Node root) {
    return (root.payload == Payload.Local.PHI || root.payload == Payload.Local.CARRIER)
        && Types.isInteger32(root.type());
  }

  private void widen(Node variable, Form stored) {
    if (widenings[variable.index] > MOST_WIDENINGS) return;
    Form old = forms[variable.index];
    Form both =
        new Form(
            old == null ? stored.alignment() : Math.min(old.alignment(), stored.alignment()),
            old == null ? stored.spread() : Math.max(old.spread(), stored.spread()));
    if (both.equals(old)) return;
    forms[variable.index] = ++widenings[variable.index] > MOST_WIDENINGS ? Form.ANY : both;
    changed = true;
  }

  private Form compute(Node node) {
    InvocationId id = InvocationId.of(node, function);
    if (id != null) return Form.of(id.isGlobal() ? id.extent() : MODULUS, id.extent() - 1);
    if (node.args.length == 0) return Form.ANY;
    Form a = form(node.args[0]);
    Form b = form(node.last());
    long common = Math.min(a.alignment(), b.alignment());
    return switch (node.operator) {
      case BITCAST -> a;
      case LOAD -> isPhi(node.args[0]) ? a : Form.ANY;
      case ASSUME_UNIFORM -> a.spread() == 0 ? a : Form.ANY;
      case ADD -> Form.of(common, a.spread() + b.spread());
      case SUB -> b.spread() == 0 ? Form.of(common, a.spread()) : Form.ANY;
      case MUL ->
          node.args[0].isConstant() ? product(b, node.args[0], a) : product(a, node.last(), b);
      case SHL -> isShift(node.last()) ? scaled(a, 1L << node.last().bits()) : Form.ANY;
      case EXTRACT -> extent(node);
      default -> Form.ANY;
    };
  }

  private Form extent(Node extract) {
    return extract.args[0].operator == Operator.WORKGROUP_SIZE
            && function.entryPoint instanceof StageInterface.Compute kernel
            && ConstantNodes.picks(extract.last(), extract.args[0].type())
        ? form(kernel.workgroupSize().get((int) extract.last().bits()))
        : Form.ANY;
  }

  private static Form product(Form a, Node factor, Form b) {
    if (factor.isConstant() && factor.bits() > 0 && factor.bits() <= Integer.MAX_VALUE) {
      return scaled(a, factor.bits());
    }
    if (a.spread() > 0 || b.spread() > 0) return Form.ANY;
    return Form.of(Math.min(a.alignment(), MODULUS / b.alignment()) * b.alignment(), 0);
  }

  private static Form scaled(Form form, long factor) {
    long alignment = Long.lowestOneBit(factor);
    return Form.of(
        Math.min(form.alignment(), MODULUS / alignment) * alignment, form.spread() * factor);
  }
}
