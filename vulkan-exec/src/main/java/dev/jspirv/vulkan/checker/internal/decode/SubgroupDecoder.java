package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.spirv.grammar.GroupOperation;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.checker.internal.arithmetic.Combiner;
import dev.jspirv.vulkan.checker.internal.arithmetic.FloatOperations;
import dev.jspirv.vulkan.checker.internal.arithmetic.IntegerOperations;
import dev.jspirv.vulkan.checker.internal.arithmetic.LaneOperation;
import dev.jspirv.vulkan.checker.internal.emit.StepEmitter;
import dev.jspirv.vulkan.checker.internal.execute.Step;
import dev.jspirv.vulkan.checker.internal.execute.SubgroupInputs;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import dev.jspirv.vulkan.checker.internal.source.UnsupportedModule;
import dev.jspirv.vulkan.checker.internal.steps.SubgroupSteps;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;

/** The non-uniform group instructions, whose first operand is their scope. */
final class SubgroupDecoder implements InstructionDecoder {
  private final SymbolTable symbols;
  private final StepEmitter emitter;
  private int laneSlot = -1;

  SubgroupDecoder(SymbolTable symbols) {
    this.symbols = symbols;
    emitter = symbols.emitter;
  }

  @Override
  public boolean translate(SourceInstruction s) {
    if (!s.op.name().startsWith("GroupNonUniform")) return false;
    switch (s.op) {
      case GroupNonUniformElect ->
          symbols.define(s, emitter.apply(IntegerOperations.equal(false), lane(), firstLane()));
      case GroupNonUniformAll, GroupNonUniformAny ->
          symbols.define(s, vote(s.op, symbols.operand(s, 1).slot()));
      case GroupNonUniformAllEqual -> allEqual(s);
      case GroupNonUniformBroadcastFirst -> shuffle(s, firstLane());
      case GroupNonUniformBroadcast -> shuffle(s, uniform(symbols.operand(s, 2).slot()));
      case GroupNonUniformShuffle -> shuffle(s, symbols.operand(s, 2).slot());
      case GroupNonUniformShuffleXor -> shuffleBy(s, (lane, mask) -> lane ^ mask);
      case GroupNonUniformShuffleUp -> shuffleBy(s, (lane, delta) -> lane - delta);
      case GroupNonUniformShuffleDown -> shuffleBy(s, (lane, delta) -> lane + delta);
      case GroupNonUniformQuadBroadcast ->
          shuffleBy(s, (lane, index) -> index < 4 ? (lane & -4) + index : -1);
      case GroupNonUniformQuadSwap -> shuffleBy(s, (lane, direction) -> lane ^ (direction + 1));
      case GroupNonUniformRotateKHR -> {
        long cluster = s.operands() > 3 ? symbols.constant(s.operand(3)) : emitter.width;
        shuffleBy(s, (lane, delta) -> (lane & -cluster) + ((lane + delta) & (cluster - 1)));
      }
      default -> {
        return ballot(s) || combine(s);
      }
    }
    return true;
  }

