package dev.jspirv.vulkan.internal.plan;

import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import dev.jspirv.vulkan.internal.backend.Texture;
import dev.jspirv.vulkan.internal.plan.BarrierInference.Use;
import java.util.List;

/** What the commands that run no shader, and the fixed parts of a draw, read and write. */
final class CommandUses {
  private CommandUses() {}

  /** The range that stands for a copy's side: for a texture, its place in the whole image. */
  static Descriptor.Range of(Descriptor.Range side) {
    return side.memory() instanceof Texture texture ? texture.footprint() : side;
  }

  /** Without what a shader reaches through its bindings, and without a draw's targets. */
  static List<Use> of(Command command) {
    return switch (command) {
      case Command.Copy copy ->
          List.of(new Use(of(copy.from()), false), new Use(of(copy.to()), true));
      case Command.Fill fill -> List.of(new Use(fill.range(), true));
      case Command.Clear clear -> List.of(written(clear.texture()));
      case Command.Downsample levels -> List.of(written(levels.texture()));
      case Command.Resolve resolve ->
          List.of(new Use(resolve.from().footprint(), false), written(resolve.to()));
      case Command.Draw draw ->
          draw.geometry().reads().stream().map(range -> new Use(range, false)).toList();
      case Command.Launch launch ->
          launch.grid() instanceof Command.Indirect(DeviceMemory counts, long offset)
              ? List.of(new Use(new Descriptor.Range(counts, offset, 3 * Integer.BYTES), false))
              : List.of();
      case Command.Barrier barrier -> List.of();
    };
  }

  static Use written(Texture texture) {
    return new Use(texture.footprint(), true);
  }
}
