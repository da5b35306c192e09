package dev.jspirv.conformance.irprograms.evaluator;

import dev.jspirv.conformance.irprograms.model.Datum;
import dev.jspirv.conformance.irprograms.model.Grid;
import dev.jspirv.conformance.irprograms.model.Numbers;
import dev.jspirv.conformance.irprograms.model.Shapes;
import dev.jspirv.conformance.irprograms.model.Stmt;
import dev.jspirv.conformance.irprograms.model.SubgroupAction;
import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The subgroup operations and the built-in variables, for full subgroups of consecutive
 * invocations.
 */
final class SubgroupRules {
  private SubgroupRules() {}

  /** The result in one lane, given the operands of every lane. */
  static Datum apply(Stmt.Collective collective, List<List<Datum>> lanes, int lane) {
    if (collective.action() == SubgroupAction.ELECT) return Datum.of(lane == 0);
    List<Datum> values = lanes.stream().map(List::getFirst).toList();
    int size = values.size();
    int argument = lanes.get(lane).size() > 1 ? (int) lanes.get(lane).get(1).bits() : 0;
    long ballot = values.get(lane).at(0).bits();
    return switch (collective.action()) {
      case ELECT -> throw new IllegalStateException("elect has no operands");
      case ALL -> Datum.of(!values.contains(Datum.of(false)));
      case ANY -> Datum.of(values.contains(Datum.of(true)));
      case ALL_EQUAL -> Datum.of(Set.copyOf(values).size() == 1);
      case BALLOT -> mask(IntStream.range(0, size).mapToLong(i -> values.get(i).bits() << i).sum());
      case BALLOT_COUNT -> new Datum.Bits(Long.bitCount(ballot));
      case BALLOT_INCLUSIVE_COUNT -> new Datum.Bits(Long.bitCount(ballot & below(lane + 1)));
      case BALLOT_EXCLUSIVE_COUNT -> new Datum.Bits(Long.bitCount(ballot & below(lane)));
      case BALLOT_LSB -> new Datum.Bits(Long.numberOfTrailingZeros(ballot));
      case BALLOT_MSB -> new Datum.Bits(63 - Long.numberOfLeadingZeros(ballot));
      case BALLOT_BIT -> new Datum.Bits((ballot >> argument) & 1);
      case BROADCAST, BROADCAST_FIRST, SHUFFLE -> values.get(argument);
      case QUAD_BROADCAST -> values.get(lane / 4 * 4 + argument);
      case CLUSTERED_REDUCE ->
          fold(
              collective,
              values.subList(lane - lane % argument, lane - lane % argument + argument));
      case SHUFFLE_XOR, QUAD_SWAP -> values.get(lane ^ argument);
      // The program discards what comes from outside the subgroup.
      case SHUFFLE_UP -> values.get(Math.max(0, lane - argument));
      case SHUFFLE_DOWN -> values.get(Math.min(size - 1, lane + argument));
      case REDUCE -> fold(collective, values);
      case INCLUSIVE_SCAN -> fold(collective, values.subList(0, lane + 1));
      case EXCLUSIVE_SCAN -> fold(collective, values.subList(0, lane));
    };
  }

  private static Datum fold(Stmt.Collective collective, List<Datum> values) {
    Type type = collective.result().type();
    Operation combiner = collective.combiner();
    return values.stream()
        .reduce((a, b) -> ValueRules.each(combiner, Shapes.component(type), List.of(a, b)))
        .orElseGet(() -> Datum.of(type, scalar -> identity(combiner, scalar)));
  }

  private static long identity(Operation combiner, Scalar type) {
    long least = type.isSigned() ? -1L << (type.bits() - 1) : 0;
    return switch (combiner) {
      case MUL -> type.isFloat() ? Numbers.encode(type, 1) : 1;
      case AND -> type == Type.BOOL ? 1 : Numbers.wrap(type, -1);
      case MIN ->
          type.isFloat()
              ? Numbers.encode(type, Double.POSITIVE_INFINITY)
              : Numbers.wrap(type, ~least);
      case MAX -> type.isFloat() ? Numbers.encode(type, Double.NEGATIVE_INFINITY) : least;
      default -> 0;
    };
  }

  static Datum builtIn(BuiltIn which, Grid grid, int group, int index, int subgroupSize) {
    List<Integer> size = grid.size();
    int[] local = {
      index % size.get(0), index / size.get(0) % size.get(1), index / size.get(0) / size.get(1)
    };
    int[] workgroup = new int[3];
    workgroup[grid.axis()] = group;
    int lane = index % subgroupSize;
    return switch (which) {
      case GLOBAL_ID ->
          Datum.of(3, i -> new Datum.Bits((long) workgroup[i] * size.get(i) + local[i]));
      case LOCAL_ID -> Datum.of(3, i -> new Datum.Bits(local[i]));
      case LOCAL_INDEX -> new Datum.Bits(index);
      case WORKGROUP_ID -> Datum.of(3, i -> new Datum.Bits(workgroup[i]));
      case NUM_WORKGROUPS -> Datum.of(3, i -> new Datum.Bits(grid.groups(i)));
      case SUBGROUP_SIZE -> new Datum.Bits(subgroupSize);
      case SUBGROUP_INVOCATION_ID -> new Datum.Bits(lane);
      case SUBGROUP_ID -> new Datum.Bits(index / subgroupSize);
      case NUM_SUBGROUPS -> new Datum.Bits(Grid.GROUP_SIZE / subgroupSize);
      case SUBGROUP_EQ_MASK -> mask(1L << lane);
      case SUBGROUP_GE_MASK -> mask(below(subgroupSize) - below(lane));
      case SUBGROUP_GT_MASK -> mask(below(subgroupSize) - below(lane + 1));
      case SUBGROUP_LE_MASK -> mask(below(lane + 1));
      case SUBGROUP_LT_MASK -> mask(below(lane));
      default -> throw new IllegalArgumentException(which + " is not a kernel's");
    };
  }

  private static long below(int lane) {
    return (1L << lane) - 1;
  }

  private static Datum mask(long lanes) {
    return Datum.of(4, i -> new Datum.Bits(i == 0 ? lanes : 0));
  }
}
