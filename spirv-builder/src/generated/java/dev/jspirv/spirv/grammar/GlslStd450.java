// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The extended instructions of {@code GLSL.std.450}. */
public enum GlslStd450 implements ExtInstruction {
  /** {@code Round IdRef}. */
  Round(1),
  /** {@code RoundEven IdRef}. */
  RoundEven(2),
  /** {@code Trunc IdRef}. */
  Trunc(3),
  /** {@code FAbs IdRef}. */
  FAbs(4),
  /** {@code SAbs IdRef}. */
  SAbs(5),
  /** {@code FSign IdRef}. */
  FSign(6),
  /** {@code SSign IdRef}. */
  SSign(7),
  /** {@code Floor IdRef}. */
  Floor(8),
  /** {@code Ceil IdRef}. */
  Ceil(9),
  /** {@code Fract IdRef}. */
  Fract(10),
  /** {@code Radians IdRef}. */
  Radians(11),
  /** {@code Degrees IdRef}. */
  Degrees(12),
  /** {@code Sin IdRef}. */
  Sin(13),
  /** {@code Cos IdRef}. */
  Cos(14),
  /** {@code Tan IdRef}. */
  Tan(15),
  /** {@code Asin IdRef}. */
  Asin(16),
  /** {@code Acos IdRef}. */
  Acos(17),
  /** {@code Atan IdRef}. */
  Atan(18),
  /** {@code Sinh IdRef}. */
  Sinh(19),
  /** {@code Cosh IdRef}. */
  Cosh(20),
  /** {@code Tanh IdRef}. */
  Tanh(21),
  /** {@code Asinh IdRef}. */
  Asinh(22),
  /** {@code Acosh IdRef}. */
  Acosh(23),
  /** {@code Atanh IdRef}. */
  Atanh(24),
  /** {@code Atan2 IdRef IdRef}. */
  Atan2(25),
  /** {@code Pow IdRef IdRef}. */
  Pow(26),
  /** {@code Exp IdRef}. */
  Exp(27),
  /** {@code Log IdRef}. */
  Log(28),
  /** {@code Exp2 IdRef}. */
  Exp2(29),
  /** {@code Log2 IdRef}. */
  Log2(30),
  /** {@code Sqrt IdRef}. */
  Sqrt(31),
  /** {@code InverseSqrt IdRef}. */
  InverseSqrt(32),
  /** {@code Determinant IdRef}. */
  Determinant(33),
  /** {@code MatrixInverse IdRef}. */
  MatrixInverse(34),
  /** {@code Modf IdRef IdRef}. */
  Modf(35),
  /** {@code ModfStruct IdRef}. */
  ModfStruct(36),
  /** {@code FMin IdRef IdRef}. */
  FMin(37),
  /** {@code UMin IdRef IdRef}. */
  UMin(38),
  /** {@code SMin IdRef IdRef}. */
  SMin(39),
  /** {@code FMax IdRef IdRef}. */
  FMax(40),
  /** {@code UMax IdRef IdRef}. */
  UMax(41),
  /** {@code SMax IdRef IdRef}. */
  SMax(42),
  /** {@code FClamp IdRef IdRef IdRef}. */
  FClamp(43),
  /** {@code UClamp IdRef IdRef IdRef}. */
  UClamp(44),
  /** {@code SClamp IdRef IdRef IdRef}. */
  SClamp(45),
  /** {@code FMix IdRef IdRef IdRef}. */
  FMix(46),
  /** {@code IMix IdRef IdRef IdRef}. */
  IMix(47),
  /** {@code Step IdRef IdRef}. */
  Step(48),
  /** {@code SmoothStep IdRef IdRef IdRef}. */
  SmoothStep(49),
  /** {@code Fma IdRef IdRef IdRef}. */
  Fma(50),
  /** {@code Frexp IdRef IdRef}. */
  Frexp(51),
  /** {@code FrexpStruct IdRef}. */
  FrexpStruct(52),
  /** {@code Ldexp IdRef IdRef}. */
  Ldexp(53),
  /** {@code PackSnorm4x8 IdRef}. */
  PackSnorm4x8(54),
  /** {@code PackUnorm4x8 IdRef}. */
  PackUnorm4x8(55),
  /** {@code PackSnorm2x16 IdRef}. */
  PackSnorm2x16(56),
  /** {@code PackUnorm2x16 IdRef}. */
  PackUnorm2x16(57),
  /** {@code PackHalf2x16 IdRef}. */
  PackHalf2x16(58),
  /** {@code PackDouble2x32 IdRef}. Capability: Float64. */
  PackDouble2x32(59),
  /** {@code UnpackSnorm2x16 IdRef}. */
  UnpackSnorm2x16(60),
  /** {@code UnpackUnorm2x16 IdRef}. */
  UnpackUnorm2x16(61),
  /** {@code UnpackHalf2x16 IdRef}. */
  UnpackHalf2x16(62),
  /** {@code UnpackSnorm4x8 IdRef}. */
  UnpackSnorm4x8(63),
  /** {@code UnpackUnorm4x8 IdRef}. */
  UnpackUnorm4x8(64),
  /** {@code UnpackDouble2x32 IdRef}. Capability: Float64. */
  UnpackDouble2x32(65),
  /** {@code Length IdRef}. */
  Length(66),
  /** {@code Distance IdRef IdRef}. */
  Distance(67),
  /** {@code Cross IdRef IdRef}. */
  Cross(68),
  /** {@code Normalize IdRef}. */
  Normalize(69),
  /** {@code FaceForward IdRef IdRef IdRef}. */
  FaceForward(70),
  /** {@code Reflect IdRef IdRef}. */
  Reflect(71),
  /** {@code Refract IdRef IdRef IdRef}. */
  Refract(72),
  /** {@code FindILsb IdRef}. */
  FindILsb(73),
  /** {@code FindSMsb IdRef}. */
  FindSMsb(74),
  /** {@code FindUMsb IdRef}. */
  FindUMsb(75),
  /** {@code InterpolateAtCentroid IdRef}. Capability: InterpolationFunction. */
  InterpolateAtCentroid(76),
  /** {@code InterpolateAtSample IdRef IdRef}. Capability: InterpolationFunction. */
  InterpolateAtSample(77),
  /** {@code InterpolateAtOffset IdRef IdRef}. Capability: InterpolationFunction. */
  InterpolateAtOffset(78),
  /** {@code NMin IdRef IdRef}. */
  NMin(79),
  /** {@code NMax IdRef IdRef}. */
  NMax(80),
  /** {@code NClamp IdRef IdRef IdRef}. */
  NClamp(81),
  ;

  private static final GlslStd450[] ALL = values();

  private final int value;

  GlslStd450(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<GlslStd450> fromValue(int value) {
    int row = Grammar.set(0).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<GlslStd450> fromSpelling(java.lang.String spelling) {
    int row = Grammar.set(0).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public ExtInstSet set() {
    return ExtInstSet.GlslStd450;
  }
}
