package dev.jspirv.ir.internal.table;

import static dev.jspirv.ir.internal.table.ByType.always;
import static dev.jspirv.ir.internal.table.ByType.bySign;
import static dev.jspirv.ir.internal.table.ByType.bySignOrFloat;
import static dev.jspirv.ir.internal.table.ByType.intOrBool;
import static dev.jspirv.ir.internal.table.ByType.intOrFloat;
import static dev.jspirv.ir.internal.table.Components.ANYTHING;
import static dev.jspirv.ir.internal.table.Components.BITS;
import static dev.jspirv.ir.internal.table.Components.FLOATS;
import static dev.jspirv.ir.internal.table.Components.NARROW_FLOATS;
import static dev.jspirv.ir.internal.table.Components.NUMBERS;
import static dev.jspirv.ir.internal.table.Components.SIGNED;
import static dev.jspirv.ir.internal.table.Components.WIDE;
import static dev.jspirv.ir.internal.table.Components.WORDS;
import static dev.jspirv.ir.internal.table.Effect.READS;
import static dev.jspirv.ir.internal.table.Effect.WRITES;
import static dev.jspirv.ir.internal.table.FoldingRule.Domain.QUOTIENTS;
import static dev.jspirv.ir.internal.table.FoldingRule.Domain.SHIFTS;
import static dev.jspirv.ir.internal.table.FoldingRule.Relation.EQUAL;
import static dev.jspirv.ir.internal.table.FoldingRule.Relation.GREATER;
import static dev.jspirv.ir.internal.table.FoldingRule.Relation.LESS;
import static dev.jspirv.ir.internal.table.FoldingRule.Relation.UNORDERED;
import static dev.jspirv.ir.internal.table.Identity.COMMUTES;
import static dev.jspirv.ir.internal.table.Identity.INVOLUTION;
import static dev.jspirv.ir.internal.table.Identity.ONES_ABSORB;
import static dev.jspirv.ir.internal.table.Identity.ONES_ARE_NEUTRAL;
import static dev.jspirv.ir.internal.table.Identity.ONE_IS_NEUTRAL;
import static dev.jspirv.ir.internal.table.Identity.ZERO_ABSORBS;
import static dev.jspirv.ir.internal.table.Identity.ZERO_IS_NEUTRAL;
import static dev.jspirv.ir.internal.table.MemoryTyping.ATOMIC_INTEGER;
import static dev.jspirv.ir.internal.table.MemoryTyping.ATOMIC_NUMBER;
import static dev.jspirv.ir.internal.table.Row.access;
import static dev.jspirv.ir.internal.table.Row.atomic;
import static dev.jspirv.ir.internal.table.Row.atomicUpdate;
import static dev.jspirv.ir.internal.table.Row.ballotCount;
import static dev.jspirv.ir.internal.table.Row.barrier;
import static dev.jspirv.ir.internal.table.Row.comparison;
import static dev.jspirv.ir.internal.table.Row.construct;
import static dev.jspirv.ir.internal.table.Row.declaration;
import static dev.jspirv.ir.internal.table.Row.derivative;
import static dev.jspirv.ir.internal.table.Row.jump;
import static dev.jspirv.ir.internal.table.Row.matrixProduct;
import static dev.jspirv.ir.internal.table.Row.packs;
import static dev.jspirv.ir.internal.table.Row.reduction;
import static dev.jspirv.ir.internal.table.Row.same;
import static dev.jspirv.ir.internal.table.Row.sample;
import static dev.jspirv.ir.internal.table.Row.stated;
import static dev.jspirv.ir.internal.table.Row.subgroup;
import static dev.jspirv.ir.internal.table.Row.test;
import static dev.jspirv.ir.internal.table.Row.typed;
import static dev.jspirv.ir.internal.table.Row.unpacks;
import static dev.jspirv.ir.internal.table.SubgroupTyping.ANY_TO_BOOL;
import static dev.jspirv.ir.internal.table.SubgroupTyping.ANY_TO_SAME;
import static dev.jspirv.ir.internal.table.SubgroupTyping.BALLOT_TO_BOOL;
import static dev.jspirv.ir.internal.table.SubgroupTyping.BALLOT_TO_U32;
import static dev.jspirv.ir.internal.table.SubgroupTyping.BOOL_TO_BALLOT;
import static dev.jspirv.ir.internal.table.SubgroupTyping.BOOL_TO_BOOL;
import static dev.jspirv.ir.internal.table.Trait.BY_COLUMN;
import static dev.jspirv.ir.internal.table.Trait.CONTRACTS;
import static dev.jspirv.ir.internal.table.Trait.ONLY_MOVES;
import static dev.jspirv.ir.internal.table.Trait.ROOT;
import static dev.jspirv.ir.internal.table.Trait.SPECIALIZES;
import static dev.jspirv.ir.internal.table.Trait.SPECULATABLE;
import static dev.jspirv.ir.internal.table.Uniformity.NEEDS_UNIFORM_CONTROL;
import static dev.jspirv.ir.internal.table.Uniformity.SKIPS_CODE;
import static dev.jspirv.ir.internal.table.Uniformity.TAINTS_MEMORY;
import static dev.jspirv.ir.internal.table.Uniformity.UNIFORM;

