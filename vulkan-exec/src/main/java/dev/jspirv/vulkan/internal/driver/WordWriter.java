package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import java.util.stream.IntStream;

/** Writes a changed copy of a module, instruction by instruction. */
final class WordWriter {
  private static final int HEADER_WORDS = 5;
  private static final int BOUND_WORD = 3;

  private final IntStream.Builder declarations = IntStream.builder();
  private final IntStream.Builder functions = IntStream.builder();
  private IntStream.Builder words = declarations;
  private int bound;

  WordWriter(SpirvModule original) {
    bound = original.bound();
    for (int i = 0; i < HEADER_WORDS; i++) words.add(original.word(i));
  }

  static boolean isUint(Instruction instruction) {
    return instruction.op() == Op.TypeInt && instruction.word(2) == 32 && instruction.word(3) == 0;
  }

  int newId() {
    return bound++;
  }

  void emit(Op op, int... operands) {
    append(words, op, operands);
  }

  /** Emits an instruction ahead of all functions, even from inside one. */
  void declare(Op op, int... operands) {
    append(declarations, op, operands);
  }

  /** Emits an instruction with a new result, and returns that. */
  int value(Op op, int type, int... operands) {
    int result = newId();
    emit(op, IntStream.concat(IntStream.of(type, result), IntStream.of(operands)).toArray());
    return result;
  }

  /** Copies an instruction, with any further operands at its end. */
  void copy(Instruction instruction, int... more) {
    if (instruction.op() == Op.Function) words = functions;
    words.add(instruction.word(0) + (more.length << 16));
    for (int i = 1; i < instruction.wordCount(); i++) words.add(instruction.word(i));
    for (int operand : more) words.add(operand);
  }

  SpirvModule finish() {
    int[] all = IntStream.concat(declarations.build(), functions.build()).toArray();
    all[BOUND_WORD] = bound;
    return SpirvModule.parse(all);
  }

  private static void append(IntStream.Builder section, Op op, int... operands) {
    section.add((operands.length + 1) << 16 | op.value());
    for (int operand : operands) section.add(operand);
  }
}
