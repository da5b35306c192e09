package dev.jspirv.ir.internal.tree;

import dev.jspirv.ir.Type;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.ExtInstruction;
import dev.jspirv.spirv.grammar.GrammarItem;
import dev.jspirv.spirv.grammar.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An instruction, decoration or execution mode that the IR does not know, without the values that
 * it is given.
 *
 * @param needs the head and those of its enumerants that may ask for capabilities
 */
public record RawForm(GrammarItem head, List<Part> operands, List<GrammarItem> needs) {
  /** One operand. */
  public sealed interface Part {}

  public record Literal(Operand operand) implements Part {}

  public record OfType(Type type) implements Part {}

  public record OfString(String text) implements Part {}

  /** The next of the values and paths that come with the form. */
  public enum Argument implements Part {
    VALUE,
    POINTER,
    /** What a path to a resource holds. */
    HANDLE
  }

  /**
   * Writes it, and returns its result. A decoration or an execution mode is given its target first;
   * a type is given none, and an instruction its result's type if it has one.
   */
  public Optional<Id> write(ModuleBuilder out, @Nullable Id first, List<Operand> given) {
    Operand[] rest = given.toArray(new Operand[0]);
    if (head instanceof Op op && op.hasResult()) {
      return Optional.of(
          first == null ? out.emitDeclaration(op, rest) : out.emitValue(op, first, rest));
    }
    switch (head) {
      case Op op -> out.emit(op, rest);
      case ExtInstruction extended -> {
        return Optional.of(out.extInst(first == null ? out.typeVoid() : first, extended, rest));
      }
      default -> annotate(out, Objects.requireNonNull(first), given);
    }
    return Optional.empty();
  }

  /** Writes a decoration of a struct's member. */
  public void writeForMember(ModuleBuilder out, Id struct, int member, List<Operand> given) {
    emit(
        out,
        hasText() ? Op.MemberDecorateString : Op.MemberDecorate,
        List.of(struct, Operand.of(member)),
        given);
  }

  private void annotate(ModuleBuilder out, Id target, List<Operand> given) {
    boolean hasIds = given.stream().anyMatch(Id.class::isInstance);
    Op decorate = hasText() ? Op.DecorateString : Op.Decorate;
    Op op =
        head instanceof Decoration
            ? (hasIds ? Op.DecorateId : decorate)
            : (hasIds ? Op.ExecutionModeId : Op.ExecutionMode);
    emit(out, op, List.of(target), given);
  }

  private boolean hasText() {
    return !operands.isEmpty()
        && operands.stream().allMatch(part -> part instanceof Literal(Operand.Text text));
  }

  private void emit(ModuleBuilder out, Op op, List<Operand> target, List<Operand> given) {
    List<Operand> all = new ArrayList<>(target);
    all.add(Operand.of((Enumerant) head));
    all.addAll(given);
    out.emit(op, all.toArray(new Operand[0]));
  }
}