import dev.jspirv.ir.Atomic;
import dev.jspirv.ir.Derivative;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.type.Types;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.GroupOperation;
import dev.jspirv.spirv.grammar.ImageOperands;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.internal.rules.FeatureRules;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The table of operations: one row for each thing that a node can be or do. The builder, the
 * checks, the passes and lowering read their rules here, and none depends on the rows' order.
 *
 * <p>A constant of {@link Operation} has the row of the same name, and one of {@link Atomic} has
 * that name after {@code ATOMIC_}. {@link Row} has the columns and their defaults.
 */
@SuppressWarnings("ImmutableEnumChecker") // A row does not change once its constant has it.
public enum Operator {
  // Declarations.
  CONSTANT(declaration()),
  SPEC_CONSTANT(declaration()),
  /** What a variable holds before its first store. */
  UNDEFINED(declaration()),
  PARAMETER(declaration()),
  /** Becomes a load when its graph is structured. */
  BLOCK_PARAMETER(declaration()),
  GLOBAL(declaration().is(ROOT)),
  POINTER_PARAMETER(declaration().is(ROOT)),
  VARIABLE(declaration().is(ROOT)),

  // Arithmetic.
  ADD(
      same(2, NUMBERS)
          .op(intOrFloat(Op.IAdd, Op.FAdd))
          .reduces(intOrFloat(Op.GroupNonUniformIAdd, Op.GroupNonUniformFAdd))
          .folds(IntegerFold.SUM)
          .foldsFloats(FloatFold.SUM)
          .laws(COMMUTES, ZERO_IS_NEUTRAL)
          .is(BY_COLUMN, SPECULATABLE, CONTRACTS, SPECIALIZES)),
  SUB(
      same(2, NUMBERS)
          .op(intOrFloat(Op.ISub, Op.FSub))
          .folds(IntegerFold.DIFFERENCE)
          .foldsFloats(FloatFold.DIFFERENCE)
          .laws(ZERO_IS_NEUTRAL)
          .is(BY_COLUMN, SPECULATABLE, CONTRACTS, SPECIALIZES)),
  MUL(
      same(2, NUMBERS)
          .op(intOrFloat(Op.IMul, Op.FMul))
          .reduces(intOrFloat(Op.GroupNonUniformIMul, Op.GroupNonUniformFMul))
          .folds(IntegerFold.PRODUCT)
          .foldsFloats(FloatFold.PRODUCT)
          .laws(COMMUTES, ONE_IS_NEUTRAL, ZERO_ABSORBS)
          .is(SPECULATABLE, CONTRACTS, SPECIALIZES)),
  DIV(
      same(2, NUMBERS)
          .op(bySignOrFloat(Op.SDiv, Op.UDiv, Op.FDiv))
          .folds(QUOTIENTS, IntegerFold.QUOTIENT)
          .foldsFloats(FloatFold.QUOTIENT)
          .laws(ONE_IS_NEUTRAL)
          .is(CONTRACTS, SPECIALIZES)),
  REM(
      same(2, NUMBERS)
          .op(bySignOrFloat(Op.SRem, Op.UMod, Op.FRem))
          .folds(QUOTIENTS, IntegerFold.REMAINDER)
          .is(CONTRACTS)),
  MOD(
      same(2, NUMBERS)
          .op(bySignOrFloat(Op.SMod, Op.UMod, Op.FMod))
          .folds(QUOTIENTS, IntegerFold.MODULUS)
          .is(CONTRACTS)),
  NEG(
      same(1, NUMBERS)
          .op(intOrFloat(Op.SNegate, Op.FNegate))
          .folds(IntegerFold.NEGATION)
          .foldsFloats(FloatFold.NEGATION)
          .is(BY_COLUMN, SPECULATABLE, CONTRACTS)),
  MUL_HIGH(same(2, WIDE)),
  ABS(
      same(1, SIGNED)
          .glsl(intOrFloat(GlslStd450.SAbs, GlslStd450.FAbs))
          .folds(IntegerFold.MAGNITUDE)
          .foldsFloats(FloatFold.MAGNITUDE)),
  SIGN(
      same(1, SIGNED).glsl(intOrFloat(GlslStd450.SSign, GlslStd450.FSign)).folds(IntegerFold.SIGN)),
  MIN(
      same(2, NUMBERS)
          .glsl(bySignOrFloat(GlslStd450.SMin, GlslStd450.UMin, GlslStd450.FMin))
          .reduces(
              bySignOrFloat(Op.GroupNonUniformSMin, Op.GroupNonUniformUMin, Op.GroupNonUniformFMin))
          .folds(IntegerFold.SMALLER)),
  MAX(
      same(2, NUMBERS)
          .glsl(bySignOrFloat(GlslStd450.SMax, GlslStd450.UMax, GlslStd450.FMax))
          .reduces(
              bySignOrFloat(Op.GroupNonUniformSMax, Op.GroupNonUniformUMax, Op.GroupNonUniformFMax))
          .folds(IntegerFold.LARGER)),
  CLAMP(
      same(3, NUMBERS)
          .glsl(bySignOrFloat(GlslStd450.SClamp, GlslStd450.UClamp, GlslStd450.FClamp))),

