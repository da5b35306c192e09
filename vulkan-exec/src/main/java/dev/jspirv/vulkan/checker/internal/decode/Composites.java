package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.vulkan.checker.internal.machine.Lanes;
import dev.jspirv.vulkan.checker.internal.machine.Origin;
import dev.jspirv.vulkan.checker.internal.steps.IndexSteps;
import dev.jspirv.vulkan.checker.internal.steps.Integers;
import dev.jspirv.vulkan.checker.internal.steps.Operation;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Instructions that rearrange scalars. Most take no step: the result shares its operands' slots.
 */
final class Composites implements Decoder.Family {
  private final Decoder decoder;
  private final Emitter emitter;

  Composites(Decoder decoder) {
    this.decoder = decoder;
    emitter = decoder.emitter;
  }

  @Override
  public boolean translate(Statement s) {
    switch (s.op) {
      case Nop, AssumeTrueKHR -> {}
      case Undef ->
          decoder.define(s, emitter.slots.repeated(absent(), decoder.type(s.type).slots()));
      case CopyObject, ExpectKHR -> decoder.define(s.result, decoder.operand(s, 0));
      case CopyLogical -> decoder.define(s, decoder.operand(s, 0).slots);
      case CompositeConstruct, ConstantComposite, SpecConstantComposite ->
          decoder.define(s, concatenated(s, s.operands()));
      case CompositeConstructReplicateEXT,
          ConstantCompositeReplicateEXT,
          SpecConstantCompositeReplicateEXT -> {
        int[] part = decoder.operand(s, 0).slots;
        int[] slots = emitter.slots.repeated(0, decoder.type(s.type).slots());
        Arrays.setAll(slots, i -> part[i % part.length]);
        decoder.define(s, slots);
      }
      case CompositeExtract -> {
        Value whole = decoder.operand(s, 0);
        int first = firstSlot(whole.type, s, 1);
        decoder.defineEach(s, i -> whole.slots[first + i]);
      }
      case CompositeInsert -> {
        int[] part = decoder.operand(s, 0).slots;
        Value whole = decoder.operand(s, 1);
        int[] slots = whole.slots.clone();
        System.arraycopy(part, 0, slots, firstSlot(whole.type, s, 2), part.length);
        decoder.define(s, slots);
      }
      case VectorShuffle -> {
        int[] both = concatenated(s, 2);
        decoder.defineEach(s, i -> s.operand(2 + i) == -1 ? absent() : both[s.operand(2 + i)]);
      }
      case VectorExtractDynamic -> extractDynamic(s);
      case VectorInsertDynamic -> {
        int[] vector = decoder.operand(s, 0).slots;
        int part = decoder.operand(s, 1).slot();
        int index = checkedIndex(s, 2, vector.length);
        decoder.defineEach(s, i -> emitter.select(isEqual(index, i), part, vector[i]));
      }
      case Select -> select(s);
      case Bitcast -> bitcast(decoder, s, decoder.operand(s, 0));
      default -> {
        return false;
      }
    }
    return true;
  }

  private int absent() {
    return emitter.slots.undefined(new Origin.Absent(emitter.site()));
  }

  private int[] concatenated(Statement s, int operands) {
    return IntStream.range(0, operands)
        .flatMap(i -> IntStream.of(decoder.operand(s, i).slots))
        .toArray();
  }

  /** Where the part starts that an instruction's literal indices name. */
  private static int firstSlot(Type whole, Statement s, int firstIndex) {
    Type type = whole;
    long slot = 0;
    for (int i = firstIndex; i < s.operands(); i++) {
      int index = s.operand(i);
      if (type instanceof Type.Struct struct) {
        for (Type.Member member : struct.members().subList(0, index)) slot += member.type().slots();
        type = struct.members().get(index).type();
      } else {
        Type.Repeated array = (Type.Repeated) type;
        if (index < 0 || index >= array.length()) {
          throw new Refusal("index " + index + " into a value of length " + array.length());
        }
        type = array.element();
        slot += index * type.slots();
      }
    }
    return (int) slot;
  }

  private void extractDynamic(Statement s) {
    int[] vector = decoder.operand(s, 0).slots;
    int index = checkedIndex(s, 1, vector.length);
    int result = emitter.constant(0);
    for (int i = 0; i < vector.length; i++) {
      result = emitter.select(isEqual(index, i), vector[i], result);
    }
    decoder.define(s, result);
  }

  private int checkedIndex(Statement s, int operand, int length) {
    Value index = decoder.operand(s, operand);
    String name = decoder.contents.name(s.operand(0), Contents.WHOLE);
    String vector = name.isEmpty() ? "a vector" : name;
    emitter.emit(
        IndexSteps.checkComponent(index.slot(), index.type.bits(), length, vector, emitter.site()));
    return index.slot();
  }

  private int isEqual(int slot, int constant) {
    return emitter.apply(Integers.equal(false), slot, emitter.constant(constant));
  }

  private void select(Statement s) {
    Value condition = decoder.operand(s, 0);
    int[] ifTrue = decoder.operand(s, 1).slots;
    int[] ifFalse = decoder.operand(s, 2).slots;
    decoder.defineEach(s, i -> emitter.select(condition.component(i), ifTrue[i], ifFalse[i]));
  }

  /** Defines a result by the bits of a value, whose components may be of another width. */
  static void bitcast(Decoder decoder, Statement s, Value value) {
    Type type = decoder.type(s.type);
    if (type instanceof Type.Pointer || value.type instanceof Type.Pointer) {
      throw new Refusal("OpBitcast of a pointer");
    }
    decoder.define(s, regrouped(decoder.emitter, value.slots, value.type.bits(), type.bits()));
  }

  /** Joins or splits scalars. The first is the least significant. */
  static int[] regrouped(Emitter emitter, int[] slots, int from, int to) {
    if (from == to) return slots;
    int[] result = new int[slots.length * from / to];
    for (int i = 0; i < result.length; i++) {
      if (from > to) {
        int shift = i * to % from;
        Operation part = Operation.unary(a -> a >>> shift & Lanes.below(to));
        result[i] = emitter.apply(part, slots[i * to / from]);
      } else {
        int parts = to / from;
        int[] highFirst = new int[parts];
        for (int k = 0; k < parts; k++) highFirst[k] = slots[(i + 1) * parts - 1 - k];
        result[i] = emitter.fold(Operation.binary((high, low) -> high << from | low), highFirst);
      }
    }
    return result;
  }
}
