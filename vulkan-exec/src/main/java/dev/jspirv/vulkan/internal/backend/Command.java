package dev.jspirv.vulkan.internal.backend;

import dev.jspirv.vulkan.Extent;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** One step of a recording. */
public sealed interface Command {
  /**
   * Runs a pipeline.
   *
   * @param bindings one for each binding that the entry point uses, by set and then binding
   * @param pushConstants the block from its offset 0: read-only, little-endian, and of a length
   *     that is a multiple of 4
   */
  record Launch(Pipeline pipeline, List<Bound> bindings, ByteBuffer pushConstants, Grid grid)
      implements Command {}

  /**
   * Draws with a pipeline from {@link Backend#drawPipeline}. Draws into the same targets take
   * effect there in order, without a barrier, and after any {@link Clear} of a target that stands
   * just before them.
   *
   * @param bindings one for each binding that either stage uses, by set and then binding
   * @param pushConstants as for a launch; both stages read the one block
   */
  record Draw(
      Pipeline pipeline,
      List<Bound> bindings,
      ByteBuffer pushConstants,
      Geometry geometry,
      Targets targets,
      DrawState state)
      implements Command {}

  /**
   * Sets every sample of every layer and level.
   *
   * @param channels red, green, blue and alpha as a shader would write them, whole numbers in range
   *     for an integer format; for a depth format, the first is the depth
   */
  record Clear(Texture texture, List<Double> channels) implements Command {}

  /**
   * Takes the mean of each texel's samples, or one of them for integers. The colour formats and
   * sizes are equal.
   */
  record Resolve(Texture from, Texture to) implements Command {}

  /**
   * Makes each level after the first from the one before it, by linear filtering. The texels are
   * colours, and not integers.
   */
  record Downsample(Texture texture) implements Command {}

  /**
   * Copies between ranges of one size, not 0, that do not overlap. A texture is copied whole: to
   * another with all its levels, and otherwise its first.
   */
  record Copy(Descriptor.Range from, Descriptor.Range to) implements Command {}

  /** Repeats a word over a buffer's range, whose offset and size are multiples of 4, not empty. */
  record Fill(Descriptor.Range range, int word) implements Command {}

  /**
   * Orders all commands before it with all after it. A backend that runs commands one at a time
   * ignores it.
   *
   * @param onlyStage present if the commands on both sides, up to the next barrier each way, use no
   *     other stage than this; the barrier then needs to order no other
   */
  record Barrier(Optional<ShaderStage> onlyStage) implements Command {}

  /** This launch or draw, with other push constants. */
  default Command pushing(ByteBuffer block) {
    return switch (this) {
      case Launch old -> new Launch(old.pipeline, old.bindings, block, old.grid);
      case Draw old ->
          new Draw(old.pipeline, old.bindings, block, old.geometry, old.targets, old.state);
      default -> throw new IllegalStateException(this + " has no push constants");
    };
  }

  /** The descriptors of one binding: one, unless it is an array. */
  record Bound(int set, int binding, List<Descriptor> descriptors) {}

  /** How many workgroups to launch. */
  sealed interface Grid {}

  /** Any count, 0 included, whose global ids fit in 32 bits. It may exceed {@code maxGroups}. */
  record Direct(Extent groups) implements Grid {}

  /** Three words of a buffer, read when the command runs. */
  record Indirect(DeviceMemory memory, long offset) implements Grid {}
}
