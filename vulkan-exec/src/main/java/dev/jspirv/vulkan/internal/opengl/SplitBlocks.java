package dev.jspirv.vulkan.internal.opengl;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpAccessChain;
import dev.jspirv.spirv.view.View.OpEntryPoint;
import dev.jspirv.spirv.view.View.OpLoad;
import dev.jspirv.spirv.view.View.OpStore;
import dev.jspirv.spirv.view.View.OpTypeStruct;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Replaces block variables by one variable for each member, in the same storage class. */
final class SplitBlocks {
  private final SpirvModule module;
  private final Declarations declarations;
  private final ModuleEditor editor;
  private final Map<Id, List<Id>> members = new HashMap<>();

  SplitBlocks(SpirvModule module, ModuleEditor editor) {
    this.module = module;
    this.editor = editor;
    declarations = new Declarations(module);
  }

  /** The variables that stand for a block's members, in their order. */
  List<Id> membersOf(Id block) {
    return members.computeIfAbsent(block, this::declareMembers);
  }

  private List<Id> declareMembers(Id block) {
    ModuleBuilder b = editor.atEnd();
    StorageClass storage = declarations.pointerType(block).storageClass();
    return memberTypes(block).stream()
        .map(type -> b.variable(b.typePointer(storage, type), storage))
        .toList();
  }

  private List<Id> memberTypes(Id block) {
    return new OpTypeStruct(declarations.pointee(block)).memberTypes();
  }

  /** Points the code and the entry points at the members of the blocks that were asked for. */
  void redirectUses() {
    for (Instruction at : module.section(Section.ENTRY_POINTS)) {
      OpEntryPoint entry = new OpEntryPoint(at);
      List<Id> listed =
          entry.interfaceVariables().stream()
              .flatMap(id -> members.getOrDefault(id, List.of(id)).stream())
              .toList();
      editor
          .replacing(at)
          .entryPoint(entry.executionModel(), entry.function(), entry.name(), listed);
    }
    for (Instruction at : module.section(Section.ANNOTATIONS)) {
      if (View.of(at) instanceof View.OpDecorate note && members.containsKey(note.target())) {
        editor.remove(at);
      }
    }
    // spirv-cross would declare even an unused output.
    members.keySet().forEach(block -> editor.remove(declarations.definition(block)));
    for (Instruction at : module.section(Section.DEBUG_NAMES)) {
      if (View.of(at) instanceof View.OpName name && members.containsKey(name.target())) {
        editor.remove(at);
      }
    }
    for (Instruction at : module.section(Section.FUNCTIONS)) {
      for (Operand operand : at.operands()) {
        if (operand instanceof Id block && members.containsKey(block)) redirect(at, block);
      }
    }
  }

  private void redirect(Instruction at, Id block) {
    List<Id> variables = membersOf(block);
    List<Id> types = memberTypes(block);
    ModuleBuilder b = editor.replacing(at);
    switch (View.of(at)) {
      case OpAccessChain chain when !chain.indexes().isEmpty() -> {
        List<Id> indexes = chain.indexes();
        Id member = variables.get(declarations.literal(indexes.getFirst()).orElseThrow());
        b.defining(chain.result())
            .accessChain(chain.resultType(), member, indexes.subList(1, indexes.size()));
      }
      case OpLoad load -> {
        List<Id> parts = new ArrayList<>();
        for (int i = 0; i < types.size(); i++) parts.add(b.load(types.get(i), variables.get(i)));
        b.defining(load.result()).compositeConstruct(load.resultType(), parts);
      }
      case OpStore store -> {
        for (int i = 0; i < types.size(); i++) {
          b.store(variables.get(i), b.compositeExtract(types.get(i), store.object(), i));
        }
      }
      default -> throw new Untranslatable("it gives a whole block to " + at.op().spelling());
    }
  }
}
