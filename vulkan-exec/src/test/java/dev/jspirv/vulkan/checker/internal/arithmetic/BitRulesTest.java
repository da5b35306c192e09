package dev.jspirv.vulkan.checker.internal.arithmetic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BitRulesTest {
  private static long result(LaneOperation operation, long a, long b, long c) {
    long[] out = new long[1];
    operation.body().apply(out, new long[] {a}, new long[] {b}, new long[] {c}, 0, 1);
    return out[0];
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 16, 32, 64})
  void noBitThatARuleCallsDefinedDependsOnAnUndefinedOne(int bits) {
    Random random = new Random(bits);
    long mask = LaneMasks.below(bits);
    List<LaneOperation> anyOperands =
        List.of(
            IntegerOperations.and(),
            IntegerOperations.or(bits),
            IntegerOperations.xor(),
            IntegerOperations.add(bits),
            IntegerOperations.subtract(bits),
            IntegerOperations.multiply(bits),
            IntegerOperations.reverse(bits),
            IntegerOperations.part(bits / 2, bits / 2),
            IntegerOperations.resize(bits, 32, true),
            IntegerOperations.resize(bits, 32, false));
    List<LaneOperation> smallOperands =
        List.of(
            IntegerOperations.shiftLeft(bits), IntegerOperations.shiftRight(bits, true),
            IntegerOperations.shiftRight(bits, false), IntegerOperations.placeField(bits),
            IntegerOperations.extractField(bits, true),
                IntegerOperations.extractField(bits, false));
    for (int round = 0; round < 200; round++) {
      for (LaneOperation operation : anyOperands) check(operation, random, mask, mask);
      for (LaneOperation operation : smallOperands) check(operation, random, mask, bits / 2 - 1);
    }
  }

  private static void check(LaneOperation operation, Random random, long first, long others) {
    long a = random.nextLong() << random.nextInt(8) & first;
    long b = random.nextLong() << random.nextInt(3) & others;
    long c = random.nextLong() & others;
    long ua = someBits(random, first);
    long ub = someBits(random, others);
    long undefined =
        Objects.requireNonNull(operation.definedness()).undefinedBits(a, b, c, ua, ub, 0);
    long other =
        result(
            operation,
            a ^ (ua & first & random.nextLong()),
            b ^ (ub & others & random.nextLong()),
            c);
    assertThat((result(operation, a, b, c) ^ other) & ~undefined).isZero();
  }

  private static long someBits(Random random, long mask) {
    return switch (random.nextInt(4)) {
      case 0 -> 0;
      case 1 -> -1;
      default -> random.nextLong() & random.nextLong() & mask;
    };
  }
}
