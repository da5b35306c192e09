package dev.jspirv.vulkan.checker.internal.arithmetic;

import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/** How an atomic or a subgroup operation combines scalars: a function, and its identity. */
public record Combiner(LongBinaryOperator combine, long identity) {
  /** That of an instruction on scalars of a width, or null if the instruction combines nothing. */
  public static @Nullable Combiner of(Op op, int bits) {
    long mask = LaneMasks.below(bits);
    IeeeFormat p = IeeeFormat.of(bits);
    return switch (op) {
      case AtomicIAdd, AtomicIIncrement, GroupNonUniformIAdd ->
          new Combiner((a, b) -> (a + b) & mask, 0);
      case AtomicISub, AtomicIDecrement -> new Combiner((a, b) -> (a - b) & mask, 0);
      case GroupNonUniformIMul -> new Combiner((a, b) -> a * b & mask, 1);
      case AtomicAnd, GroupNonUniformBitwiseAnd, GroupNonUniformLogicalAnd, GroupNonUniformAll ->
          new Combiner((a, b) -> a & b, mask);
      case AtomicOr, GroupNonUniformBitwiseOr, GroupNonUniformLogicalOr, GroupNonUniformAny ->
          new Combiner((a, b) -> a | b, 0);
      case AtomicXor, GroupNonUniformBitwiseXor, GroupNonUniformLogicalXor ->
          new Combiner((a, b) -> a ^ b, 0);
      case AtomicUMin, GroupNonUniformUMin -> extreme(mask);
      case AtomicUMax, GroupNonUniformUMax -> extreme(0);
      case AtomicSMin, GroupNonUniformSMin -> extreme(mask >>> 1);
      case AtomicSMax, GroupNonUniformSMax -> extreme(1L << (bits - 1));
      case AtomicFAddEXT, GroupNonUniformFAdd ->
          new Combiner((a, b) -> p.encode(p.decode(a) + p.decode(b)), 0);
      case GroupNonUniformFMul ->
          new Combiner((a, b) -> p.encode(p.decode(a) * p.decode(b)), p.encode(1));
      case AtomicFMinEXT, GroupNonUniformFMin ->
          new Combiner(FloatOperations.extreme(p, false), p.encode(Double.POSITIVE_INFINITY));
      case AtomicFMaxEXT, GroupNonUniformFMax ->
          new Combiner(FloatOperations.extreme(p, true), p.encode(Double.NEGATIVE_INFINITY));
      default -> null;
    };
  }

  /**
   * A minimum or a maximum, signed or not. XOR with the identity turns each into an unsigned
   * maximum.
   */
  private static Combiner extreme(long identity) {
    return new Combiner(
        (a, b) -> Long.compareUnsigned(a ^ identity, b ^ identity) >= 0 ? a : b, identity);
  }
}
