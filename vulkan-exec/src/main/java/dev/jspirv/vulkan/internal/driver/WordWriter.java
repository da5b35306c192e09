package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import java.util.stream.IntStream;

/** Writes a changed copy of a module, instruction by instruction. */
final class WordWriter {
  private static final int HEADER_WORDS = 5;
  private static final int BOUND_WORD = 3;

  private final IntStream.Builder words = IntStream.builder();
  private int bound;

  WordWriter(SpirvModule original) {
    bound = original.bound();
    for (int i = 0; i < HEADER_WORDS; i++) words.add(original.word(i));
  }

  int newId() {
    return bound++;
  }

  void emit(Op op, int... operands) {
    words.add((operands.length + 1) << 16 | op.value());
    for (int operand : operands) words.add(operand);
  }

  /** Emits an instruction with a new result, and returns that. */
  int value(Op op, int type, int... operands) {
    int result = newId();
    emit(op, IntStream.concat(IntStream.of(type, result), IntStream.of(operands)).toArray());
    return result;
  }

  /** Copies an instruction, with any further operands at its end. */
  void copy(Instruction instruction, int... more) {
    words.add(instruction.word(0) + (more.length << 16));
    for (int i = 1; i < instruction.wordCount(); i++) words.add(instruction.word(i));
    for (int operand : more) words.add(operand);
  }

  SpirvModule finish() {
    int[] all = words.build().toArray();
    all[BOUND_WORD] = bound;
    return SpirvModule.parse(all);
  }
}
