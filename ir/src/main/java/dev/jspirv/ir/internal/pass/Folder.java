package dev.jspirv.ir.internal.pass;

import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.Constants;
import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Region;
import dev.jspirv.ir.internal.tree.Routine;
import dev.jspirv.ir.internal.tree.Types;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Replaces nodes whose results are known, and constructs whose way is decided. */
final class Folder extends Rewriter {
  Folder(Routine source, Map<Routine, Routine> callees) {
    super(source, callees);
  }

  @Override
  void visit(Node node, Region out) {
    Node[] args = args(node);
    if (node.kind == Kind.IF && args[0].isConstant()) {
      visitAll(node.regions[args[0].bits != 0 ? 0 : 1], out);
    } else if (node.kind == Kind.SWITCH && args[0].isConstant()) {
      Node block = result.node(Kind.BLOCK, null, node.location);
      block.target = target(node.target());
      block.regions = new Region[] {new Region()};
      visitAll(node.regions[arm(node.detail(long[][].class), args[0].bits)], block.regions[0]);
      out.nodes.add(block);
    } else {
      Node known = node.kind.isPure() ? known(node, args) : null;
      if (known == null) keep(node, args, out);
      else bind(node, known);
    }
  }

  private static int arm(long[][] cases, long selector) {
    for (int i = 0; i < cases.length; i++) {
      for (long value : cases[i]) {
        if (value == selector) return i;
      }
    }
    return cases.length;
  }

  private static @Nullable Node known(Node node, Node[] args) {
    boolean constant = args.length > 0;
    for (Node arg : args) constant &= arg.isConstant();
    return switch (node.kind) {
      case ASSUME_UNIFORM -> args[0];
      case CONSTRUCT -> constant ? new Node(Kind.CONSTANT, node.type(), args) : null;
      case EXTRACT -> extracted(args[0], args[1]);
      case OPERATION -> {
        Node computed = constant ? componentwise(node, args) : null;
        yield computed != null ? computed : identity(node.detail(Operation.class), args);
      }
      case CONVERT -> constant ? componentwise(node, args) : null;
      case BITCAST -> {
        if (constant) yield componentwise(node, args);
        yield args[0].kind == Kind.BITCAST && args[0].args[0].type().equals(node.type())
            ? args[0].args[0]
            : null;
      }
      default -> null;
    };
  }

  private static @Nullable Node extracted(Node composite, Node index) {
    if (!Constants.picks(index, composite.type())) return null;
    if (composite.isConstant()) return Constants.part(composite, (int) index.bits);
    if (composite.kind == Kind.CONSTRUCT) return composite.args[(int) index.bits];
    return composite.kind == Kind.INSERT && Node.same(composite.args[1], index)
        ? composite.args[2]
        : null;
  }

  private static @Nullable Node componentwise(Node node, Node[] args) {
    Type type = node.type();
    if (!Types.isScalarOrVector(type)) return null;
    for (Node arg : args) {
      if (!Types.isScalarOrVector(arg.type()) || Types.count(arg.type()) != Types.count(type)) {
        return null;
      }
    }
    if (type instanceof Type.Scalar) return scalar(node, args);
    Node[] parts = new Node[Types.count(type)];
    for (int i = 0; i < parts.length; i++) {
      Node[] operands = new Node[args.length];
      for (int j = 0; j < args.length; j++) operands[j] = Constants.part(args[j], i);
      Node part = scalar(node, operands);
      if (part == null) return null;
      parts[i] = part;
    }
    return new Node(Kind.CONSTANT, type, parts);
  }

  private static @Nullable Node scalar(Node node, Node[] operands) {
    Type.Scalar type = Types.component(node.type());
    if (node.kind == Kind.BITCAST) return Constants.scalar(type, operands[0].bits);
    return node.kind == Kind.CONVERT
        ? Evaluation.convert(operands[0], type)
        : Evaluation.of(node.detail(Operation.class), operands);
  }

  /** Identities of integers and bools. Floats have almost none, for NaN and the sign of zero. */
  private static @Nullable Node identity(Operation operation, Node[] args) {
    if (operation == Operation.SELECT) {
      if (args[0].isScalarConstant()) return args[args[0].bits != 0 ? 1 : 2];
      return Node.same(args[1], args[2]) ? args[1] : null;
    }
    if (!(args[0].type() instanceof Type.Scalar type) || type.isFloat()) return null;
    if (operation == Operation.NOT) return args[0].detail == Operation.NOT ? args[0].args[0] : null;
    if (args.length != 2) return null;
    boolean commutes =
        switch (operation) {
          case ADD, MUL, AND, OR, XOR -> true;
          default -> false;
        };
    int side = commutes && args[0].isConstant() ? 0 : 1;
    Node constant = args[side];
    Node other = args[1 - side];
    if (!constant.isConstant()) return null;
    boolean zero = constant.bits == 0;
    boolean ones = constant.bits == Constants.scalar(type, -1).bits;
    return switch (operation) {
      case ADD, SUB, XOR, SHL, SHR, SHR_LOGICAL -> zero ? other : null;
      case DIV -> constant.bits == 1 ? other : null;
      case MUL -> zero ? constant : constant.bits == 1 ? other : null;
      case AND -> zero ? constant : ones ? other : null;
      case OR -> zero ? other : ones ? constant : null;
      default -> null;
    };
  }
}