  // Bits.
  AND(
      same(2, BITS)
          .op(intOrBool(Op.BitwiseAnd, Op.LogicalAnd))
          .reduces(intOrBool(Op.GroupNonUniformBitwiseAnd, Op.GroupNonUniformLogicalAnd))
          .folds(IntegerFold.AND)
          .laws(COMMUTES, ONES_ARE_NEUTRAL, ZERO_ABSORBS)
          .is(SPECULATABLE)),
  OR(
      same(2, BITS)
          .op(intOrBool(Op.BitwiseOr, Op.LogicalOr))
          .reduces(intOrBool(Op.GroupNonUniformBitwiseOr, Op.GroupNonUniformLogicalOr))
          .folds(IntegerFold.OR)
          .laws(COMMUTES, ZERO_IS_NEUTRAL, ONES_ABSORB)
          .is(SPECULATABLE)),
  XOR(
      same(2, BITS)
          .op(intOrBool(Op.BitwiseXor, Op.LogicalNotEqual))
          .reduces(intOrBool(Op.GroupNonUniformBitwiseXor, Op.GroupNonUniformLogicalXor))
          .folds(IntegerFold.XOR)
          .laws(COMMUTES, ZERO_IS_NEUTRAL)
          .is(SPECULATABLE)),
  NOT(
      same(1, BITS)
          .op(intOrBool(Op.Not, Op.LogicalNot))
          .folds(IntegerFold.COMPLEMENT)
          .laws(INVOLUTION)
          .is(SPECULATABLE)),
  SHL(
      typed(2, ValueTyping.Rule.SHIFT)
          .op(Op.ShiftLeftLogical)
          .folds(SHIFTS, IntegerFold.LEFT_SHIFT)
          .laws(ZERO_IS_NEUTRAL)
          .is(SPECIALIZES)),
  SHR(
      typed(2, ValueTyping.Rule.SHIFT)
          .op(bySign(Op.ShiftRightArithmetic, Op.ShiftRightLogical))
          .folds(SHIFTS, IntegerFold.RIGHT_SHIFT)
          .laws(ZERO_IS_NEUTRAL)
          .is(SPECIALIZES)),
  SHR_LOGICAL(
      typed(2, ValueTyping.Rule.SHIFT)
          .op(Op.ShiftRightLogical)
          .folds(SHIFTS, IntegerFold.LOGICAL_RIGHT_SHIFT)
          .laws(ZERO_IS_NEUTRAL)),
  BIT_COUNT(same(1, WORDS).op(Op.BitCount).folds(IntegerFold.BIT_COUNT)),
  BIT_REVERSE(same(1, WORDS).op(Op.BitReverse)),
  FIND_LSB(same(1, WORDS).glsl(GlslStd450.FindILsb)),
  FIND_MSB(same(1, WORDS).glsl(bySign(GlslStd450.FindSMsb, GlslStd450.FindUMsb))),
  BIT_EXTRACT(
      typed(3, ValueTyping.Rule.BIT_FIELD)
          .widens(0)
          .op(bySign(Op.BitFieldSExtract, Op.BitFieldUExtract))),
  BIT_INSERT(typed(4, ValueTyping.Rule.BIT_FIELD).widens(2).op(Op.BitFieldInsert)),

  // Comparisons and choices.
  EQ(comparison(ANYTHING, EQUAL).op(intOrFloat(Op.IEqual, Op.FOrdEqual).orBool(Op.LogicalEqual))),
  NE(
      comparison(ANYTHING, LESS, GREATER, UNORDERED)
          .op(intOrFloat(Op.INotEqual, Op.FUnordNotEqual).orBool(Op.LogicalNotEqual))),
  LT(comparison(NUMBERS, LESS).op(bySignOrFloat(Op.SLessThan, Op.ULessThan, Op.FOrdLessThan))),
  LE(
      comparison(NUMBERS, LESS, EQUAL)
          .op(bySignOrFloat(Op.SLessThanEqual, Op.ULessThanEqual, Op.FOrdLessThanEqual))),
  GT(
      comparison(NUMBERS, GREATER)
          .op(bySignOrFloat(Op.SGreaterThan, Op.UGreaterThan, Op.FOrdGreaterThan))),
  GE(
      comparison(NUMBERS, GREATER, EQUAL)
          .op(bySignOrFloat(Op.SGreaterThanEqual, Op.UGreaterThanEqual, Op.FOrdGreaterThanEqual))),
  EQ_UNORDERED(comparison(FLOATS, EQUAL, UNORDERED).op(Op.FUnordEqual)),
  NE_ORDERED(comparison(FLOATS, LESS, GREATER).op(Op.FOrdNotEqual)),
  LT_UNORDERED(comparison(FLOATS, LESS, UNORDERED).op(Op.FUnordLessThan)),
  LE_UNORDERED(comparison(FLOATS, LESS, EQUAL, UNORDERED).op(Op.FUnordLessThanEqual)),
  GT_UNORDERED(comparison(FLOATS, GREATER, UNORDERED).op(Op.FUnordGreaterThan)),
  GE_UNORDERED(comparison(FLOATS, GREATER, EQUAL, UNORDERED).op(Op.FUnordGreaterThanEqual)),
  IS_NAN(test(1, FLOATS).op(Op.IsNan).trueIf(Double::isNaN).is(SPECULATABLE)),
  IS_INF(test(1, FLOATS).op(Op.IsInf).trueIf(Double::isInfinite)),
  SELECT(typed(3, ValueTyping.Rule.CHOICE).op(Op.Select).is(SPECULATABLE)),
  ANY(typed(1, ValueTyping.Rule.VOTE).op(Op.Any)),
  ALL(typed(1, ValueTyping.Rule.VOTE).op(Op.All)),

