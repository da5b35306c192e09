package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View.OpArrayLength;
import dev.jspirv.spirv.view.View.OpTypeStruct;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import java.util.Map;

/**
 * Replaces the length of some run-time arrays with a constant, where OpArrayLength would be wrong.
 * Vulkan's least range holds one byte, and NVIDIA's driver takes a range's size as signed.
 */
public final class FoldArrayLengths {
  private FoldArrayLengths() {}

  /** {@code bytes} has the size of the range that each variable is bound to. */
  public static SpirvModule apply(SpirvModule module, Map<Id, Long> bytes) {
    Declarations declarations = new Declarations(module);
    ModuleEditor editor = module.edit();
    for (Instruction at : module.instructions()) {
      if (at.op() != Op.ArrayLength) continue;
      OpArrayLength query = new OpArrayLength(at);
      Long size = bytes.get(query.structure());
      if (size == null) continue;
      OpTypeStruct block = new OpTypeStruct(declarations.pointee(query.structure()));
      long room = Math.max(0, size - declarations.offset(block.result(), query.arrayMember()));
      long length = room / declarations.stride(block.memberTypes().get(query.arrayMember()));
      ModuleBuilder b = editor.replacing(at);
      Id type = query.resultType();
      b.defining(query.result()).copyObject(type, b.constant(type, length));
    }
    return editor.build();
  }
}
