package dev.jspirv.vulkan;

import dev.jspirv.spirv.reflect.Access;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import java.util.ArrayList;
import java.util.List;

/** Refuses arguments that share memory, where a Java kernel would not compute what the JVM does. */
final class Overlaps {
  private record Use(int parameter, Descriptor.Range range, boolean writes) {}

  private Overlaps() {}

  static void refuse(Dispatch dispatch) {
    if (!dispatch.program.needsDisjointArguments) return;
    Signature signature = dispatch.program.signature;
    List<Use> uses = new ArrayList<>();
    for (int i = 0; i < signature.slotCount; i++) {
      Access access = signature.binding(i).used();
      if (access == Access.NONE) continue;
      if (!(dispatch.argument(i) instanceof Argument.Resources given)) continue;
      for (Descriptor descriptor : given.descriptors()) {
        Descriptor.Range range = Plan.rangeOf(descriptor).orElse(null);
        if (range != null) uses.add(new Use(i, range, access.writes()));
      }
    }
    for (Use written : uses) {
      if (!written.writes) continue;
      for (Use other : uses) {
        if (other.parameter != written.parameter && Hazards.overlap(written.range, other.range)) {
          throw new IllegalArgumentException(
              signature.subject(written.parameter)
                  + " is written, and shares memory with "
                  + signature.parameters.get(other.parameter).label()
                  + ", but a device takes them to be separate: pass a copy, use one parameter for"
                  + " both, or see @Kernel(allowOverlap = true)");
        }
      }
    }
  }
}
