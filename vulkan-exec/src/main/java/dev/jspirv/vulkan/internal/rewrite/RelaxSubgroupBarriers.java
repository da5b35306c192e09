package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.Scope;
import dev.jspirv.spirv.view.View.OpControlBarrier;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import java.util.List;

/**
 * Leaves only the memory barrier of a subgroup's control barrier. On lavapipe the lanes run in step
 * anyway, and the driver counts such a barrier as the workgroup's: a subgroup that skips it gets
 * ahead of the others by one barrier.
 */
public final class RelaxSubgroupBarriers {
  private RelaxSubgroupBarriers() {}

  public static SpirvModule apply(SpirvModule module) {
    Declarations declarations = new Declarations(module);
    List<OpControlBarrier> barriers =
        module.instructions().stream()
            .filter(at -> at.op() == Op.ControlBarrier)
            .map(OpControlBarrier::new)
            .filter(at -> declarations.literal(at.execution()).orElse(0) == Scope.Subgroup.value())
            .toList();
    if (barriers.isEmpty()) return module;
    ModuleEditor editor = module.edit();
    for (OpControlBarrier at : barriers) {
      if (declarations.literal(at.semantics()).orElse(-1) == 0) {
        editor.remove(at.instruction());
      } else {
        editor.replace(at.instruction(), Op.MemoryBarrier, at.memory(), at.semantics());
      }
    }
    return editor.build();
  }
}
