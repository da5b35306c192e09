package dev.jspirv.frontend.internal.entry;

import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.declaration.KernelParameter;
import dev.jspirv.frontend.internal.declaration.Role;
import dev.jspirv.frontend.internal.heap.AddressValues;
import dev.jspirv.frontend.internal.heap.StoredTypes;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** How push constants and uniforms lie in memory. */
final class ConstantShapes {
  private final StoredTypes storedTypes;
  private final boolean isShader;

  ConstantShapes(StoredTypes storedTypes, boolean isShader) {
    this.storedTypes = storedTypes;
    this.isShader = isShader;
  }

  /** A primitive takes 32 bits at least, and a record is laid out as in a buffer. */
  StoredType of(KernelParameter parameter) {
    if (parameter.role() instanceof Role.PushConstant) {
      return storedTypes.of(parameter.type(), false);
    }
    StoredType shape =
        parameter.role() instanceof Role.UniformBuffer
            ? storedTypes.ofBound(parameter.type(), "")
            : storedTypes.of(parameter.type(), true);
    return isShader ? withMatrices(shape) : shape;
  }

  /**
   * Engines set a shader's matrices as {@code mat4} and its kin, where a kernel has structs of
   * columns.
   */
  private static StoredType withMatrices(StoredType shape) {
    if (!(shape instanceof StoredType.Fields record
        && shape.type() instanceof Type.Struct struct)) {
      return shape;
    }
    int count = record.fields().size();
    if (record.layout().type().name().startsWith(Vocabulary.PACKAGE + "Matrix")) {
      return new StoredType.Fields(
          record.layout(), record.fields(), Type.matrix(Type.F32, count, count));
    }
    List<StoredType> fields = record.fields().stream().map(ConstantShapes::withMatrices).toList();
    List<Type.Field> members =
        IntStream.range(0, count)
            .mapToObj(i -> Type.field(struct.fields().get(i).name(), fields.get(i).type()))
            .toList();
    return new StoredType.Fields(record.layout(), fields, Type.struct(struct.name(), members));
  }

  /**
   * The first byte after a vertex shader's push constants, rounded up to a word as Vulkan's ranges
   * are.
   */
  int endOfPushConstants(KernelInterface vertex) {
    List<Type.Field> fields = new ArrayList<>();
    for (KernelParameter parameter : vertex.open()) {
      if (parameter.role() instanceof Role.Address || parameter.role() instanceof Role.RawMemory) {
        fields.add(Type.field(parameter.name(), AddressValues.typeOf(parameter.type())));
      }
      if (!(parameter.role() instanceof Role.PushConstant
          || parameter.role() instanceof Role.HostObject)) {
        continue;
      }
      try {
        fields.add(Type.field(parameter.name(), of(parameter).type()));
      } catch (Unsupported | UnreadableClassException e) {
        // It is no record that memory can hold, so it must be bound when compiling, and takes no
        // room.
      }
    }
    fields.add(Type.field("the end", Type.I32));
    Type.Struct block = Type.struct("Parameters", fields);
    return Layout.STD430.offsets(block).getLast();
  }
}