  // Functions of floats.
  NMIN(same(2, FLOATS).glsl(GlslStd450.NMin)),
  NMAX(same(2, FLOATS).glsl(GlslStd450.NMax)),
  NCLAMP(same(3, FLOATS).glsl(GlslStd450.NClamp)),
  ROUND(same(1, FLOATS).glsl(GlslStd450.Round)),
  ROUND_EVEN(same(1, FLOATS).glsl(GlslStd450.RoundEven)),
  TRUNC(same(1, FLOATS).glsl(GlslStd450.Trunc)),
  FLOOR(same(1, FLOATS).glsl(GlslStd450.Floor).foldsFloats(FloatFold.FLOOR)),
  CEIL(same(1, FLOATS).glsl(GlslStd450.Ceil).foldsFloats(FloatFold.CEILING)),
  FRACT(same(1, FLOATS).glsl(GlslStd450.Fract)),
  SQRT(same(1, FLOATS).glsl(GlslStd450.Sqrt)),
  INVERSE_SQRT(same(1, FLOATS).glsl(GlslStd450.InverseSqrt)),
  FMA(same(3, FLOATS).glsl(GlslStd450.Fma).is(CONTRACTS)),
  MIX(same(3, FLOATS).glsl(GlslStd450.FMix)),
  STEP(same(2, FLOATS).glsl(GlslStd450.Step)),
  SMOOTH_STEP(same(3, FLOATS).glsl(GlslStd450.SmoothStep)),
  MODF(typed(1, ValueTyping.Rule.WHOLE_AND_FRACTION).glsl(GlslStd450.ModfStruct)),
  FREXP(typed(1, ValueTyping.Rule.SIGNIFICAND_AND_EXPONENT).glsl(GlslStd450.FrexpStruct)),
  LDEXP(typed(2, ValueTyping.Rule.SCALING).glsl(GlslStd450.Ldexp)),
  RADIANS(same(1, NARROW_FLOATS).glsl(GlslStd450.Radians)),
  DEGREES(same(1, NARROW_FLOATS).glsl(GlslStd450.Degrees)),
  SIN(same(1, NARROW_FLOATS).glsl(GlslStd450.Sin)),
  COS(same(1, NARROW_FLOATS).glsl(GlslStd450.Cos)),
  TAN(same(1, NARROW_FLOATS).glsl(GlslStd450.Tan)),
  ASIN(same(1, NARROW_FLOATS).glsl(GlslStd450.Asin)),
  ACOS(same(1, NARROW_FLOATS).glsl(GlslStd450.Acos)),
  ATAN(same(1, NARROW_FLOATS).glsl(GlslStd450.Atan)),
  SINH(same(1, NARROW_FLOATS).glsl(GlslStd450.Sinh)),
  COSH(same(1, NARROW_FLOATS).glsl(GlslStd450.Cosh)),
  TANH(same(1, NARROW_FLOATS).glsl(GlslStd450.Tanh)),
  ASINH(same(1, NARROW_FLOATS).glsl(GlslStd450.Asinh)),
  ACOSH(same(1, NARROW_FLOATS).glsl(GlslStd450.Acosh)),
  ATANH(same(1, NARROW_FLOATS).glsl(GlslStd450.Atanh)),
  ATAN2(same(2, NARROW_FLOATS).glsl(GlslStd450.Atan2)),
  POW(same(2, NARROW_FLOATS).glsl(GlslStd450.Pow)),
  EXP(same(1, NARROW_FLOATS).glsl(GlslStd450.Exp)),
  LOG(same(1, NARROW_FLOATS).glsl(GlslStd450.Log)),
  EXP2(same(1, NARROW_FLOATS).glsl(GlslStd450.Exp2)),
  LOG2(same(1, NARROW_FLOATS).glsl(GlslStd450.Log2)),

