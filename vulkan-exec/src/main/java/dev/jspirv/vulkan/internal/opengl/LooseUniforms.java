package dev.jspirv.vulkan.internal.opengl;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.OperandKind;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpDecorate;
import dev.jspirv.spirv.view.View.OpMemberDecorate;
import dev.jspirv.spirv.view.View.OpTypePointer;
import dev.jspirv.spirv.view.View.OpVariable;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Moves push constants and uniform blocks to OpenGL's default block, where nothing has a layout.
 */
final class LooseUniforms {
  private static final List<Decoration> LAYOUT =
      List.of(
          Decoration.Offset,
          Decoration.ArrayStride,
          Decoration.MatrixStride,
          Decoration.RowMajor,
          Decoration.ColMajor,
          Decoration.DescriptorSet,
          Decoration.Binding);

  private static final Operand LOOSE =
      new Operand.Choice(OperandKind.StorageClass, StorageClass.UniformConstant.value());

  private LooseUniforms() {}

  static SpirvModule apply(SpirvModule module) {
    Declarations declarations = new Declarations(module);
    ModuleEditor editor = module.edit();
    Set<Id> blocks = new HashSet<>();
    for (Instruction at : module.instructions()) {
      View view = View.of(at);
      if (view instanceof OpTypePointer pointer && isBlockStorage(pointer.storageClass())) {
        blocks.add(pointer.type());
        editor.replace(at, Op.TypePointer, pointer.result(), LOOSE, pointer.type());
      } else if (view instanceof OpVariable variable
          && isBlockStorage(declarations.pointerType(variable.result()).storageClass())) {
        editor.replace(at, Op.Variable, variable.resultType(), variable.result(), LOOSE);
      }
    }
    for (Instruction at : module.section(Section.ANNOTATIONS)) {
      boolean dropped =
          switch (View.of(at)) {
            case OpMemberDecorate note -> LAYOUT.stream().anyMatch(note::is);
            case OpDecorate note ->
                LAYOUT.stream().anyMatch(note::is)
                    || (note.is(Decoration.Block) && blocks.contains(note.target()));
            default -> false;
          };
      if (dropped) editor.remove(at);
    }
    return editor.build();
  }

  private static boolean isBlockStorage(StorageClass storage) {
    return storage == StorageClass.PushConstant || storage == StorageClass.Uniform;
  }
}
