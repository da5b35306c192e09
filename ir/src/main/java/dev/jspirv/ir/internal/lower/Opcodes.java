package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.AtomicAccess;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.Op;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Chooses the instruction for an operation from the component type of its first operand. */
final class Opcodes {
  private Opcodes() {}

  static Op core(Operation operation, Type.Scalar type) {
    return Objects.requireNonNull(coreOrNull(operation, type));
  }

  /** Null for the functions of GLSL.std.450. */
  static @Nullable Op coreOrNull(Operation operation, Type.Scalar type) {
    boolean bool = type == Type.BOOL;
    return switch (operation) {
      case ADD -> type.isFloat() ? Op.FAdd : Op.IAdd;
      case SUB -> type.isFloat() ? Op.FSub : Op.ISub;
      case MUL -> type.isFloat() ? Op.FMul : Op.IMul;
      case NEG -> type.isFloat() ? Op.FNegate : Op.SNegate;
      case DIV -> pick(type, Op.SDiv, Op.UDiv, Op.FDiv);
      case REM -> type.isFloat() ? Op.FRem : Op.UMod;
      case MOD -> type.isFloat() ? Op.FMod : Op.UMod;
      case AND -> bool ? Op.LogicalAnd : Op.BitwiseAnd;
      case OR -> bool ? Op.LogicalOr : Op.BitwiseOr;
      case XOR -> bool ? Op.LogicalNotEqual : Op.BitwiseXor;
      case NOT -> bool ? Op.LogicalNot : Op.Not;
      case SHL -> Op.ShiftLeftLogical;
      case SHR -> type.isSigned() ? Op.ShiftRightArithmetic : Op.ShiftRightLogical;
      case SHR_LOGICAL -> Op.ShiftRightLogical;
      case BIT_COUNT -> Op.BitCount;
      case BIT_REVERSE -> Op.BitReverse;
      case BIT_EXTRACT -> type.isSigned() ? Op.BitFieldSExtract : Op.BitFieldUExtract;
      case BIT_INSERT -> Op.BitFieldInsert;
      case EQ -> bool ? Op.LogicalEqual : pick(type, Op.IEqual, Op.IEqual, Op.FOrdEqual);
      case NE ->
          bool ? Op.LogicalNotEqual : pick(type, Op.INotEqual, Op.INotEqual, Op.FUnordNotEqual);
      case LT -> pick(type, Op.SLessThan, Op.ULessThan, Op.FOrdLessThan);
      case LE -> pick(type, Op.SLessThanEqual, Op.ULessThanEqual, Op.FOrdLessThanEqual);
      case GT -> pick(type, Op.SGreaterThan, Op.UGreaterThan, Op.FOrdGreaterThan);
      case GE -> pick(type, Op.SGreaterThanEqual, Op.UGreaterThanEqual, Op.FOrdGreaterThanEqual);
      case EQ_UNORDERED -> Op.FUnordEqual;
      case NE_ORDERED -> Op.FOrdNotEqual;
      case LT_UNORDERED -> Op.FUnordLessThan;
      case LE_UNORDERED -> Op.FUnordLessThanEqual;
      case GT_UNORDERED -> Op.FUnordGreaterThan;
      case GE_UNORDERED -> Op.FUnordGreaterThanEqual;
      case IS_NAN -> Op.IsNan;
      case IS_INF -> Op.IsInf;
      case SELECT -> Op.Select;
      case ANY -> Op.Any;
      case ALL -> Op.All;
      case DOT -> Op.Dot;
      case TRANSPOSE -> Op.Transpose;
      case OUTER_PRODUCT -> Op.OuterProduct;
      default -> null;
    };
  }

