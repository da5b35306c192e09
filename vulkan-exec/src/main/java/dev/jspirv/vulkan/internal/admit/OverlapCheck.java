package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.reflect.Access;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import java.util.ArrayList;
import java.util.List;

/** Refuses arguments that share memory, where a Java kernel would not compute what the JVM does. */
public final class OverlapCheck {
  private record Use(int parameter, Descriptor.Range range, boolean writes) {}

  private OverlapCheck() {}

  public static void require(ArgumentList arguments) {
    TypedOverlap.require(arguments);
    if (!arguments.program.forbidsOverlap) return;
    ProgramInterface parameters = arguments.program.parameters;
    List<Use> uses = new ArrayList<>();
    for (int i = 0; i < parameters.bindingCount; i++) {
      Access access = parameters.binding(i).used();
      if (access == Access.NONE) continue;
      if (!(arguments.get(i) instanceof Argument.Resources given)) continue;
      for (Descriptor descriptor : given.descriptors()) {
        Descriptor.Range range = descriptor.footprint().orElse(null);
        if (range != null) uses.add(new Use(i, range, access.writes()));
      }
    }
    for (Use written : uses) {
      if (!written.writes) continue;
      for (Use other : uses) {
        if (other.parameter != written.parameter && written.range.overlaps(other.range)) {
          throw new IllegalArgumentException(
              parameters.subject(written.parameter)
                  + " is written, and shares memory with "
                  + parameters.get(other.parameter).label()
                  + ", but a device takes them to be separate: pass a copy, use one parameter for"
                  + " both, or see @Kernel(allowOverlap = true)");
        }
      }
    }
  }
}
