package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.vulkan.checker.internal.arithmetic.IntegerOperations;
import dev.jspirv.vulkan.checker.internal.arithmetic.LaneOperation;
import dev.jspirv.vulkan.checker.internal.emit.StepEmitter;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;
import dev.jspirv.vulkan.checker.internal.source.ModuleIndex;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import dev.jspirv.vulkan.checker.internal.source.UnsupportedModule;
import dev.jspirv.vulkan.checker.internal.steps.IndexSteps;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Instructions that rearrange scalars. Most take no step: the result shares its operands' slots.
 */
final class CompositeDecoder implements InstructionDecoder {
  private final SymbolTable symbols;
  private final StepEmitter emitter;

  CompositeDecoder(SymbolTable symbols) {
    this.symbols = symbols;
    emitter = symbols.emitter;
  }

  @Override
  public boolean translate(SourceInstruction s) {
    switch (s.op) {
      case Nop, AssumeTrueKHR -> {}
      case Undef ->
          symbols.define(s, emitter.slots.repeated(absent(), symbols.type(s.type).slots()));
      case CopyObject, ExpectKHR -> symbols.define(s.result, symbols.operand(s, 0));
      case CopyLogical -> symbols.define(s, symbols.operand(s, 0).slots);
      case CompositeConstruct, ConstantComposite, SpecConstantComposite ->
          symbols.define(s, concatenated(s, s.operands()));
      case CompositeConstructReplicateEXT,
          ConstantCompositeReplicateEXT,
          SpecConstantCompositeReplicateEXT -> {
        int[] part = symbols.operand(s, 0).slots;
        int[] slots = emitter.slots.repeated(0, symbols.type(s.type).slots());
        Arrays.setAll(slots, i -> part[i % part.length]);
        symbols.define(s, slots);
      }
      case CompositeExtract -> {
        SlotValue whole = symbols.operand(s, 0);
        int first = firstSlot(whole.type, s, 1);
        symbols.defineEach(s, i -> whole.slots[first + i]);
      }
      case CompositeInsert -> {
        int[] part = symbols.operand(s, 0).slots;
        SlotValue whole = symbols.operand(s, 1);
        int[] slots = whole.slots.clone();
        System.arraycopy(part, 0, slots, firstSlot(whole.type, s, 2), part.length);
        symbols.define(s, slots);
      }
      case VectorShuffle -> {
        int[] both = concatenated(s, 2);
        symbols.defineEach(s, i -> s.operand(2 + i) == -1 ? absent() : both[s.operand(2 + i)]);
      }
      case VectorExtractDynamic -> extractDynamic(s);
      case VectorInsertDynamic -> {
        int[] vector = symbols.operand(s, 0).slots;
        int part = symbols.operand(s, 1).slot();
        int index = checkedIndex(s, 2, vector.length);
        symbols.defineEach(s, i -> emitter.select(isEqual(index, i), part, vector[i]));
      }
      case Select -> select(s);
      case Bitcast -> bitcast(symbols, s, symbols.operand(s, 0));
      default -> {
        return false;
      }
    }
    return true;
  }

  private int absent() {
    return emitter.slots.undefined(new UndefinedOrigin.Absent(emitter.site()));
  }

  private int[] concatenated(SourceInstruction s, int operands) {
    return IntStream.range(0, operands)
        .flatMap(i -> IntStream.of(symbols.operand(s, i).slots))
        .toArray();
  }

  /** Where the part starts that an instruction's literal indices name. */
  private static int firstSlot(DecodedType whole, SourceInstruction s, int firstIndex) {
    DecodedType type = whole;
    long slot = 0;
    for (int i = firstIndex; i < s.operands(); i++) {
      int index = s.operand(i);
      if (type instanceof DecodedType.Struct struct) {
        for (DecodedType.Member member : struct.members().subList(0, index)) {
          slot += member.type().slots();
        }
        type = struct.members().get(index).type();
      } else {
        DecodedType.Repeated array = (DecodedType.Repeated) type;
        if (index < 0 || index >= array.length()) {
          throw new UnsupportedModule(
              "index " + index + " into a value of length " + array.length());
        }
        type = array.element();
        slot += index * type.slots();
      }
    }
    return (int) slot;
  }

  private void extractDynamic(SourceInstruction s) {
    int[] vector = symbols.operand(s, 0).slots;
    int index = checkedIndex(s, 1, vector.length);
    int result = emitter.constant(0);
    for (int i = 0; i < vector.length; i++) {
      result = emitter.select(isEqual(index, i), vector[i], result);
    }
    symbols.define(s, result);
  }

  private int checkedIndex(SourceInstruction s, int operand, int length) {
    SlotValue index = symbols.operand(s, operand);
    String name = symbols.module.name(s.operand(0), ModuleIndex.WHOLE);
    String vector = name.isEmpty() ? "a vector" : name;
    emitter.emit(
        IndexSteps.checkComponent(index.slot(), index.type.bits(), length, vector, emitter.site()));
    return index.slot();
  }

  private int isEqual(int slot, int constant) {
    return emitter.apply(IntegerOperations.equal(false), slot, emitter.constant(constant));
  }

  private void select(SourceInstruction s) {
    SlotValue condition = symbols.operand(s, 0);
    int[] ifTrue = symbols.operand(s, 1).slots;
    int[] ifFalse = symbols.operand(s, 2).slots;
    symbols.defineEach(s, i -> emitter.select(condition.component(i), ifTrue[i], ifFalse[i]));
  }

  /** Defines a result by the bits of a value, whose components may be of another width. */
  static void bitcast(SymbolTable symbols, SourceInstruction s, SlotValue value) {
    DecodedType type = symbols.type(s.type);
    if (Stream.of(type, value.type)
        .anyMatch(each -> each instanceof DecodedType.Pointer && !AddressDecoder.isAddress(each))) {
      throw new UnsupportedModule("OpBitcast of a pointer");
    }
    symbols.define(s, regrouped(symbols.emitter, value.slots, value.type.bits(), type.bits()));
  }

  /** Joins or splits scalars. The first is the least significant. */
  static int[] regrouped(StepEmitter emitter, int[] slots, int from, int to) {
    if (from == to) return slots;
    int[] result = new int[slots.length * from / to];
    for (int i = 0; i < result.length; i++) {
      if (from > to) {
        LaneOperation part = IntegerOperations.part(i * to % from, to);
        result[i] = emitter.apply(part, slots[i * to / from]);
      } else {
        int parts = to / from;
        int[] highFirst = new int[parts];
        for (int k = 0; k < parts; k++) highFirst[k] = slots[(i + 1) * parts - 1 - k];
        result[i] = emitter.fold(IntegerOperations.join(from, to), highFirst);
      }
    }
    return result;
  }
}