  private boolean ballot(SourceInstruction s) {
    int width = emitter.width;
    switch (s.op) {
      case GroupNonUniformBallot -> {
        int predicate = symbols.operand(s, 1).slot();
        int[] votes = {tangled(target -> SubgroupSteps.ballot(target, predicate))};
        int[] halves = CompositeDecoder.regrouped(emitter, votes, 64, 32);
        symbols.define(s, halves[0], halves[1], emitter.constant(0), emitter.constant(0));
      }
      case GroupNonUniformInverseBallot ->
          symbols.define(
              s, emitter.apply(LaneOperation.binary((m, i) -> m >>> i & 1), mask(s, 1), lane()));
      case GroupNonUniformBallotBitExtract -> {
        LaneOperation bit =
            LaneOperation.binary((m, i) -> m >>> i & 1)
                .undefinedIf(
                    (m, i, c) -> i < 0 || i >= width, "a ballot's bit beyond the subgroup");
        symbols.define(s, emitter.apply(bit, mask(s, 1), symbols.operand(s, 2).slot()));
      }
      case GroupNonUniformBallotBitCount -> {
        // Shifted by the lane, these are the bits that do not count.
        long ignored =
            switch (groupOperation(s)) {
              case InclusiveScan -> -2L;
              case ExclusiveScan -> -1L;
              default -> 0;
            };
        LaneOperation count =
            LaneOperation.binary((m, lane) -> Long.bitCount(m & ~(ignored << lane)));
        symbols.define(s, emitter.apply(count, mask(s, 2), lane()));
      }
      case GroupNonUniformBallotFindLSB, GroupNonUniformBallotFindMSB -> {
        boolean lowest = s.op == Op.GroupNonUniformBallotFindLSB;
        LaneOperation find =
            LaneOperation.unary(
                    m -> m == 0 ? 0xFFFFFFFFL : lowest ? LaneMasks.first(m) : LaneMasks.end(m) - 1)
                .undefinedIf((m, b, c) -> m == 0, "the first or last lane of an empty ballot");
        symbols.define(s, emitter.apply(find, mask(s, 1)));
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  /** The bits of a ballot that stand for lanes. */
  private int mask(SourceInstruction s, int operand) {
    int[] words = symbols.operand(s, operand).slots;
    long lanes = LaneMasks.below(emitter.width);
    LaneOperation join = LaneOperation.binary((low, high) -> (high << 32 | low) & lanes);
    return emitter.apply(join, words[0], emitter.width > 32 ? words[1] : emitter.constant(0));
  }

  private boolean combine(SourceInstruction s) {
    Combiner combiner = Combiner.of(s.op, symbols.type(s.type).bits());
    if (combiner == null) return false;
    int[] values = symbols.operand(s, 2).slots;
    GroupOperation operation = groupOperation(s);
    long cluster = s.operands() > 3 ? symbols.constant(s.operand(3)) : emitter.width;
    if (cluster > emitter.width || Long.bitCount(cluster) != 1) {
      UndefinedOrigin origin =
          emitter.unspecified("a reduction of clusters that do not fit the subgroup");
      symbols.defineEach(s, i -> emitter.slots.undefined(origin));
      return true;
    }
    symbols.defineEach(
        s,
        i ->
            tangled(
                target ->
                    switch (operation) {
                      case Reduce, ClusteredReduce ->
                          SubgroupSteps.reduce(target, values[i], combiner, (int) cluster);
                      case InclusiveScan -> SubgroupSteps.scan(target, values[i], combiner, true);
                      case ExclusiveScan -> SubgroupSteps.scan(target, values[i], combiner, false);
                      default -> throw new UnsupportedModule("the group operation " + operation);
                    }));
    return true;
  }

  private static GroupOperation groupOperation(SourceInstruction s) {
    return GroupOperation.fromValue(s.operand(1))
        .orElseThrow(() -> new UnsupportedModule("group operation " + s.operand(1)));
  }

  private int vote(Op op, int predicate) {
    Combiner combiner = Objects.requireNonNull(Combiner.of(op, 1));
    return tangled(target -> SubgroupSteps.reduce(target, predicate, combiner, emitter.width));
  }

  private void allEqual(SourceInstruction s) {
    SlotValue value = symbols.operand(s, 1);
    LaneOperation equal =
        value.type.scalar().isFloat()
            ? FloatOperations.compare(value.type.precision(), FloatOperations.EQUAL)
            : IntegerOperations.equal(false);
    int first = firstLane();
    int[] same =
        IntStream.of(value.slots)
            .map(slot -> emitter.apply(equal, slot, from(slot, first)))
            .toArray();
    symbols.define(s, vote(Op.GroupNonUniformAll, emitter.fold(IntegerOperations.and(), same)));
  }

  private void shuffleBy(SourceInstruction s, LongBinaryOperator source) {
    shuffle(s, emitter.apply(LaneOperation.binary(source), lane(), symbols.operand(s, 2).slot()));
  }

  private void shuffle(SourceInstruction s, int sourceLane) {
    int[] values = symbols.operand(s, 1).slots;
    symbols.defineEach(s, i -> from(values[i], sourceLane));
  }

  private int from(int value, int sourceLane) {
    UndefinedOrigin origin =
        emitter.unspecified(
            symbols.tangles.isOn()
                ? "a value from a lane that is inactive, does not exist, or need not have rejoined this one after a branch,"
                : "a value from a lane that is inactive or does not exist");
    return tangled(target -> SubgroupSteps.shuffle(target, value, sourceLane, origin));
  }

  private int uniform(int sourceLane) {
    UndefinedOrigin origin = emitter.unspecified("a broadcast on whose source the lanes disagree");
    return tangled(target -> SubgroupSteps.requireUniform(target, sourceLane, origin));
  }

  /** Emits a step in which lanes communicate, and returns the slot that it writes. */
  private int tangled(IntFunction<Step> writing) {
    return emitter.compute(target -> symbols.tangles.tangled(writing.apply(target)));
  }

  private int firstLane() {
    return tangled(SubgroupSteps::firstLane);
  }

  private int lane() {
    if (laneSlot < 0) {
      laneSlot = emitter.slots.permanent(1)[0];
      emitter.prologue.add(
          SubgroupInputs.of(BuiltIn.SubgroupLocalInvocationId, 0).orElseThrow().into(laneSlot));
    }
    return laneSlot;
  }
}