  // Linear algebra.
  DOT(typed(2, ValueTyping.Rule.INNER_PRODUCT).widens(0).op(Op.Dot).is(CONTRACTS)),
  DOT_4X8_SIGNED(Row.packedDot(Op.SDot, Type.I32)),
  DOT_4X8_UNSIGNED(Row.packedDot(Op.UDot, Type.U32)),
  DOT_4X8_MIXED(Row.packedDot(Op.SUDot, Type.I32)),
  LENGTH(typed(1, ValueTyping.Rule.NORM).glsl(GlslStd450.Length)),
  DISTANCE(typed(2, ValueTyping.Rule.NORM).widens(0).glsl(GlslStd450.Distance)),
  CROSS(typed(2, ValueTyping.Rule.CROSS_PRODUCT).widens(0).glsl(GlslStd450.Cross)),
  NORMALIZE(same(1, FLOATS).glsl(GlslStd450.Normalize)),
  FACE_FORWARD(same(3, FLOATS).widens(0).glsl(GlslStd450.FaceForward)),
  REFLECT(same(2, FLOATS).widens(0).glsl(GlslStd450.Reflect)),
  REFRACT(typed(3, ValueTyping.Rule.REFRACTION).widens(0).glsl(GlslStd450.Refract)),
  MATRIX_TIMES_SCALAR(matrixProduct(Op.MatrixTimesScalar)),
  MATRIX_TIMES_VECTOR(matrixProduct(Op.MatrixTimesVector)),
  MATRIX_TIMES_MATRIX(matrixProduct(Op.MatrixTimesMatrix)),
  VECTOR_TIMES_MATRIX(matrixProduct(Op.VectorTimesMatrix)),
  OUTER_PRODUCT(
      typed(2, ValueTyping.Rule.TENSOR_PRODUCT).widens(0).op(Op.OuterProduct).is(CONTRACTS)),
  TRANSPOSE(typed(1, ValueTyping.Rule.TRANSPOSED).op(Op.Transpose)),
  DETERMINANT(typed(1, ValueTyping.Rule.SQUARE_TO_SCALAR).glsl(GlslStd450.Determinant)),
  INVERSE(typed(1, ValueTyping.Rule.SQUARE_TO_SQUARE).glsl(GlslStd450.MatrixInverse)),

  // Packing.
  PACK_SNORM_4X8(packs(4, Type.F32, Type.U32).glsl(GlslStd450.PackSnorm4x8)),
  PACK_UNORM_4X8(packs(4, Type.F32, Type.U32).glsl(GlslStd450.PackUnorm4x8)),
  PACK_SNORM_2X16(packs(2, Type.F32, Type.U32).glsl(GlslStd450.PackSnorm2x16)),
  PACK_UNORM_2X16(packs(2, Type.F32, Type.U32).glsl(GlslStd450.PackUnorm2x16)),
  PACK_HALF_2X16(packs(2, Type.F32, Type.U32).glsl(GlslStd450.PackHalf2x16)),
  PACK_DOUBLE_2X32(packs(2, Type.U32, Type.F64).glsl(GlslStd450.PackDouble2x32)),
  UNPACK_SNORM_4X8(unpacks(Type.U32, 4, Type.F32).glsl(GlslStd450.UnpackSnorm4x8)),
  UNPACK_UNORM_4X8(unpacks(Type.U32, 4, Type.F32).glsl(GlslStd450.UnpackUnorm4x8)),
  UNPACK_SNORM_2X16(unpacks(Type.U32, 2, Type.F32).glsl(GlslStd450.UnpackSnorm2x16)),
  UNPACK_UNORM_2X16(unpacks(Type.U32, 2, Type.F32).glsl(GlslStd450.UnpackUnorm2x16)),
  UNPACK_HALF_2X16(unpacks(Type.U32, 2, Type.F32).glsl(GlslStd450.UnpackHalf2x16)),
  UNPACK_DOUBLE_2X32(unpacks(Type.F64, 2, Type.U32).glsl(GlslStd450.UnpackDouble2x32)),

  // Conversions and composites.
  /** Between numbers, but never between integers of one width. */
  CONVERT(stated().is(ONLY_MOVES)),
  BITCAST(stated().op(Op.Bitcast).is(SPECULATABLE)),
  CONSTRUCT(stated().op(Op.CompositeConstruct)),
  /** Of a composite and an index. */
  EXTRACT(stated()),
  /** Of a composite, an index and a part. */
  INSERT(stated()),
  SWIZZLE(stated()),
  DEBUG_VALUE(stated().does(Effect.OBSERVED).uniformity(UNIFORM).is(ONLY_MOVES)),
  ASSUME_UNIFORM(stated().uniformity(UNIFORM).is(ONLY_MOVES)),
  WORKGROUP_SIZE(stated().onlyIn(Stage.WITH_WORKGROUPS)),

  // Memory.
  LOAD(access(0, MemoryTyping.LOADED, READS).is(ONLY_MOVES)),
  STORE(access(1, MemoryTyping.STORED, WRITES).uniformity(TAINTS_MEMORY).is(ONLY_MOVES)),
  ARRAY_LENGTH(access(0, MemoryTyping.COUNTED).uniformity(UNIFORM).is(SPECULATABLE)),

  ADDRESS_OF(access(0, MemoryTyping.LOCATED).labelled("address")),

