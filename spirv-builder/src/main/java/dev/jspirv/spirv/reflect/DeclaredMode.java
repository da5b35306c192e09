package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.grammar.ExecutionMode;
import java.util.List;

/**
 * An execution mode of an entry point.
 *
 * @param mode which it is
 * @param operands its numbers. For an operand that is an id, this is the constant's value as
 *     specialized, or the width of the type
 */
public record DeclaredMode(ExecutionMode mode, List<Integer> operands) {
  /** Copies the list. */
  public DeclaredMode {
    operands = List.copyOf(operands);
  }

  /** As assembly has it, such as {@code LocalSize 64 1 1}. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(mode.toString());
    operands.forEach(operand -> text.append(' ').append(Integer.toUnsignedString(operand)));
    return text.toString();
  }
}
