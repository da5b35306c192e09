package dev.jspirv.vulkan.checker.internal.source;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.SourceLine;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An instruction with its source line. Decoders of whole families, and of what an {@code
 * OpSpecConstantOp} holds, read operands by position; the rest use a typed view.
 */
public final class SourceInstruction {
  public final Op op;
  public final int type;
  public final int result;
  public final @Nullable SourceLine line;
  public final Instruction instruction;
  private final int firstOperand;

  /** The lines of the calls that its compiler inlined to bring it here, the outermost first. */
  private final List<SourceLine> calls;

  SourceInstruction(Instruction instruction, @Nullable SourceLine line, List<SourceLine> calls) {
    this(instruction, line, calls, instruction.op(), 0);
  }

  private SourceInstruction(
      Instruction instruction,
      @Nullable SourceLine line,
      List<SourceLine> calls,
      Op op,
      int skipped) {
    this.instruction = instruction;
    this.line = line;
    this.calls = calls;
    this.op = op;
    int next = 1;
    type = instruction.op().hasResultType() ? instruction.word(next++) : 0;
    result = instruction.op().hasResult() ? instruction.word(next++) : 0;
    firstOperand = next + skipped;
  }

  /** The operation inside an {@code OpSpecConstantOp}. */
  public SourceInstruction inner() {
    return new SourceInstruction(instruction, line, calls, Op.of(operand(0)), 1);
  }

  public int operands() {
    return instruction.wordCount() - firstOperand;
  }

  public int operand(int index) {
    return instruction.word(firstOperand + index);
  }

  /** A literal of one word or two. */
  public long literal(int index, int bits) {
    long low = Integer.toUnsignedLong(operand(index));
    return bits > 32 ? low | (long) operand(index + 1) << 32 : low & LaneMasks.below(bits);
  }

  public String name() {
    return op == Op.Unknown ? "opcode " + instruction.opcode() : "Op" + op.name();
  }

  public InstructionSite site(@Nullable InstructionSite caller) {
    String name = name();
    InstructionSite outer = caller;
    for (SourceLine call : calls) {
      outer = new InstructionSite(name, result, instruction.wordOffset(), call, outer);
    }
    return new InstructionSite(name, result, instruction.wordOffset(), line, outer);
  }
}
