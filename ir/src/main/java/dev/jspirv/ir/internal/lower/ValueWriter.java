package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.Encoding;
import dev.jspirv.ir.internal.table.Trait;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.type.Types;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.PackedVectorFormat;
import java.util.List;

/** Lowers operations and conversions. */
final class ValueWriter {
  private final FunctionWriter function;
  private final ModuleBuilder out;
  private final TypeTable types;

  ValueWriter(FunctionWriter function) {
    this.function = function;
    out = function.out;
    types = function.types;
  }

  Id core(Node node, Encoding.Core encoding) {
    Type first = node.args[0].type();
    Op opcode = encoding.opcode().pick(first);
    Id type = function.type(node);
    Id[] args = function.ids(node.args);
    if (opcode == Op.SRem || opcode == Op.SMod) {
      return signedRemainder(opcode, first, args[0], args[1]);
    }
    return exactIfAsked(node, out.emitValue(opcode, type, args));
  }

  Id extended(Node node, Encoding.Extended encoding) {
    GlslStd450 instruction = encoding.function().pick(node.args[0].type());
    return exactIfAsked(
        node, out.extInst(function.type(node), instruction, function.ids(node.args)));
  }

  private Id exactIfAsked(Node node, Id result) {
    if (node.payload == Payload.Contraction.FORBIDDEN
        && node.operator.is(Trait.CONTRACTS)
        && Types.component(node.args[0].type()).isFloat()) {
      out.decorate(result, Decoration.NoContraction);
    }
    return result;
  }

  Id packedDot(Node node, Encoding.PackedDot encoding) {
    return out.emitValue(
        encoding.opcode(),
        function.type(node),
        function.id(node.args[0]),
        function.id(node.args[1]),
        Operand.of(PackedVectorFormat.PackedVectorFormat4x8Bit));
  }

  Id highProduct(Node node) {
    Id type = function.type(node);
    Id[] args = function.ids(node.args);
    Id halves =
        types.id(
            Type.struct(
                "Product", Type.field("low", node.type()), Type.field("high", node.type())));
    Op opcode = Types.component(node.type()).isSigned() ? Op.SMulExtended : Op.UMulExtended;
    return out.compositeExtract(type, out.emitValue(opcode, halves, args), 1);
  }

  Id swizzle(Node node) {
    List<Integer> picked = node.payload(Payload.Swizzle.class).components();
    int[] components = new int[picked.size()];
    for (int i = 0; i < components.length; i++) components[i] = picked.get(i);
    Id type = function.type(node);
    Id vector = function.id(node.args[0]);
    return out.vectorShuffle(type, vector, vector, components);
  }

  Id convert(Node node) {
    Id result = convert(function.id(node.args[0]), node.args[0].type(), node.type());
    if (node.payload == Payload.Contraction.FORBIDDEN) {
      out.decorate(result, Decoration.NoContraction);
    }
    return result;
  }

  /** Vulkan leaves OpSRem and OpSMod undefined for negative operands. */
  private Id signedRemainder(Op opcode, Type type, Id a, Id b) {
    Id id = types.id(type);
    Id remainder = out.iSub(id, a, out.iMul(id, out.sDiv(id, a, b), b));
    if (opcode == Op.SRem) return remainder;
    Id bool = types.id(Types.like(type, Type.BOOL));
    Id zero = function.module.constants.filled(type, 0);
    Id signsDiffer = out.sLessThan(bool, out.bitwiseXor(id, remainder, b), zero);
    Id wrong = out.logicalAnd(bool, signsDiffer, out.iNotEqual(bool, remainder, zero));
    return out.select(id, wrong, out.iAdd(id, remainder, b), remainder);
  }

  Id convert(Id value, Type source, Type target) {
    Type.Scalar from = Types.component(source);
    Type.Scalar to = Types.component(target);
    Id type = types.id(target);
    if (from.isFloat() != to.isFloat()) {
      types.computeWith(source);
      types.computeWith(target);
      if (from.isFloat()) {
        return to.isSigned() ? out.convertFToS(type, value) : out.convertFToU(type, value);
      }
      return from.isSigned() ? out.convertSToF(type, value) : out.convertUToF(type, value);
    }
    if (from.isFloat()) return out.fConvert(type, value);
    if (from.isUnsigned() && to.isUnsigned()) return out.uConvert(type, value);
    if (from.isSigned() || to.bits() < from.bits()) return out.sConvert(type, value);
    // OpUConvert can give an unsigned type alone.
    types.computeWith(target);
    Type unsigned =
        target instanceof Type.CooperativeMatrix matrix
            ? matrix.of(Types.unsigned(to))
            : Types.like(target, Types.unsigned(to));
    return out.bitcast(type, out.uConvert(types.id(unsigned), value));
  }
}
