package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpDecorate;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import java.util.Set;
import java.util.TreeSet;

/**
 * Tells the driver that some variables share memory. Otherwise it may move a load from one past a
 * barrier and a store to another, and a kernel that runs in place would read its own results.
 */
final class MarkAliased {
  private MarkAliased() {}

  static SpirvModule apply(SpirvModule module, Set<Id> variables) {
    Declarations declarations = new Declarations(module);
    ModuleEditor editor = module.edit();
    Set<Id> unmarked = new TreeSet<>(variables);
    for (Instruction at : module.section(Section.ANNOTATIONS)) {
      if (!(View.of(at) instanceof OpDecorate note && variables.contains(note.target()))) continue;
      if (note.is(Decoration.Aliased) || note.is(Decoration.Restrict)) {
        unmarked.remove(note.target());
      }
      // A driver may read such a buffer through a cache that barriers do not order.
      boolean image = declarations.pointerType(note.target()).is(StorageClass.UniformConstant);
      if (note.is(Decoration.NonWritable) && !image) editor.remove(at);
    }
    for (Id variable : unmarked) editor.atEnd().decorate(variable, Decoration.Aliased);
    return editor.build();
  }
}
