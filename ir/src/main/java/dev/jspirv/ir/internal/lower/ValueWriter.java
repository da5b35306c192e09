package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Types;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Op;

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

  Id operation(Node node) {
    Operation operation = node.detail(Operation.class);
    Type first = node.args[0].type();
    Type.Scalar component = Types.component(first);
    Id type = function.type(node);
    Id[] args = function.ids(node.args);
    if (component.isSigned() && (operation == Operation.REM || operation == Operation.MOD)) {
      return signedRemainder(operation, first, args[0], args[1]);
    }
    if (operation == Operation.MUL_HIGH) {
      Id halves =
          types.id(Type.struct("Product", Type.field("low", first), Type.field("high", first)));
      return out.compositeExtract(
          type,
          out.emitValue(component.isSigned() ? Op.SMulExtended : Op.UMulExtended, halves, args),
          1);
    }
    Op op =
        operation == Operation.MUL
            ? product(first, node.args[1].type())
            : Opcodes.coreOrNull(operation, component);
    Id id =
        op == null
            ? out.extInst(type, Opcodes.extended(operation, component), args)
            : out.emitValue(op, type, args);
    if (node.bits != 0 && component.isFloat() && contracts(operation)) {
      out.decorate(id, Decoration.NoContraction);
    }
    return id;
  }

  private static boolean contracts(Operation operation) {
    return switch (operation) {
      case ADD, SUB, MUL, DIV, REM, MOD, NEG, DOT, OUTER_PRODUCT, FMA -> true;
      default -> false;
    };
  }

  private static Op product(Type left, Type right) {
    if (!(left instanceof Type.Matrix)) {
      return right instanceof Type.Matrix
          ? Op.VectorTimesMatrix
          : Opcodes.core(Operation.MUL, Types.component(left));
    }
    if (right instanceof Type.Matrix) return Op.MatrixTimesMatrix;
    return right instanceof Type.Vector ? Op.MatrixTimesVector : Op.MatrixTimesScalar;
  }

  /** Vulkan leaves OpSRem and OpSMod undefined for negative operands. */
  private Id signedRemainder(Operation operation, Type type, Id a, Id b) {
    Id id = types.id(type);
    Id remainder = out.iSub(id, a, out.iMul(id, out.sDiv(id, a, b), b));
    if (operation == Operation.REM) return remainder;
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
    return out.bitcast(type, out.uConvert(types.id(Types.like(target, Types.unsigned(to))), value));
  }
}