  // Atomics.
  ATOMIC_LOAD(atomic(0, ATOMIC_NUMBER, always(Op.AtomicLoad), READS)),
  ATOMIC_STORE(atomic(1, ATOMIC_NUMBER, always(Op.AtomicStore), WRITES)),
  ATOMIC_ADD(
      atomicUpdate(ATOMIC_NUMBER, intOrFloat(Op.AtomicIAdd, Op.AtomicFAddEXT))
          .needs(new Need.OfAtomic(FeatureRules.AtomicGroup.FLOAT_ADD))),
  ATOMIC_SUB(atomicUpdate(ATOMIC_INTEGER, always(Op.AtomicISub))),
  ATOMIC_MIN(Row.atomicExtreme(Op.AtomicSMin, Op.AtomicUMin, Op.AtomicFMinEXT)),
  ATOMIC_MAX(Row.atomicExtreme(Op.AtomicSMax, Op.AtomicUMax, Op.AtomicFMaxEXT)),
  ATOMIC_MINIMUM(Row.atomicLoop(Op.AtomicFMinEXT)),
  ATOMIC_MAXIMUM(Row.atomicLoop(Op.AtomicFMaxEXT)),
  ATOMIC_MIN_UNSIGNED(atomicUpdate(ATOMIC_INTEGER, always(Op.AtomicUMin))),
  ATOMIC_MAX_UNSIGNED(atomicUpdate(ATOMIC_INTEGER, always(Op.AtomicUMax))),
  ATOMIC_AND(atomicUpdate(ATOMIC_INTEGER, always(Op.AtomicAnd))),
  ATOMIC_OR(atomicUpdate(ATOMIC_INTEGER, always(Op.AtomicOr))),
  ATOMIC_XOR(atomicUpdate(ATOMIC_INTEGER, always(Op.AtomicXor))),
  ATOMIC_EXCHANGE(atomicUpdate(ATOMIC_NUMBER, always(Op.AtomicExchange))),
  /** Of the expected value and its replacement. */
  ATOMIC_COMPARE_EXCHANGE(
      atomic(2, ATOMIC_NUMBER, always(Op.AtomicCompareExchange), READS, WRITES)
          .needs(new Need.OfAtomicOnBits())),

  // Images.
  IMAGE_READ(access(1, ImageTyping.TEXEL_READ, READS).image(Op.ImageRead, null)),
  IMAGE_WRITE(
      access(2, ImageTyping.TEXEL_WRITTEN, WRITES).image(Op.ImageWrite, null).uniformity(UNIFORM)),
  IMAGE_SIZE(access(0, ImageTyping.EXTENT).uniformity(UNIFORM).needs(Capability.ImageQuery)),
  IMAGE_LEVEL_SIZE(
      access(1, ImageTyping.LEVEL_EXTENT)
          .image(Op.ImageQuerySizeLod, null)
          .needs(Capability.ImageQuery)),
  IMAGE_LEVELS(
      access(0, ImageTyping.LEVELS).image(Op.ImageQueryLevels, null).needs(Capability.ImageQuery)),
  IMAGE_FETCH(access(2, ImageTyping.TEXEL_FETCHED, READS).image(Op.ImageFetch, ImageOperands.Lod)),

  // Sampling: of a sampler, coordinates, a reference if it compares, and what decides the level.
  SAMPLE_IMPLICIT(
      sample(2, SampleTyping.COLOR, Op.ImageSampleImplicitLod, null).labelled("sample").usesQuad()),
  SAMPLE_BIASED(
      sample(3, SampleTyping.COLOR, Op.ImageSampleImplicitLod, ImageOperands.Bias).usesQuad()),
  SAMPLE_LEVEL(
      sample(3, SampleTyping.COLOR, Op.ImageSampleExplicitLod, ImageOperands.Lod)
          .labelled("image_sample")),
  SAMPLE_GRADIENTS(
      sample(4, SampleTyping.BY_GRADIENTS, Op.ImageSampleExplicitLod, ImageOperands.Grad)),
  COMPARE_IMPLICIT(
      sample(3, SampleTyping.COMPARISON, Op.ImageSampleDrefImplicitLod, null)
          .labelled("compare")
          .usesQuad()),
  COMPARE_LEVEL(
      sample(4, SampleTyping.COMPARISON, Op.ImageSampleDrefExplicitLod, ImageOperands.Lod)),

  // Derivatives.
  DERIVATIVE_X(derivative(Op.DPdx)),
  DERIVATIVE_Y(derivative(Op.DPdy)),
  DERIVATIVE_WIDTH(derivative(Op.Fwidth)),
  DERIVATIVE_X_FINE(derivative(Op.DPdxFine)),
  DERIVATIVE_Y_FINE(derivative(Op.DPdyFine)),
  DERIVATIVE_WIDTH_FINE(derivative(Op.FwidthFine)),
  DERIVATIVE_X_COARSE(derivative(Op.DPdxCoarse)),
  DERIVATIVE_Y_COARSE(derivative(Op.DPdyCoarse)),
  DERIVATIVE_WIDTH_COARSE(derivative(Op.FwidthCoarse)),

