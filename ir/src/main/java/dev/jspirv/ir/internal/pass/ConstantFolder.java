package dev.jspirv.ir.internal.pass;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.FoldingRule;
import dev.jspirv.ir.internal.table.Identity;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import dev.jspirv.ir.internal.type.ConstantBits;
import dev.jspirv.ir.internal.type.Types;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Replaces nodes whose results are known, and constructs whose way is decided. */
final class ConstantFolder extends FunctionRewriter {
  private static final int MOST_INSERTS_PASSED = 16;

  ConstantFolder(FunctionTree source, Map<FunctionTree, FunctionTree> callees) {
    super(source, callees);
  }

  @Override
  void visit(Node node, Region out) {
    Node[] args = args(node);
    if (node.operator == Operator.IF && args[0].isConstant()) {
      visitAll(node.regions[args[0].bits() != 0 ? 0 : 1], out);
    } else if (node.payload instanceof Payload.Switch choice && args[0].isConstant()) {
      Node block = result.block(target(choice.end()), node.location);
      block.regions = new Region[] {new Region()};
      visitAll(node.regions[arm(choice.cases(), args[0].bits())], block.regions[0]);
      out.nodes.add(block);
    } else {
      Node known = node.operator.isPure() ? known(node, args) : null;
      if (known == null) keep(node, args, out);
      else bind(node, known);
    }
  }

  private static int arm(List<List<Long>> cases, long selector) {
    int arm = 0;
    while (arm < cases.size() && !cases.get(arm).contains(selector)) arm++;
    return arm;
  }

  /** The result of a pure node with these arguments, if it is a constant or an earlier value. */
  static @Nullable Node known(Node node, Node[] args) {
    boolean constant = args.length > 0;
    for (Node arg : args) constant &= arg.isConstant();
    return switch (node.operator) {
      case ASSUME_UNIFORM -> args[0];
      case CONSTRUCT -> constant ? ConstantNodes.composite(node.type(), args) : null;
      case EXTRACT -> extracted(args[0], args[1]);
      case SELECT -> {
        if (args[0].isScalarConstant()) yield args[args[0].bits() != 0 ? 1 : 2];
        if (constant) yield componentwise(node, args);
        yield Node.same(args[1], args[2]) ? args[1] : null;
      }
      case CONVERT -> constant ? componentwise(node, args) : beforeWidening(args[0], node.type());
      case BITCAST -> {
        if (constant) yield componentwise(node, args);
        yield args[0].operator == Operator.BITCAST && args[0].args[0].type().equals(node.type())
            ? args[0].args[0]
            : null;
      }
      default -> {
        boolean computable = constant && node.operator.folding() != null;
        Node computed = computable ? componentwise(node, args) : null;
        yield computed != null ? computed : byIdentity(node.operator, args);
      }
    };
  }

  /** The integer of this type that a value was widened from, if any. */
  private static @Nullable Node beforeWidening(Node value, Type type) {
    return value.operator == Operator.CONVERT
            && value.args[0].type().equals(type)
            && Types.isInteger(type)
            && Types.isInteger(value.type())
            && Types.component(value.type()).bits() >= Types.component(type).bits()
        ? value.args[0]
        : null;
  }

  /** A part of a composite, if the nodes that made the composite show it. */
  static @Nullable Node extracted(Node composite, Node index) {
    return extracted(composite, index, 0);
  }

  private static @Nullable Node extracted(Node composite, Node index, int insertsPassed) {
    if (!ConstantNodes.picks(index, composite.type())) return null;
    if (composite.operator == Operator.UNDEFINED) {
      return ConstantNodes.undefined(Types.part(composite.type(), index.bits()));
    }
    if (composite.isConstant()) return ConstantNodes.part(composite, (int) index.bits());
    if (composite.operator == Operator.CONSTRUCT) return composite.args[(int) index.bits()];
    if (composite.operator != Operator.INSERT || !composite.args[1].isConstant()) return null;
    if (composite.args[1].bits() == index.bits()) return composite.args[2];
    return insertsPassed < MOST_INSERTS_PASSED
        ? extracted(composite.args[0], index, insertsPassed + 1)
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
      for (int j = 0; j < args.length; j++) operands[j] = ConstantNodes.part(args[j], i);
      Node part = scalar(node, operands);
      if (part == null) return null;
      parts[i] = part;
    }
    return ConstantNodes.composite(type, parts);
  }

  private static @Nullable Node scalar(Node node, Node[] operands) {
    Type.Scalar from = Types.component(operands[0].type());
    Type.Scalar to = Types.component(node.type());
    long first = operands[0].bits();
    OptionalLong bits =
        switch (node.operator) {
          case SELECT -> OptionalLong.of(operands[first != 0 ? 1 : 2].bits());
          case BITCAST -> OptionalLong.of(first);
          case CONVERT -> FoldingRule.convert(from, first, to);
          default ->
              Objects.requireNonNull(node.operator.folding())
                  .apply(from, first, operands[operands.length - 1].bits());
        };
    return bits.isPresent() ? ConstantNodes.scalar(to, bits.getAsLong()) : null;
  }

  /** The operand that an {@link Identity} of the operator shows the result to be. */
  private static @Nullable Node byIdentity(Operator operator, Node[] args) {
    if (args.length == 0 || !(args[0].type() instanceof Type.Scalar type) || type.isFloat()) {
      return null;
    }
    if (operator.has(Identity.INVOLUTION) && args[0].operator == operator) return args[0].args[0];
    if (args.length != 2) return null;
    int side = operator.has(Identity.COMMUTES) && args[0].isConstant() ? 0 : 1;
    Node constant = args[side];
    if (!constant.isConstant()) return null;
    boolean zero = constant.bits() == 0;
    boolean ones = constant.bits() == ConstantBits.wrapped(type, -1);
    if ((zero && operator.has(Identity.ZERO_ABSORBS))
        || (ones && operator.has(Identity.ONES_ABSORB))) {
      return constant;
    }
    boolean neutral =
        (zero && operator.has(Identity.ZERO_IS_NEUTRAL))
            || (constant.bits() == 1 && operator.has(Identity.ONE_IS_NEUTRAL))
            || (ones && operator.has(Identity.ONES_ARE_NEUTRAL));
    return neutral ? args[1 - side] : null;
  }
}
