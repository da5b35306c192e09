package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.PushConstants;
import dev.jspirv.spirv.reflect.Reflection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Lays out any types of a module, with its specialization constants applied. */
final class TypeSizes {
  private TypeSizes() {}

  /** Reflection describes interfaces alone, so it is shown a copy with a block for each type. */
  static Map<Integer, DataType> of(
      SpirvModule module, Map<Integer, Long> constants, Set<Integer> types) {
    if (types.isEmpty()) return Map.of();
    WordWriter out = new WordWriter(module);
    for (Instruction instruction : module.instructions()) out.copy(instruction);
    Map<Id, Integer> held = new HashMap<>();
    int storage = StorageClass.PushConstant.value();
    for (int type : types) {
      int block = out.newId();
      int pointer = out.newId();
      int variable = out.newId();
      out.declare(Op.TypeStruct, block, type);
      out.declare(Op.TypePointer, pointer, storage, block);
      out.declare(Op.Variable, pointer, variable, storage);
      held.put(new Id(variable), type);
    }
    Map<Integer, DataType> layouts = new HashMap<>();
    for (PushConstants block : Reflection.of(out.finish(), constants).pushConstants()) {
      Integer type = held.get(block.variable());
      if (type != null) layouts.put(type, block.type().members().getFirst().type());
    }
    return layouts;
  }
}
