package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.internal.abi.EntryParameter;
import dev.jspirv.spirv.reflect.Access;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.inspect.LocationSlot;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Refuses a vertex shader and a fragment shader that do not fit each other. */
final class StageMatch {
  private StageMatch() {}

  /**
   * Each input of the fragment shader must be an output of the vertex shader ("Interface
   * Matching").
   */
  static void require(PipelineRequest vertex, PipelineRequest fragment, DeviceInfo device) {
    List<LocationSlot> outputs = LocationSlot.of(vertex.entry().outputs());
    boolean mayNarrow = device.supports(DeviceFeature.MAINTENANCE4);
    for (LocationSlot input : LocationSlot.of(fragment.entry().inputs())) {
      Optional<LocationSlot> output =
          outputs.stream()
              .filter(
                  slot -> slot.location() == input.location() && (slot.mask() & input.mask()) != 0)
              .findFirst();
      boolean fits =
          output
              .filter(
                  slot ->
                      slot.component() == input.component()
                          && slot.scalar().equals(input.scalar())
                          && (slot.count() == input.count()
                              || (mayNarrow && slot.count() > input.count())))
              .isPresent();
      if (fits) continue;
      throw new IllegalArgumentException(
          "the stages do not match: %s reads %s, but %s writes %s"
              .formatted(
                  fragment.name(),
                  input.describe(),
                  vertex.name(),
                  output.map(LocationSlot::describe).orElse("nothing there")));
    }
  }

  /** The one parameter for a slot that both stages declare. */
  static EntryParameter.Resource shared(
      String program, EntryParameter.Resource vertex, EntryParameter.Resource fragment) {
    if (!vertex.required() || !fragment.required()) return fragment.required() ? fragment : vertex;
    Binding a = vertex.binding();
    Binding b = fragment.binding();
    boolean sameImage = !(a.type() instanceof DataType.Image) || a.type().equals(b.type());
    if (a.kind() != b.kind() || a.count() != b.count() || !sameImage) {
      throw new IllegalArgumentException(
          "%s: the stages do not match: set %d, binding %d is %s in the vertex shader, but %s in the fragment shader"
              .formatted(program, a.set(), a.binding(), describe(a), describe(b)));
    }
    DataType larger = b.type().size() > a.type().size() ? b.type() : a.type();
    return new EntryParameter.Resource(
        new Binding(
            a.set(),
            a.binding(),
            a.name(),
            a.kind(),
            a.count(),
            larger,
            united(a.declared(), b.declared()),
            united(a.used(), b.used()),
            a.variables()),
        true);
  }

  /** Whether two stages' push constants are one. If not, they must not overlap. */
  static boolean areOne(
      String program, EntryParameter.Pushed vertex, EntryParameter.Pushed fragment) {
    if (vertex.offset() == fragment.offset() && vertex.type().equals(fragment.type())) return true;
    long end =
        Math.min(
            vertex.offset() + vertex.type().size(), fragment.offset() + fragment.type().size());
    if (Math.max(vertex.offset(), fragment.offset()) >= end) return false;
    throw new IllegalArgumentException(
        ("%s: the stages do not match: the vertex shader pushes %s %s at byte %d, which overlaps %s %s at byte %d of the"
                + " fragment shader: both read one block, so give them different offsets")
            .formatted(
                program,
                vertex.type().describe(),
                vertex.label(),
                vertex.offset(),
                fragment.type().describe(),
                fragment.label(),
                fragment.offset()));
  }

  private static String describe(Binding binding) {
    String kind = binding.kind().name().toLowerCase(Locale.ROOT).replace('_', ' ');
    return "the "
        + kind
        + " "
        + binding.label()
        + (binding.count() == 1 ? "" : "[" + binding.count() + "]")
        + " ("
        + binding.type().describe()
        + ")";
  }

  private static Access united(Access a, Access b) {
    if (a == b || b == Access.NONE) return a;
    return a == Access.NONE ? b : Access.READ_WRITE;
  }
}
