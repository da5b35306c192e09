package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpDecorate;
import dev.jspirv.spirv.view.View.OpEntryPoint;
import dev.jspirv.spirv.view.View.OpMemberDecorate;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Makes a vertex shader start by writing a point size of 1, which it may then replace. Vulkan draws
 * points only for a shader that writes one.
 */
public final class WritePointSize {
  private WritePointSize() {}

  /** The module with the same ids. */
  public static SpirvModule apply(SpirvModule module, EntryPoint entry) {
    ModuleEditor editor = module.edit();
    Instruction first =
        module.functions().stream()
            .filter(function -> function.id().equals(entry.function()))
            .flatMap(function -> function.instructions().stream())
            .dropWhile(at -> at.op() != Op.Label)
            .skip(1)
            .filter(
                at ->
                    at.op() != Op.Variable
                        && at.op() != Op.Line
                        && at.op() != Op.NoLine
                        && at.op() != Op.ExtInst)
            .findFirst()
            .orElseThrow();
    ModuleBuilder b = editor.before(first);
    Id number = b.typeFloat(32);
    Id pointer = b.typePointer(StorageClass.Output, number);
    OpEntryPoint declared =
        EntryDeclarations.entryPoints(module, entry.function()).stream()
            .filter(candidate -> candidate.name().equals(entry.name()))
            .findFirst()
            .orElseThrow();
    Id size =
        existing(module, declared, b, pointer)
            .orElseGet(
                () -> {
                  Id added = editor.atEnd().variable(pointer, StorageClass.Output);
                  editor.atEnd().decorate(added, Decoration.BuiltIn, BuiltIn.PointSize);
                  List<Id> listed = new ArrayList<>(declared.interfaceVariables());
                  listed.add(added);
                  editor
                      .replacing(declared.instruction())
                      .entryPoint(ExecutionModel.Vertex, entry.function(), entry.name(), listed);
                  return added;
                });
    b.store(size, b.constant(number, 1.0));
    return editor.build();
  }

  /** A pointer to the size that the entry point already lists, alone or in a block. */
  private static Optional<Id> existing(
      SpirvModule module, OpEntryPoint entry, ModuleBuilder b, Id pointer) {
    Declarations declarations = new Declarations(module);
    for (Instruction at : module.section(Section.ANNOTATIONS)) {
      for (Id variable : entry.interfaceVariables()) {
        if (!declarations.pointerType(variable).is(StorageClass.Output)) continue;
        if (View.of(at) instanceof OpDecorate note
            && note.is(Decoration.BuiltIn)
            && note.literal(0) == BuiltIn.PointSize.value()
            && note.target().equals(variable)) {
          return Optional.of(variable);
        }
        if (View.of(at) instanceof OpMemberDecorate note
            && note.is(Decoration.BuiltIn)
            && note.literal(0) == BuiltIn.PointSize.value()
            && note.structureType().equals(declarations.pointerType(variable).type())) {
          return Optional.of(
              b.accessChain(pointer, variable, b.constant(b.typeInt(32, 0), note.member())));
        }
      }
    }
    return Optional.empty();
  }
}
