// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The extended instructions of {@code TOSA.001000.1}. */
public enum Tosa implements ExtInstruction {
  /** {@code ARGMAX IdRef IdRef IdRef}. */
  ARGMAX(0),
  /** {@code AVG_POOL2D IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. */
  AVG_POOL2D(1),
  /** {@code CONV2D IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. */
  CONV2D(2),
  /** {@code CONV3D IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. */
  CONV3D(3),
  /** {@code DEPTHWISE_CONV2D IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. */
  DEPTHWISE_CONV2D(4),
  /** {@code FFT2D IdRef IdRef IdRef IdRef}. */
  FFT2D(5),
  /** {@code MATMUL IdRef IdRef IdRef IdRef}. */
  MATMUL(6),
  /** {@code MAX_POOL2D IdRef IdRef IdRef IdRef IdRef}. */
  MAX_POOL2D(7),
  /** {@code RFFT2D IdRef IdRef}. */
  RFFT2D(8),
  /** {@code TRANSPOSE_CONV2D IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. */
  TRANSPOSE_CONV2D(9),
  /** {@code CLAMP IdRef IdRef IdRef IdRef}. */
  CLAMP(10),
  /** {@code ERF IdRef}. */
  ERF(11),
  /** {@code SIGMOID IdRef}. */
  SIGMOID(12),
  /** {@code TANH IdRef}. */
  TANH(13),
  /** {@code ADD IdRef IdRef}. */
  ADD(14),
  /** {@code ARITHMETIC_RIGHT_SHIFT IdRef IdRef IdRef}. */
  ARITHMETIC_RIGHT_SHIFT(15),
  /** {@code BITWISE_AND IdRef IdRef}. */
  BITWISE_AND(16),
  /** {@code BITWISE_OR IdRef IdRef}. */
  BITWISE_OR(17),
  /** {@code BITWISE_XOR IdRef IdRef}. */
  BITWISE_XOR(18),
  /** {@code INTDIV IdRef IdRef}. */
  INTDIV(19),
  /** {@code LOGICAL_AND IdRef IdRef}. */
  LOGICAL_AND(20),
  /** {@code LOGICAL_LEFT_SHIFT IdRef IdRef}. */
  LOGICAL_LEFT_SHIFT(21),
  /** {@code LOGICAL_RIGHT_SHIFT IdRef IdRef}. */
  LOGICAL_RIGHT_SHIFT(22),
  /** {@code LOGICAL_OR IdRef IdRef}. */
  LOGICAL_OR(23),
  /** {@code LOGICAL_XOR IdRef IdRef}. */
  LOGICAL_XOR(24),
  /** {@code MAXIMUM IdRef IdRef IdRef}. */
  MAXIMUM(25),
  /** {@code MINIMUM IdRef IdRef IdRef}. */
  MINIMUM(26),
  /** {@code MUL IdRef IdRef IdRef}. */
  MUL(27),
  /** {@code POW IdRef IdRef}. */
  POW(28),
  /** {@code SUB IdRef IdRef}. */
  SUB(29),
  /** {@code TABLE IdRef IdRef}. */
  TABLE(30),
  /** {@code ABS IdRef}. */
  ABS(31),
  /** {@code BITWISE_NOT IdRef}. */
  BITWISE_NOT(32),
  /** {@code CEIL IdRef}. */
  CEIL(33),
  /** {@code CLZ IdRef}. */
  CLZ(34),
  /** {@code COS IdRef}. */
  COS(35),
  /** {@code EXP IdRef}. */
  EXP(36),
  /** {@code FLOOR IdRef}. */
  FLOOR(37),
  /** {@code LOG IdRef}. */
  LOG(38),
  /** {@code LOGICAL_NOT IdRef}. */
  LOGICAL_NOT(39),
  /** {@code NEGATE IdRef IdRef IdRef}. */
  NEGATE(40),
  /** {@code RECIPROCAL IdRef}. */
  RECIPROCAL(41),
  /** {@code RSQRT IdRef}. */
  RSQRT(42),
  /** {@code SIN IdRef}. */
  SIN(43),
  /** {@code SELECT IdRef IdRef IdRef}. */
  SELECT(44),
  /** {@code EQUAL IdRef IdRef}. */
  EQUAL(45),
  /** {@code GREATER IdRef IdRef}. */
  GREATER(46),
  /** {@code GREATER_EQUAL IdRef IdRef}. */
  GREATER_EQUAL(47),
  /** {@code REDUCE_ALL IdRef IdRef}. */
  REDUCE_ALL(48),
  /** {@code REDUCE_ANY IdRef IdRef}. */
  REDUCE_ANY(49),
  /** {@code REDUCE_MAX IdRef IdRef IdRef}. */
  REDUCE_MAX(50),
  /** {@code REDUCE_MIN IdRef IdRef IdRef}. */
  REDUCE_MIN(51),
  /** {@code REDUCE_PRODUCT IdRef IdRef}. */
  REDUCE_PRODUCT(52),
  /** {@code REDUCE_SUM IdRef IdRef}. */
  REDUCE_SUM(53),
  /** {@code CONCAT IdRef IdRef*}. */
  CONCAT(54),
  /** {@code PAD IdRef IdRef IdRef}. */
  PAD(55),
  /** {@code RESHAPE IdRef IdRef}. */
  RESHAPE(56),
  /** {@code REVERSE IdRef IdRef}. */
  REVERSE(57),
  /** {@code SLICE IdRef IdRef IdRef}. */
  SLICE(58),
  /** {@code TILE IdRef IdRef}. */
  TILE(59),
  /** {@code TRANSPOSE IdRef IdRef}. */
  TRANSPOSE(60),
  /** {@code GATHER IdRef IdRef}. */
  GATHER(61),
  /** {@code SCATTER IdRef IdRef IdRef}. */
  SCATTER(62),
  /** {@code RESIZE IdRef IdRef IdRef IdRef IdRef}. */
  RESIZE(63),
  /** {@code CAST IdRef}. */
  CAST(64),
  /** {@code RESCALE IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. */
  RESCALE(65),
  ;

  private static final Tosa[] ALL = values();

  private final int value;

  Tosa(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<Tosa> fromValue(int value) {
    int row = Grammar.set(13).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<Tosa> fromSpelling(java.lang.String spelling) {
    int row = Grammar.set(13).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public ExtInstSet set() {
    return ExtInstSet.Tosa;
  }
}
