package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.internal.abi.ArrayParameter;
import dev.jspirv.spirv.internal.rules.TypeParts;
import dev.jspirv.spirv.reflect.Access;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a large array that shares memory with an argument of other elements, if either is
 * written. The compiler allows for any overlap between elements of one class, and for none between
 * two.
 */
final class TypedOverlap {
  private record Use(int parameter, String elements, Descriptor.Range range, boolean writes) {}

  private TypedOverlap() {}

  static void require(ArgumentList arguments) {
    ProgramInterface parameters = arguments.program.parameters;
    if (parameters.arrays().isEmpty()) return;
    List<Use> uses = new ArrayList<>();
    parameters.arrays().forEach((i, array) -> collect(i, arguments.get(i), array.levels(), uses));
    int addressed = uses.size();
    for (int i = 0; i < parameters.bindingCount; i++) {
      Binding binding = parameters.binding(i);
      if (binding.used() != Access.NONE
          && arguments.get(i) instanceof Argument.Resources given
          && given.descriptors().getFirst() instanceof Descriptor.Range range) {
        uses.add(new Use(i, elementsOf(binding.type()), range, binding.used().writes()));
      }
    }
    Map<DeviceMemory, List<Use>> byMemory =
        uses.stream().collect(Collectors.groupingBy(use -> use.range.memory()));
    for (Use one : uses.subList(0, addressed)) {
      for (Use other : byMemory.getOrDefault(one.range.memory(), List.of())) {
        if ((one.writes || other.writes)
            && one.range.overlaps(other.range)
            && !one.elements.equals(other.elements)) {
          throw new IllegalArgumentException(
              parameters.subject(one.parameter)
                  + " shares memory with "
                  + parameters.get(other.parameter).label()
                  + ", whose elements are of another type, and one of them is written: pass a copy, or give both the same type");
        }
      }
    }
  }

  private static void collect(
      int parameter, @Nullable Argument array, List<ArrayParameter.Level> levels, List<Use> uses) {
    if (!(array instanceof Argument.Addressed given)) return;
    ArrayParameter.Level level = levels.getFirst();
    if (level.isRead() || level.isWritten()) {
      uses.add(
          new Use(parameter, elementsOf(level.block()), given.view().range(), level.isWritten()));
    }
    for (Argument row : given.rows()) {
      collect(parameter, row, levels.subList(1, levels.size()), uses);
    }
  }

  /** The scalars of a block's elements, as text that can be compared. */
  private static String elementsOf(DataType block) {
    DataType content = TypeParts.part(block, 0);
    StringBuilder scalars = new StringBuilder();
    TypeParts.forEachScalar(
        content instanceof DataType.RuntimeArray array ? array.element() : block,
        (offset, type) -> scalars.append(offset).append(type.describe()).append(' '));
    return scalars.toString();
  }
}
