package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.Op;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a changed copy of a module, instruction by instruction. */
final class WordWriter {
  private static final int HEADER_WORDS = 5;
  private static final int BOUND_WORD = 3;

  private final IntStream.Builder preamble = IntStream.builder();
  private final IntStream.Builder declarations = IntStream.builder();
  private final IntStream.Builder functions = IntStream.builder();
  private IntStream.Builder words = preamble;
  private final SpirvModule original;
  private final int firstGlobal;
  private final Map<List<Integer>, Integer> shared = new HashMap<>();
  private int bound;

  WordWriter(SpirvModule original) {
    this.original = original;
    firstGlobal = original.section(Section.GLOBALS).getFirst().wordOffset();
    bound = original.bound();
    for (int i = 0; i < HEADER_WORDS; i++) words.add(original.word(i));
  }

  static boolean isUint(Instruction instruction) {
    return instruction.op() == Op.TypeInt && instruction.word(2) == 32 && instruction.word(3) == 0;
  }

  /** The instruction of the original that defines an id. */
  Instruction definition(int id) {
    return original.definition(new Id(id)).orElseThrow();
  }

  Instruction typeOf(int value) {
    return definition(definition(value).word(1));
  }

  /** Whether an instruction of the original calls one of these functions. */
  boolean calls(Instruction at, GlslStd450... functions) {
    return at.op() == Op.ExtInst
        && Stream.of(functions).anyMatch(function -> function.value() == at.word(4))
        && definition(at.word(3)).operandString(0).equals("GLSL.std.450");
  }

  /** The original's type of this form, or else a new one. Call it from inside a function. */
  int type(Op op, int... operands) {
    return shared.computeIfAbsent(
        key(op, operands),
        key -> {
          for (Instruction global : original.section(Section.GLOBALS)) {
            if (global.op() == op
                && Arrays.equals(
                    global.words(), 2, global.wordCount(), operands, 0, operands.length)) {
              return global.word(1);
            }
          }
          int id = newId();
          declare(op, IntStream.concat(IntStream.of(id), IntStream.of(operands)).toArray());
          return id;
        });
  }

  int uint() {
    return type(Op.TypeInt, 32, 0);
  }

  int bool() {
    return type(Op.TypeBool);
  }

  /** A scalar constant with the given words. Call it from inside a function. */
  int constant(int type, int... literal) {
    return shared.computeIfAbsent(
        key(Op.Constant, IntStream.concat(IntStream.of(type), IntStream.of(literal)).toArray()),
        key -> {
          int id = newId();
          declare(
              Op.Constant,
              IntStream.concat(IntStream.of(type, id), IntStream.of(literal)).toArray());
          return id;
        });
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

  void decorate(int id, Decoration decoration) {
    append(preamble, Op.Decorate, id, decoration.value());
  }

  /** Emits an instruction with a new result, and returns that. */
  int value(Op op, int type, int... operands) {
    int result = newId();
    emit(op, IntStream.concat(IntStream.of(type, result), IntStream.of(operands)).toArray());
    return result;
  }

  /** Copies an instruction, with any further operands at its end. */
  void copy(Instruction instruction, int... more) {
    if (words == preamble && instruction.wordOffset() >= firstGlobal) words = declarations;
    if (instruction.op() == Op.Function) words = functions;
    words.add(instruction.word(0) + (more.length << 16));
    for (int i = 1; i < instruction.wordCount(); i++) words.add(instruction.word(i));
    for (int operand : more) words.add(operand);
  }

  /** Copies an instruction with one word replaced. */
  void copyWith(Instruction instruction, int place, int word) {
    for (int i = 0; i < instruction.wordCount(); i++) {
      words.add(i == place ? word : instruction.word(i));
    }
  }

  SpirvModule finish() {
    int[] all =
        Stream.of(preamble, declarations, functions)
            .flatMapToInt(IntStream.Builder::build)
            .toArray();
    all[BOUND_WORD] = bound;
    return SpirvModule.parse(all);
  }

  private static List<Integer> key(Op op, int[] operands) {
    return IntStream.concat(IntStream.of(op.value()), IntStream.of(operands)).boxed().toList();
  }

  private static void append(IntStream.Builder section, Op op, int... operands) {
    section.add((operands.length + 1) << 16 | op.value());
    for (int operand : operands) section.add(operand);
  }
}
