package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.checker.internal.machine.Lanes;
import dev.jspirv.vulkan.checker.internal.steps.Floats;
import dev.jspirv.vulkan.checker.internal.steps.Precision;
import dev.jspirv.vulkan.checker.internal.steps.SubgroupSteps;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/** The ways in which atomics and subgroup operations combine scalars. */
final class Monoids {
  private Monoids() {}

  /** The way of an instruction on a type, or null if it has none. */
  static SubgroupSteps.@Nullable Monoid of(Op op, Type type) {
    int bits = type.bits();
    long mask = Lanes.below(bits);
    Precision p = type.precision();
    return switch (op) {
      case AtomicIAdd, AtomicIIncrement, GroupNonUniformIAdd -> monoid((a, b) -> (a + b) & mask, 0);
      case AtomicISub, AtomicIDecrement -> monoid((a, b) -> (a - b) & mask, 0);
      case GroupNonUniformIMul -> monoid((a, b) -> a * b & mask, 1);
      case AtomicAnd, GroupNonUniformBitwiseAnd, GroupNonUniformLogicalAnd, GroupNonUniformAll ->
          monoid((a, b) -> a & b, mask);
      case AtomicOr, GroupNonUniformBitwiseOr, GroupNonUniformLogicalOr, GroupNonUniformAny ->
          monoid((a, b) -> a | b, 0);
      case AtomicXor, GroupNonUniformBitwiseXor, GroupNonUniformLogicalXor ->
          monoid((a, b) -> a ^ b, 0);
      case AtomicUMin, GroupNonUniformUMin -> least(mask);
      case AtomicUMax, GroupNonUniformUMax -> least(0);
      case AtomicSMin, GroupNonUniformSMin -> least(mask >>> 1);
      case AtomicSMax, GroupNonUniformSMax -> least(1L << (bits - 1));
      case AtomicFAddEXT, GroupNonUniformFAdd ->
          monoid((a, b) -> p.encode(p.decode(a) + p.decode(b)), 0);
      case GroupNonUniformFMul ->
          monoid((a, b) -> p.encode(p.decode(a) * p.decode(b)), p.encode(1));
      case AtomicFMinEXT, GroupNonUniformFMin ->
          monoid(Floats.extreme(p, false), p.encode(Double.POSITIVE_INFINITY));
      case AtomicFMaxEXT, GroupNonUniformFMax ->
          monoid(Floats.extreme(p, true), p.encode(Double.NEGATIVE_INFINITY));
      default -> null;
    };
  }

  /** In each of the four orders of integers, the winner differs most from the identity. */
  private static SubgroupSteps.Monoid least(long identity) {
    return monoid(
        (a, b) -> Long.compareUnsigned(a ^ identity, b ^ identity) >= 0 ? a : b, identity);
  }

  private static SubgroupSteps.Monoid monoid(LongBinaryOperator combine, long identity) {
    return new SubgroupSteps.Monoid(combine, identity);
  }
}
