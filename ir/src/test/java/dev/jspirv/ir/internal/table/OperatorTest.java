package dev.jspirv.ir.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.ir.Atomic;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.type.ConstantBits;
import dev.jspirv.spirv.grammar.Op;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The columns of the table agree with each other, and with SPIR-V's grammar. */
class OperatorTest {
  private static final long[] EDGES = {0, 1, 2, 7, -1, -2, 127, 128, 1L << 31, Long.MIN_VALUE};

  @Test
  void everyPublicOperationHasAPureTypedRow() {
    for (Operation operation : Operation.values()) {
      assertThat(Operator.of(operation).isPure()).as(operation.name()).isTrue();
      assertThat(Operator.of(operation).arity()).as(operation.name()).isPositive();
    }
    for (Atomic update : Atomic.values()) {
      assertThat(Operator.of(update).isRemovable()).as(update.name()).isFalse();
    }
  }

  @Test
  void anInstructionWithoutAResultIsNeverRemoved() {
    for (Operator operator : Operator.values()) {
      Op opcode =
          switch (operator.encoding()) {
            case Encoding.Core core -> core.opcode().signed();
            case Encoding.Atomic atomic -> atomic.opcode().signed();
            case Encoding.Subgroup subgroup -> subgroup.opcode();
            case Encoding.Image image -> image.opcode();
            default -> null;
          };
      if (opcode == null) continue;
      boolean onlyWrites = operator.has(Effect.WRITES) && !operator.has(Effect.READS);
      assertThat(opcode.hasResult()).as(operator.name()).isEqualTo(!onlyWrites);
      assertThat(operator.has(Effect.ATOMIC))
          .as(operator.name())
          .isEqualTo(opcode.name().startsWith("Atomic"));
      assertThat(operator.has(Effect.CONVERGENT))
          .as(operator.name())
          .isEqualTo(opcode.name().startsWith("Group"));
    }
  }

  @Test
  void onlyPureOperationsAreFoldedOrSpeculated() {
    assertThat(Operator.values())
        .filteredOn(each -> each.folding() != null || each.is(Trait.SPECULATABLE))
        .isNotEmpty()
        .allMatch(Operator::isPure);
  }

  @Test
  void everyIdentityHoldsOfItsRowsFolding() {
    Set<Identity> seen = EnumSet.noneOf(Identity.class);
    for (Operator operator : Operator.values()) {
      for (Identity identity : Identity.values()) {
        if (!operator.has(identity)) continue;
        seen.add(identity);
        for (Type.Scalar type : List.of(Type.I8, Type.U16, Type.I32, Type.U64)) {
          for (long edge : EDGES) {
            assertThat(holds(identity, operator, type, ConstantBits.wrapped(type, edge)))
                .as("%s of %s, for the %s %d", identity, operator, type, edge)
                .isTrue();
          }
        }
      }
    }
    assertThat(seen).containsExactly(Identity.values());
  }

  private static boolean holds(Identity identity, Operator operator, Type.Scalar type, long a) {
    long ones = ConstantBits.wrapped(type, -1);
    return switch (identity) {
      case COMMUTES -> fold(operator, type, a, 5) == fold(operator, type, 5, a);
      case INVOLUTION -> fold(operator, type, fold(operator, type, a, 0), 0) == a;
      case ZERO_IS_NEUTRAL -> fold(operator, type, a, 0) == a;
      case ONE_IS_NEUTRAL -> fold(operator, type, a, 1) == a;
      case ONES_ARE_NEUTRAL -> fold(operator, type, a, ones) == a;
      case ZERO_ABSORBS -> fold(operator, type, a, 0) == 0;
      case ONES_ABSORB -> fold(operator, type, a, ones) == ones;
    };
  }

  private static long fold(Operator operator, Type.Scalar type, long a, long b) {
    FoldingRule rule = Objects.requireNonNull(operator.folding());
    return ConstantBits.wrapped(type, rule.apply(type, a, b).orElseThrow());
  }

  @Test
  void anIntegerIsRoundedToAFloatOnce() {
    Random random = new Random(1);
    for (int i = 0; i < 10_000; i++) {
      // One more or less than a tie between two floats, which a double cannot tell from the tie.
      long number = ((random.nextLong() >> 38 | 1) << random.nextInt(39)) + random.nextInt(3) - 1;
      assertThat(FoldingRule.convert(Type.I64, number, Type.F32))
          .hasValue(Integer.toUnsignedLong(Float.floatToRawIntBits((float) number)));
    }
  }
}
