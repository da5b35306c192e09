package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.RawDeclarations;
import dev.jspirv.ir.internal.tree.RawDeclarations.Declaration;
import dev.jspirv.ir.internal.tree.RawForm;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.ExtInstruction;
import dev.jspirv.spirv.grammar.GrammarItem;
import dev.jspirv.spirv.internal.rules.FeatureRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes what came through the escape hatch, with the capabilities and extensions that it lists.
 */
final class RawWriter {
  private final ModuleBuilder out;
  private final RequirementLog needs;
  private final TypeTable types;
  private final ConstantTable constants;
  private final RawDeclarations declared;

  /**
   * Writes the capabilities, extensions and types, once the specialization constants are written.
   */
  RawWriter(
      ModuleBuilder out,
      RequirementLog needs,
      TypeTable types,
      ConstantTable constants,
      RawDeclarations declared) {
    this.out = out;
    this.needs = needs;
    this.types = types;
    this.constants = constants;
    this.declared = declared;
    needs.cause = null;
    declared.capabilities.forEach(needs::capability);
    declared.extensions.forEach(needs::extension);
    declared.types.forEach(
        (type, declaration) -> types.define(type, write(declaration, null).orElseThrow()));
  }

  /** Writes an instruction; {@code arguments} gives the id of each value or path in turn. */
  Optional<Id> instruction(
      RawForm form, @Nullable Type result, Function<RawForm.Argument, Id> arguments) {
    Id type = result == null ? null : types.id(result);
    return form.write(out, type, operands(form, arguments)).filter(unused -> result != null);
  }

  void decorate(Id target, List<Declaration> decorations) {
    for (Declaration decoration : decorations) write(decoration, target);
  }

  void executionModes(String entryPoint, Id function) {
    decorate(function, declared.executionModes.getOrDefault(entryPoint, List.of()));
  }

  /** Decorates global variables and fields, once all the types are written. */
  void finish(Function<Node, Id> globals) {
    declared.globalDecorations.forEach(
        (global, decorations) -> {
          needs.cause = global;
          decorate(globals.apply(global), decorations);
        });
    needs.cause = null;
    for (RawDeclarations.OfField each : declared.fieldDecorations) {
      RawForm form = each.decoration().form();
      for (Id struct : types.idsOf(each.struct())) {
        form.writeForMember(out, struct, each.field(), operands(each.decoration()));
      }
    }
  }

  private Optional<Id> write(Declaration declaration, @Nullable Id target) {
    return declaration.form().write(out, target, operands(declaration));
  }

  private List<Operand> operands(Declaration declaration) {
    Iterator<Node> next = declaration.constants().iterator();
    return operands(declaration.form(), kind -> constants.id(next.next()));
  }

  private List<Operand> operands(RawForm form, Function<RawForm.Argument, Id> arguments) {
    form.needs().forEach(this::require);
    List<Operand> operands = new ArrayList<>();
    for (RawForm.Part part : form.operands()) {
      operands.add(
          switch (part) {
            case RawForm.Literal literal -> literal.operand();
            case RawForm.OfType of -> types.id(of.type());
            case RawForm.OfString of -> out.string(of.text());
            case RawForm.Argument kind -> arguments.apply(kind);
          });
    }
    return operands;
  }

  /** The grammar lists alternatives, of which any one will do. */
  private void require(GrammarItem item) {
    List<Capability> capabilities = item.capabilities();
    if (Collections.disjoint(capabilities, declared.capabilities)
        && !capabilities.contains(Capability.Shader)) {
      capabilities.stream()
          .filter(each -> each != Capability.Kernel)
          .findFirst()
          .ifPresent(needs::capability);
    }
    boolean isCore =
        item.coreSince().filter(version -> version.compareTo(out.version()) <= 0).isPresent();
    if (!isCore && item.extensions().stream().noneMatch(needs::declares)) {
      FeatureRules.widest(item.extensions()).ifPresent(needs::extension);
    }
    if (item instanceof ExtInstruction extended
        && extended.set().importName().startsWith("NonSemantic.")) {
      needs.allowNonSemantic();
    }
  }
}
