package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.spirv.grammar.GroupOperation;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.checker.internal.machine.Lanes;
import dev.jspirv.vulkan.checker.internal.machine.Origin;
import dev.jspirv.vulkan.checker.internal.steps.Floats;
import dev.jspirv.vulkan.checker.internal.steps.Integers;
import dev.jspirv.vulkan.checker.internal.steps.Operation;
import dev.jspirv.vulkan.checker.internal.steps.RegisterSteps;
import dev.jspirv.vulkan.checker.internal.steps.SubgroupSteps;
import java.util.Objects;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;

/** The non-uniform group instructions, whose first operand is their scope. */
final class Subgroups implements Decoder.Family {
  private final Decoder decoder;
  private final Emitter emitter;
  private int laneSlot = -1;

  Subgroups(Decoder decoder) {
    this.decoder = decoder;
    emitter = decoder.emitter;
  }

  @Override
  public boolean translate(Statement s) {
    if (!s.op.name().startsWith("GroupNonUniform")) return false;
    switch (s.op) {
      case GroupNonUniformElect ->
          decoder.define(s, emitter.apply(Integers.equal(false), lane(), firstLane()));
      case GroupNonUniformAll, GroupNonUniformAny ->
          decoder.define(s, vote(s.op, decoder.operand(s, 1).slot()));
      case GroupNonUniformAllEqual -> allEqual(s);
      case GroupNonUniformBroadcastFirst -> shuffle(s, firstLane());
      case GroupNonUniformBroadcast -> shuffle(s, uniform(decoder.operand(s, 2).slot()));
      case GroupNonUniformShuffle -> shuffle(s, decoder.operand(s, 2).slot());
      case GroupNonUniformShuffleXor -> shuffleBy(s, (lane, mask) -> lane ^ mask);
      case GroupNonUniformShuffleUp -> shuffleBy(s, (lane, delta) -> lane - delta);
      case GroupNonUniformShuffleDown -> shuffleBy(s, (lane, delta) -> lane + delta);
      case GroupNonUniformQuadBroadcast ->
          shuffleBy(s, (lane, index) -> index < 4 ? (lane & -4) + index : -1);
      case GroupNonUniformQuadSwap -> shuffleBy(s, (lane, direction) -> lane ^ (direction + 1));
      case GroupNonUniformRotateKHR -> {
        long cluster = s.operands() > 3 ? decoder.constant(s.operand(3)) : emitter.width;
        shuffleBy(s, (lane, delta) -> (lane & -cluster) + ((lane + delta) & (cluster - 1)));
      }
      default -> {
        return ballot(s) || combine(s);
      }
    }
    return true;
  }

