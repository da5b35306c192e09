package dev.jspirv.vulkan.internal.inspect;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.PushConstants;
import dev.jspirv.spirv.reflect.Reflection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Lays out any types of a module, with its specialization constants applied. */
public final class TypeSizes {
  private TypeSizes() {}

  /** Reflection describes interfaces alone, so it is shown a copy with a block for each type. */
  public static Map<Id, DataType> of(
      SpirvModule module, Map<Integer, Long> constants, Set<Id> types) {
    if (types.isEmpty()) return Map.of();
    ModuleBuilder b = module.edit().atEnd();
    Map<Id, Id> held = new HashMap<>();
    for (Id type : types) {
      Id pointer = b.distinct().typePointer(StorageClass.PushConstant, b.typeStruct(type));
      held.put(b.variable(pointer, StorageClass.PushConstant), type);
    }
    Map<Id, DataType> layouts = new HashMap<>();
    for (PushConstants block : Reflection.of(b.build(), constants).pushConstants()) {
      Id type = held.get(block.variable());
      if (type != null) layouts.put(type, block.type().members().getFirst().type());
    }
    return layouts;
  }
}
