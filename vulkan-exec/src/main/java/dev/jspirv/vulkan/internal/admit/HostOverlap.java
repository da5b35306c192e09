package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.internal.abi.ArrayParameter;
import dev.jspirv.spirv.reflect.Access;
import dev.jspirv.vulkan.internal.marshal.ArrayPool;
import dev.jspirv.vulkan.internal.marshal.HostMemory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Refuses a NIO buffer or a segment that shares the host's memory with another argument. */
public final class HostOverlap {
  private HostOverlap() {}

  public static void require(ArgumentList arguments) {
    ProgramInterface parameters = arguments.program.parameters;
    boolean mayHaveMemory = false;
    for (int i = 0; i < parameters.size(); i++) {
      Argument argument = arguments.get(i);
      mayHaveMemory |= argument instanceof Argument.Memory || argument instanceof Argument.Rows;
    }
    if (!mayHaveMemory) return;
    List<HostMemory.Use> uses = new ArrayList<>();
    for (int i = 0; i < parameters.bindingCount; i++) {
      collect(arguments.get(i), parameters.binding(i).used(), uses);
    }
    parameters.arrays().forEach((i, array) -> collect(arguments.get(i), array.levels(), uses));
    HostMemory.requireApart(uses);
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