  private boolean ballot(Statement s) {
    int width = emitter.width;
    switch (s.op) {
      case GroupNonUniformBallot -> {
        int predicate = decoder.operand(s, 1).slot();
        int[] votes = {emitter.compute(target -> SubgroupSteps.ballot(target, predicate))};
        int[] halves = Composites.regrouped(emitter, votes, 64, 32);
        decoder.define(s, halves[0], halves[1], emitter.constant(0), emitter.constant(0));
      }
      case GroupNonUniformInverseBallot ->
          decoder.define(
              s, emitter.apply(Operation.binary((m, i) -> m >>> i & 1), mask(s, 1), lane()));
      case GroupNonUniformBallotBitExtract -> {
        Operation bit =
            Operation.binary((m, i) -> m >>> i & 1)
                .undefinedIf(
                    (m, i, c) -> i < 0 || i >= width, "a ballot's bit beyond the subgroup");
        decoder.define(s, emitter.apply(bit, mask(s, 1), decoder.operand(s, 2).slot()));
      }
      case GroupNonUniformBallotBitCount -> {
        // Shifted by the lane, these are the bits that do not count.
        long ignored =
            switch (groupOperation(s)) {
              case InclusiveScan -> -2L;
              case ExclusiveScan -> -1L;
              default -> 0;
            };
        Operation count = Operation.binary((m, lane) -> Long.bitCount(m & ~(ignored << lane)));
        decoder.define(s, emitter.apply(count, mask(s, 2), lane()));
      }
      case GroupNonUniformBallotFindLSB, GroupNonUniformBallotFindMSB -> {
        boolean lowest = s.op == Op.GroupNonUniformBallotFindLSB;
        Operation find =
            Operation.unary(m -> m == 0 ? 0xFFFFFFFFL : lowest ? Lanes.first(m) : Lanes.end(m) - 1)
                .undefinedIf((m, b, c) -> m == 0, "the first or last lane of an empty ballot");
        decoder.define(s, emitter.apply(find, mask(s, 1)));
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  /** The bits of a ballot that stand for lanes. */
  private int mask(Statement s, int operand) {
    int[] words = decoder.operand(s, operand).slots;
    long lanes = Lanes.below(emitter.width);
    Operation join = Operation.binary((low, high) -> (high << 32 | low) & lanes);
    return emitter.apply(join, words[0], emitter.width > 32 ? words[1] : emitter.constant(0));
  }

  private boolean combine(Statement s) {
    SubgroupSteps.Monoid monoid = Monoids.of(s.op, decoder.type(s.type));
    if (monoid == null) return false;
    int[] values = decoder.operand(s, 2).slots;
    GroupOperation operation = groupOperation(s);
    long cluster = s.operands() > 3 ? decoder.constant(s.operand(3)) : emitter.width;
    if (cluster > emitter.width || Long.bitCount(cluster) != 1) {
      Origin origin = emitter.unspecified("a reduction of clusters that do not fit the subgroup");
      decoder.defineEach(s, i -> emitter.slots.undefined(origin));
      return true;
    }
    decoder.defineEach(
        s,
        i ->
            emitter.compute(
                target ->
                    switch (operation) {
                      case Reduce, ClusteredReduce ->
                          SubgroupSteps.reduce(target, values[i], monoid, (int) cluster);
                      case InclusiveScan -> SubgroupSteps.scan(target, values[i], monoid, true);
                      case ExclusiveScan -> SubgroupSteps.scan(target, values[i], monoid, false);
                      default -> throw new Refusal("the group operation " + operation);
                    }));
    return true;
  }

  private static GroupOperation groupOperation(Statement s) {
    return GroupOperation.fromValue(s.operand(1))
        .orElseThrow(() -> new Refusal("group operation " + s.operand(1)));
  }

  private int vote(Op op, int predicate) {
    SubgroupSteps.Monoid monoid = Objects.requireNonNull(Monoids.of(op, new Type.Scalar(false, 1)));
    return emitter.compute(
        target -> SubgroupSteps.reduce(target, predicate, monoid, emitter.width));
  }

  private void allEqual(Statement s) {
    Value value = decoder.operand(s, 1);
    Operation equal =
        value.type.scalar().isFloat()
            ? Floats.compare(value.type.precision(), Floats.EQUAL)
            : Integers.equal(false);
    int first = firstLane();
    int[] same =
        IntStream.of(value.slots)
            .map(slot -> emitter.apply(equal, slot, from(slot, first)))
            .toArray();
    decoder.define(s, vote(Op.GroupNonUniformAll, emitter.fold(Integers.and(), same)));
  }

  private void shuffleBy(Statement s, LongBinaryOperator source) {
    shuffle(s, emitter.apply(Operation.binary(source), lane(), decoder.operand(s, 2).slot()));
  }

  private void shuffle(Statement s, int sourceLane) {
    int[] values = decoder.operand(s, 1).slots;
    decoder.defineEach(s, i -> from(values[i], sourceLane));
  }

  private int from(int value, int sourceLane) {
    Origin origin = emitter.unspecified("a value from a lane that is inactive or does not exist");
    return emitter.compute(target -> SubgroupSteps.shuffle(target, value, sourceLane, origin));
  }

  private int uniform(int sourceLane) {
    Origin origin = emitter.unspecified("a broadcast on whose source the lanes disagree");
    return emitter.compute(target -> SubgroupSteps.requireUniform(target, sourceLane, origin));
  }

  private int firstLane() {
    return emitter.compute(SubgroupSteps::firstLane);
  }

  private int lane() {
    if (laneSlot < 0) {
      laneSlot = emitter.slots.permanent(1)[0];
      emitter.prologue.add(
          RegisterSteps.builtIn(
                  BuiltIn.SubgroupLocalInvocationId, 0, laneSlot, decoder.workgroupSize())
              .orElseThrow());
    }
    return laneSlot;
  }
}
