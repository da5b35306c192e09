package dev.jspirv.ir;

import dev.jspirv.ir.internal.build.RawCall;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.tree.RawForm;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.ExtInstruction;
import dev.jspirv.spirv.grammar.Op;
import java.util.Objects;

/**
 * Anything from SPIR-V's grammar and its operands, for {@link RawSpirv}. It is immutable: each
 * {@code with} gives a copy that has more operands, which come in SPIR-V's order, without the
 * result and its type.
 */
public final class RawInstruction {
  final RawCall call;

  private RawInstruction(RawCall call) {
    this.call = call;
  }

  /** A core instruction, or the declaration of a type. */
  public static RawInstruction of(Op instruction) {
    return new RawInstruction(RawCall.of(instruction));
  }

  /** An instruction of an extended set, which is imported. */
  public static RawInstruction of(ExtInstruction instruction) {
    return new RawInstruction(RawCall.of(instruction));
  }

  /** A decoration. Its operands are those that follow it. */
  public static RawInstruction of(Decoration decoration) {
    return new RawInstruction(RawCall.of(decoration));
  }

  /** An execution mode. Its operands are those that follow it. */
  public static RawInstruction of(ExecutionMode mode) {
    return new RawInstruction(RawCall.of(mode));
  }

  /** Adds the ids of values and pointers. */
  public RawInstruction with(Term... terms) {
    RawCall longer = call;
    for (Term term : terms) {
      longer =
          switch (term) {
            case Value value -> longer.withValue(value.node);
            case Pointer pointer -> longer.withPlace(RawForm.Argument.POINTER, pointer.place);
          };
    }
    return new RawInstruction(longer);
  }

  /**
   * Adds literals, strings and masks. An {@link Id} is refused, since only lowering gives out ids.
   */
  public RawInstruction with(Operand... literals) {
    RawCall longer = call;
    for (Operand literal : literals) longer = longer.withLiteral(literal);
    return new RawInstruction(longer);
  }

  /**
   * Adds an enumerant, and asks for the capability that it needs. A scope or memory semantics
   * becomes a constant.
   */
  public RawInstruction with(Enumerant enumerant) {
    return new RawInstruction(call.withEnumerant(enumerant));
  }

  /** Adds the id of a type. */
  public RawInstruction with(Type type) {
    return new RawInstruction(call.with(new RawForm.OfType(Objects.requireNonNull(type, "type"))));
  }

  /** Adds the id of what a pointer to an image, a sampler or a raw resource holds. */
  public RawInstruction withHandle(Pointer resource) {
    return new RawInstruction(call.withPlace(RawForm.Argument.HANDLE, resource.place));
  }

  /** Adds the id of an OpString. */
  public RawInstruction withString(String text) {
    return new RawInstruction(call.with(new RawForm.OfString(Limits.requireText("string", text))));
  }

  @Override
  public String toString() {
    return call.form().head().spelling();
  }
}