  // Subgroups.
  SUBGROUP_ELECT(subgroup(0, BOOL_TO_BOOL, Op.GroupNonUniformElect)),
  SUBGROUP_ALL(subgroup(1, BOOL_TO_BOOL, Op.GroupNonUniformAll)),
  SUBGROUP_ANY(subgroup(1, BOOL_TO_BOOL, Op.GroupNonUniformAny)),
  SUBGROUP_ALL_EQUAL(subgroup(1, ANY_TO_BOOL, Op.GroupNonUniformAllEqual)),
  SUBGROUP_BALLOT(subgroup(1, BOOL_TO_BALLOT, Op.GroupNonUniformBallot)),
  SUBGROUP_BALLOT_COUNT(ballotCount(GroupOperation.Reduce)),
  SUBGROUP_BALLOT_INCLUSIVE_COUNT(ballotCount(GroupOperation.InclusiveScan)),
  SUBGROUP_BALLOT_EXCLUSIVE_COUNT(ballotCount(GroupOperation.ExclusiveScan)),
  SUBGROUP_BALLOT_LSB(subgroup(1, BALLOT_TO_U32, Op.GroupNonUniformBallotFindLSB)),
  SUBGROUP_BALLOT_MSB(subgroup(1, BALLOT_TO_U32, Op.GroupNonUniformBallotFindMSB)),
  SUBGROUP_BALLOT_BIT(subgroup(2, BALLOT_TO_BOOL, Op.GroupNonUniformBallotBitExtract)),
  SUBGROUP_BROADCAST(subgroup(2, ANY_TO_SAME, Op.GroupNonUniformBroadcast)),
  SUBGROUP_BROADCAST_FIRST(subgroup(1, ANY_TO_SAME, Op.GroupNonUniformBroadcastFirst)),
  SUBGROUP_SHUFFLE(subgroup(2, ANY_TO_SAME, Op.GroupNonUniformShuffle)),
  SUBGROUP_SHUFFLE_XOR(subgroup(2, ANY_TO_SAME, Op.GroupNonUniformShuffleXor)),
  SUBGROUP_SHUFFLE_UP(subgroup(2, ANY_TO_SAME, Op.GroupNonUniformShuffleUp)),
  SUBGROUP_SHUFFLE_DOWN(subgroup(2, ANY_TO_SAME, Op.GroupNonUniformShuffleDown)),
  SUBGROUP_REDUCE(reduction(GroupOperation.Reduce)),
  SUBGROUP_INCLUSIVE_SCAN(reduction(GroupOperation.InclusiveScan)),
  SUBGROUP_EXCLUSIVE_SCAN(reduction(GroupOperation.ExclusiveScan)),

  SUBGROUP_CLUSTERED_REDUCE(Row.clusteredReduction()),
  SUBGROUP_QUAD_BROADCAST(subgroup(2, ANY_TO_SAME, Op.GroupNonUniformQuadBroadcast)),
  SUBGROUP_QUAD_SWAP(subgroup(2, ANY_TO_SAME, Op.GroupNonUniformQuadSwap)),

  // Cooperative matrices.
  /** Of a stride. */
  MATRIX_LOAD(Row.cooperativeAccess(1, READS)),
  /** Of a stride and a matrix. */
  MATRIX_STORE(Row.cooperativeAccess(2, WRITES)),
  MATRIX_PRODUCT(Row.cooperative()),
  MATRIX_SATURATING_PRODUCT(Row.cooperative()),
  MATRIX_FILLED(stated().op(Op.CompositeConstruct)),
  /** Of any matrix of the type. */
  MATRIX_LENGTH(Row.onElements().uniformity(UNIFORM)),
  /** Of a matrix and an index. */
  MATRIX_ELEMENT(Row.onElements().uniformity(Uniformity.PER_INVOCATION)),
  /** Of a matrix, an index and an element. */
  MATRIX_WITH_ELEMENT(Row.onElements()),

  // Barriers.
  WAIT_FOR_WORKGROUP(barrier(NEEDS_UNIFORM_CONTROL).onlyIn(Stage.WITH_WORKGROUPS)),
  WAIT_FOR_SUBGROUP(barrier(UNIFORM).onlyIn(Stage.WITH_WORKGROUPS)),
  MEMORY_BARRIER(barrier(UNIFORM)),

  // The escape hatch: one row for each way in which the passes may treat an instruction.
  RAW_PURE(stated().uniformity(Uniformity.DECLARED)),
  RAW_READ(stated().does(READS).uniformity(Uniformity.DECLARED)),
  RAW_EFFECT(stated().does(READS, WRITES, Effect.OBSERVED).uniformity(Uniformity.DECLARED)),
  RAW_END(jump(SKIPS_CODE).labelled("end")),

  // Control.
  CALL(stated().does(Effect.CALLS).uniformity(Uniformity.FOLLOWS_CALLEE)),
  /** Has two regions. */
  IF(construct()),
  /** Has a region for each arm, then the default region. */
  SWITCH(construct()),
  /** Has the body and the continuing region. */
  LOOP(construct().does(Effect.REPEATS)),
  BLOCK(construct()),
  EXIT(jump(SKIPS_CODE)),
  RETURN(jump(SKIPS_CODE)),
  DISCARD(jump(SKIPS_CODE).onlyIn(Stage.OF_FRAGMENTS)),
  UNREACHABLE(jump(UNIFORM));

