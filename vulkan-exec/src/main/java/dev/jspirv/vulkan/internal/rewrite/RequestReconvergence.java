package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.SpirvBlock;
import dev.jspirv.spirv.SpirvFunction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.SwitchCase;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.view.View.OpBranch;
import dev.jspirv.spirv.view.View.OpBranchConditional;
import dev.jspirv.spirv.view.View.OpExecutionMode;
import dev.jspirv.spirv.view.View.OpLoopMerge;
import dev.jspirv.spirv.view.View.OpSelectionMerge;
import dev.jspirv.spirv.view.View.OpSwitch;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Asks that the lanes of a subgroup rejoin where their branches do. Unasked, Vulkan promises that
 * only where the whole workgroup took the same path.
 */
final class RequestReconvergence {
  private RequestReconvergence() {}

  static SpirvModule apply(SpirvModule module, Id entry, DeviceTraits.Reconvergence offered) {
    if (offered == DeviceTraits.Reconvergence.NONE) return module;
    for (OpExecutionMode mode : EntryDeclarations.modes(module, entry)) {
      if (mode.is(ExecutionMode.MaximallyReconvergesKHR)
          || mode.is(ExecutionMode.SubgroupUniformControlFlowKHR)) {
        return module;
      }
    }
    ModuleBuilder b = module.edit().atEnd();
    if (offered == DeviceTraits.Reconvergence.SUBGROUP_UNIFORM) {
      b.extension("SPV_KHR_subgroup_uniform_control_flow");
      b.executionMode(entry, ExecutionMode.SubgroupUniformControlFlowKHR);
    } else if (module.functions().stream().allMatch(RequestReconvergence::joinsOnlyWhereDeclared)) {
      b.extension("SPV_KHR_maximal_reconvergence");
      b.executionMode(entry, ExecutionMode.MaximallyReconvergesKHR);
    }
    return b.build();
  }

  /**
   * The rule of SPV_KHR_maximal_reconvergence. The compiler's modules obey it; one that was written
   * with the builder or the assembler need not.
   */
  private static boolean joinsOnlyWhereDeclared(SpirvFunction function) {
    Set<Id> declared = new HashSet<>();
    Set<Id> entered = new HashSet<>();
    Set<Id> joins = new HashSet<>();
    for (SpirvBlock block : function.blocks()) {
      for (Instruction at : block.instructions()) {
        List<Id> targets = List.of();
        switch (at.op()) {
          case SelectionMerge -> declared.add(new OpSelectionMerge(at).mergeBlock());
          case LoopMerge -> {
            OpLoopMerge loop = new OpLoopMerge(at);
            declared.addAll(List.of(block.label(), loop.mergeBlock(), loop.continueTarget()));
          }
          case Switch -> {
            OpSwitch choice = new OpSwitch(at);
            declared.add(choice.defaultTarget());
            for (SwitchCase each : choice.cases()) declared.add(each.target());
          }
          case Branch -> targets = List.of(new OpBranch(at).targetLabel());
          case BranchConditional -> {
            OpBranchConditional branch = new OpBranchConditional(at);
            if (branch.trueLabel().equals(branch.falseLabel())) return false;
            targets = List.of(branch.trueLabel(), branch.falseLabel());
          }
          default -> {}
        }
        for (Id target : targets) {
          if (!entered.add(target)) joins.add(target);
        }
      }
    }
    return declared.containsAll(joins);
  }
}
