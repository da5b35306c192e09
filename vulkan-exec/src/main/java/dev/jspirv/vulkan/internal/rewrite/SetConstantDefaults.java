package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpDecorate;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import java.util.Map;

/** Makes the given values the defaults of their specialization constants, for a tool to fold. */
public final class SetConstantDefaults {
  private SetConstantDefaults() {}

  /** {@code constants} has their bits by SpecId. */
  public static SpirvModule apply(SpirvModule module, Map<Integer, Long> constants) {
    if (constants.isEmpty()) return module;
    Declarations declarations = new Declarations(module);
    ModuleEditor editor = module.edit();
    for (Instruction at : module.section(Section.ANNOTATIONS)) {
      if (!(View.of(at) instanceof OpDecorate note && note.is(Decoration.SpecId))) continue;
      Long bits = constants.get(note.literal(0));
      if (bits == null) continue;
      Instruction old = declarations.definition(note.target());
      Id type = declarations.typeOf(note.target());
      ModuleBuilder b = editor.replacing(old).defining(note.target());
      if (old.op() == Op.SpecConstant) {
        b.specConstantBits(type, bits);
      } else if (bits != 0) {
        b.specConstantTrue(type);
      } else {
        b.specConstantFalse(type);
      }
    }
    return editor.build();
  }
}
