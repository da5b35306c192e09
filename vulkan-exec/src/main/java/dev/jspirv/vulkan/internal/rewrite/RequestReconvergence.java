package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.SpirvBlock;
import dev.jspirv.spirv.SpirvFunction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpExecutionMode;
import dev.jspirv.spirv.view.View.OpLoopMerge;
import dev.jspirv.spirv.view.View.OpSelectionMerge;
import dev.jspirv.vulkan.internal.inspect.LoopNest;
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
      View exit = View.of(LoopNest.exitOf(block));
      if (exit instanceof OpSelectionMerge selection) declared.add(selection.mergeBlock());
      if (exit instanceof OpLoopMerge loop) {
        declared.addAll(List.of(block.label(), loop.mergeBlock(), loop.continueTarget()));
      }
      List<Id> targets = LoopNest.successors(block);
      if (block.terminator().op() == Op.Switch) {
        declared.addAll(targets);
      } else if (targets.size() == 2 && targets.get(0).equals(targets.get(1))) {
        return false;
      }
      for (Id target : targets) {
        if (!entered.add(target)) joins.add(target);
      }
    }
    return declared.containsAll(joins);
  }
}