  private static final Map<Operation, Operator> OPERATIONS = byName(Operation.class, "");
  private static final Map<Atomic, Operator> UPDATES = byName(Atomic.class, "ATOMIC_");

  private final Row row;
  private final String label;
  private final boolean removable;

  // The row's sets as masks, since every walk asks about them for every node.
  private final int effects;
  private final int traits;
  private final boolean isRoot;
  private final boolean takesPath;
  private final boolean isTerminator;
  private final boolean isControl;

  Operator(Row row) {
    this.row = row;
    effects = mask(row.effects);
    traits = mask(row.traits);
    isRoot = is(ROOT);
    takesPath = is(Trait.TAKES_PATH);
    isTerminator = has(Effect.JUMPS);
    isControl = isTerminator || has(Effect.NESTS);
    String name = name().toLowerCase(Locale.ROOT);
    boolean hasFamily = has(Effect.ATOMIC) || has(Effect.CONVERGENT);
    int family = name.indexOf('_');
    if (hasFamily) name = String.join(" ", name.substring(0, family), name.substring(family + 1));
    label = row.label == null ? name : row.label;
    removable = EnumSet.of(READS, Effect.CONVERGENT, Effect.NESTS).containsAll(row.effects);
  }

  private static int mask(Set<? extends Enum<?>> members) {
    int mask = 0;
    for (Enum<?> member : members) mask |= bit(member);
    return mask;
  }

  @SuppressWarnings("EnumOrdinal") // Any distinct numbers would do.
  private static int bit(Enum<?> member) {
    return 1 << member.ordinal();
  }

  private static <E extends Enum<E>> Map<E, Operator> byName(Class<E> type, String prefix) {
    Map<E, Operator> operators = new EnumMap<>(type);
    for (E constant : type.getEnumConstants()) {
      operators.put(constant, valueOf(prefix.concat(constant.name())));
    }
    return operators;
  }

  public static Operator of(Operation operation) {
    return Objects.requireNonNull(OPERATIONS.get(operation), "operation");
  }

  public static Operator of(Atomic update) {
    return Objects.requireNonNull(UPDATES.get(update), "update");
  }

  public static Operator of(Derivative derivative) {
    return valueOf("DERIVATIVE_".concat(derivative.name()));
  }

  /** The names of some rows for a message, such as "ADD, SUB or MUL". */
  public static String list(Predicate<Operator> wanted) {
    List<String> names = Stream.of(values()).filter(wanted).map(Operator::name).toList();
    return String.join(", ", names.subList(0, names.size() - 1)) + " or " + names.getLast();
  }

  /** The name in dumps and messages. */
  public String label() {
    return label;
  }

  /** How many operands a typed operation has, after its path if it takes one. */
  public int arity() {
    return row.arity;
  }

  /** Among how many leading operands a scalar is widened to match a vector. */
  public int widened() {
    return row.widened;
  }

  /** The type of the result, or null if there is none. Refuses operands that do not fit. */
  public @Nullable Type result(OperandTypes operands) {
    // The two commonest rules get call sites of their own, which the JIT compiler can inline.
    if (row.typing instanceof ValueTyping.Same same) return same.result(operands);
    if (row.typing instanceof MemoryTyping memory) return memory.result(operands);
    return Objects.requireNonNull(row.typing, label).result(operands);
  }

  public Encoding encoding() {
    return row.encoding;
  }

  /** The instruction that combines a subgroup's values by this operation. */
  public Op subgroupOpcode(Type.Scalar component) {
    return Objects.requireNonNull(row.reduction, label).pick(component);
  }

  /** Refuses a subgroup reduction or scan of these operands by this operation. */
  public void requireCombines(OperandTypes operands) {
    if (row.reduction == null || !(row.typing instanceof ValueTyping.Same same)) {
      throw operands.expected(operands.label(), list(each -> each.row.reduction != null), name());
    }
    if (!same.components().contains(Types.component(operands.type(0)))) {
      throw operands.expected(same.components(), 0);
    }
  }

  public Uniformity uniformity() {
    return row.uniformity;
  }

  public Set<Stage> stages() {
    return row.stages;
  }

  public @Nullable Need need() {
    return row.need;
  }

  public @Nullable FoldingRule folding() {
    return row.folding;
  }

  public boolean has(Effect effect) {
    return (effects & bit(effect)) != 0;
  }

  public boolean has(Identity identity) {
    return row.identities.contains(identity);
  }

  public boolean is(Trait trait) {
    return (traits & bit(trait)) != 0;
  }

  /** Whether the result depends on the arguments alone. */
  public boolean isPure() {
    return effects == 0;
  }

  /** Whether a node can be dropped if nothing needs its result or what is inside it. */
  public boolean isRemovable() {
    return removable;
  }

  public boolean isRoot() {
    return isRoot;
  }

  public boolean takesPath() {
    return takesPath;
  }

  public boolean isTerminator() {
    return isTerminator;
  }

  public boolean isControl() {
    return isControl;
  }

  /** Whether it ends the invocation for the function's callers too, as a discard does. */
  public boolean endsInvocation() {
    return row.uniformity == SKIPS_CODE && this != EXIT && this != RETURN;
  }
}
