package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.internal.abi.ArrayParameter;
import dev.jspirv.spirv.reflect.Access;
import dev.jspirv.vulkan.internal.marshal.ArrayPool;
import dev.jspirv.vulkan.internal.marshal.HostMemory;
import dev.jspirv.vulkan.internal.marshal.InnerArrays;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a NIO buffer, a segment or an array inside a record that shares the host's memory with
 * another argument.
 */
public final class HostOverlap {
  private HostOverlap() {}

  public static void require(ArgumentList arguments) {
    ProgramInterface parameters = arguments.program.parameters;
    boolean mayOverlap = false;
    for (int i = 0; i < parameters.size(); i++) {
      Argument argument = arguments.get(i);
      mayOverlap |=
          argument instanceof Argument.Memory
              || argument instanceof Argument.Rows
              || hasInnerArrays(argument);
    }
    if (!mayOverlap) return;
    List<HostMemory.Use> uses = new ArrayList<>();
    for (int i = 0; i < parameters.bindingCount; i++) {
      collect(arguments.get(i), parameters.binding(i).used(), uses);
      if (arguments.get(i) instanceof Argument.Uniform uniform && uniform.holder.isPresent()) {
        uses.add(new HostMemory.Use(parameters.binding(i).name(), uniform.holder.get(), false));
      }
    }
    parameters.arrays().forEach((i, array) -> collect(arguments.get(i), array.levels(), uses));
    HostMemory.requireApart(uses);
    InnerArrays.requireApart(uses);
  }

  private static boolean hasInnerArrays(@Nullable Argument argument) {
    return switch (argument) {
      case Argument.HostArray<?> host -> InnerArrays.areIn(host.array());
      case Argument.Sorted(ArrayPool pool) -> InnerArrays.areInPool(pool);
      case Argument.Uniform uniform -> uniform.holder.isPresent();
      case null, default -> false;
    };
  }

  private static void collect(
      @Nullable Argument array, List<ArrayParameter.Level> levels, List<HostMemory.Use> uses) {
    if (array instanceof Argument.Rows(List<Argument> rows)) {
      for (Argument row : rows) collect(row, levels.subList(1, levels.size()), uses);
    } else {
      collect(array, levels.getFirst().access(), uses);
    }
  }

  private static void collect(@Nullable Argument given, Access access, List<HostMemory.Use> uses) {
    if (access == Access.NONE) return;
    if (given instanceof Argument.Memory(HostMemory memory)) {
      uses.add(new HostMemory.Use(memory.name(), memory, access.writes()));
    } else if (given instanceof Argument.HostArray<?> host) {
      uses.add(new HostMemory.Use(host.subject(), host.array(), access.writes()));
    } else if (given instanceof Argument.Sorted(ArrayPool pool)) {
      pool.arrays().forEach(row -> uses.add(new HostMemory.Use(pool.name(), row, access.writes())));
    }
  }
}