  static GlslStd450 extended(Operation operation, Type.Scalar type) {
    return switch (operation) {
      case ABS -> type.isFloat() ? GlslStd450.FAbs : GlslStd450.SAbs;
      case SIGN -> type.isFloat() ? GlslStd450.FSign : GlslStd450.SSign;
      case MIN -> pick(type, GlslStd450.SMin, GlslStd450.UMin, GlslStd450.FMin);
      case MAX -> pick(type, GlslStd450.SMax, GlslStd450.UMax, GlslStd450.FMax);
      case CLAMP -> pick(type, GlslStd450.SClamp, GlslStd450.UClamp, GlslStd450.FClamp);
      case FIND_LSB -> GlslStd450.FindILsb;
      case FIND_MSB -> type.isSigned() ? GlslStd450.FindSMsb : GlslStd450.FindUMsb;
      case DETERMINANT -> GlslStd450.Determinant;
      case INVERSE -> GlslStd450.MatrixInverse;
      case NMIN -> GlslStd450.NMin;
      case NMAX -> GlslStd450.NMax;
      case NCLAMP -> GlslStd450.NClamp;
      case ROUND -> GlslStd450.Round;
      case ROUND_EVEN -> GlslStd450.RoundEven;
      case TRUNC -> GlslStd450.Trunc;
      case FLOOR -> GlslStd450.Floor;
      case CEIL -> GlslStd450.Ceil;
      case FRACT -> GlslStd450.Fract;
      case SQRT -> GlslStd450.Sqrt;
      case INVERSE_SQRT -> GlslStd450.InverseSqrt;
      case FMA -> GlslStd450.Fma;
      case MIX -> GlslStd450.FMix;
      case STEP -> GlslStd450.Step;
      case SMOOTH_STEP -> GlslStd450.SmoothStep;
      case MODF -> GlslStd450.ModfStruct;
      case FREXP -> GlslStd450.FrexpStruct;
      case LDEXP -> GlslStd450.Ldexp;
      case RADIANS -> GlslStd450.Radians;
      case DEGREES -> GlslStd450.Degrees;
      case SIN -> GlslStd450.Sin;
      case COS -> GlslStd450.Cos;
      case TAN -> GlslStd450.Tan;
      case ASIN -> GlslStd450.Asin;
      case ACOS -> GlslStd450.Acos;
      case ATAN -> GlslStd450.Atan;
      case SINH -> GlslStd450.Sinh;
      case COSH -> GlslStd450.Cosh;
      case TANH -> GlslStd450.Tanh;
      case ASINH -> GlslStd450.Asinh;
      case ACOSH -> GlslStd450.Acosh;
      case ATANH -> GlslStd450.Atanh;
      case ATAN2 -> GlslStd450.Atan2;
      case POW -> GlslStd450.Pow;
      case EXP -> GlslStd450.Exp;
      case LOG -> GlslStd450.Log;
      case EXP2 -> GlslStd450.Exp2;
      case LOG2 -> GlslStd450.Log2;
      case LENGTH -> GlslStd450.Length;
      case DISTANCE -> GlslStd450.Distance;
      case CROSS -> GlslStd450.Cross;
      case NORMALIZE -> GlslStd450.Normalize;
      case FACE_FORWARD -> GlslStd450.FaceForward;
      case REFLECT -> GlslStd450.Reflect;
      case REFRACT -> GlslStd450.Refract;
      case PACK_SNORM_4X8 -> GlslStd450.PackSnorm4x8;
      case PACK_UNORM_4X8 -> GlslStd450.PackUnorm4x8;
      case PACK_SNORM_2X16 -> GlslStd450.PackSnorm2x16;
      case PACK_UNORM_2X16 -> GlslStd450.PackUnorm2x16;
      case PACK_HALF_2X16 -> GlslStd450.PackHalf2x16;
      case PACK_DOUBLE_2X32 -> GlslStd450.PackDouble2x32;
      case UNPACK_SNORM_4X8 -> GlslStd450.UnpackSnorm4x8;
      case UNPACK_UNORM_4X8 -> GlslStd450.UnpackUnorm4x8;
      case UNPACK_SNORM_2X16 -> GlslStd450.UnpackSnorm2x16;
      case UNPACK_UNORM_2X16 -> GlslStd450.UnpackUnorm2x16;
      case UNPACK_HALF_2X16 -> GlslStd450.UnpackHalf2x16;
      case UNPACK_DOUBLE_2X32 -> GlslStd450.UnpackDouble2x32;
      default -> throw new IllegalStateException(operation + " is a core instruction");
    };
  }

  /** The subgroup instruction that combines values by an operation. */
  static Op group(Operation operation, Type.Scalar type) {
    boolean bool = type == Type.BOOL;
    return switch (operation) {
      case ADD -> type.isFloat() ? Op.GroupNonUniformFAdd : Op.GroupNonUniformIAdd;
      case MUL -> type.isFloat() ? Op.GroupNonUniformFMul : Op.GroupNonUniformIMul;
      case MIN ->
          pick(type, Op.GroupNonUniformSMin, Op.GroupNonUniformUMin, Op.GroupNonUniformFMin);
      case MAX ->
          pick(type, Op.GroupNonUniformSMax, Op.GroupNonUniformUMax, Op.GroupNonUniformFMax);
      case AND -> bool ? Op.GroupNonUniformLogicalAnd : Op.GroupNonUniformBitwiseAnd;
      case OR -> bool ? Op.GroupNonUniformLogicalOr : Op.GroupNonUniformBitwiseOr;
      case XOR -> bool ? Op.GroupNonUniformLogicalXor : Op.GroupNonUniformBitwiseXor;
      default -> throw new IllegalStateException(operation + " does not combine");
    };
  }

  static Op atomic(AtomicAccess.Action action, Type.Scalar type) {
    return switch (action) {
      case LOAD -> Op.AtomicLoad;
      case STORE -> Op.AtomicStore;
      case ADD -> type.isFloat() ? Op.AtomicFAddEXT : Op.AtomicIAdd;
      case SUB -> Op.AtomicISub;
      case MIN -> type.isSigned() ? Op.AtomicSMin : Op.AtomicUMin;
      case MAX -> type.isSigned() ? Op.AtomicSMax : Op.AtomicUMax;
      case MIN_UNSIGNED -> Op.AtomicUMin;
      case MAX_UNSIGNED -> Op.AtomicUMax;
      case AND -> Op.AtomicAnd;
      case OR -> Op.AtomicOr;
      case XOR -> Op.AtomicXor;
      case EXCHANGE -> Op.AtomicExchange;
      case COMPARE_EXCHANGE -> Op.AtomicCompareExchange;
    };
  }

  private static <T> T pick(Type.Scalar type, T signed, T unsigned, T real) {
    return type.isFloat() ? real : type.isSigned() ? signed : unsigned;
  }
}
