package dev.jspirv.ir.internal.table;

import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.GroupOperation;
import dev.jspirv.spirv.grammar.ImageOperands;
import dev.jspirv.spirv.grammar.Op;
import org.jspecify.annotations.Nullable;

/** The opcode of an operation, and the form in which SPIR-V takes its operands. */
public sealed interface Encoding {
  /** One core instruction on the operands, chosen by the first one's component. */
  record Core(ByType<Op> opcode) implements Encoding {}

  /** One function of GLSL.std.450, chosen by the first operand's component. */
  record Extended(ByType<GlslStd450> function) implements Encoding {}

  /** An instruction on a pointer, a scope and memory semantics, then the operands. */
  record Atomic(ByType<Op> opcode) implements Encoding {}

  /** An instruction on the subgroup's scope and a group operation, if any, then the operands. */
  record Subgroup(Op opcode, @Nullable GroupOperation group) implements Encoding {}

  /** Like {@link Subgroup}, with the opcode of the operator that combines the values. */
  record Reduction(GroupOperation group) implements Encoding {}

  /**
   * An instruction on an image, then the operands.
   *
   * @param filters whether the image goes with its sampler
   * @param level how the last operand, or for gradients the last two, give the level of detail
   */
  record Image(Op opcode, boolean filters, @Nullable ImageOperands level) implements Encoding {}

  /** A dot product of two words, each of four bytes. */
  record PackedDot(Op opcode) implements Encoding {}

  /** An operation of SPV_KHR_cooperative_matrix. */
  record OnMatrix() implements Encoding {}

  /** No one instruction: lowering has a case for the operator. */
  record Expanded() implements Encoding {}
}
