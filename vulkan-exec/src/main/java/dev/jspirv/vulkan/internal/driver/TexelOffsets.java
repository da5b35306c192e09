package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import java.util.stream.IntStream;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;

/** Refuses constant texel offsets beyond a device's range: hardware keeps only their low bits. */
final class TexelOffsets {
  private static final int BIAS_AND_LOD = 0x3;
  private static final int GRAD = 0x4;

  /** ConstOffset, Offset and ConstOffsets, of which an instruction has one at most. */
  private static final int OFFSETS = 0x38;

  private TexelOffsets() {}

  static void require(String program, EntryCode code, Adapter adapter) {
    VkPhysicalDeviceLimits limits = adapter.limits();
    for (Instruction at : code.instructions) {
      boolean gathers = at.op() == Op.ImageGather;
      if (!gathers && at.op() != Op.ImageFetch && at.op() != Op.ImageSampleExplicitLod) continue;
      int place = gathers ? 6 : 5;
      int mask = place < at.wordCount() ? at.word(place) : 0;
      if ((mask & OFFSETS) == 0) continue;
      place += 1 + Integer.bitCount(mask & BIAS_AND_LOD) + 2 * Integer.bitCount(mask & GRAD);
      int least = gathers ? limits.minTexelGatherOffset() : limits.minTexelOffset();
      int most = gathers ? limits.maxTexelGatherOffset() : limits.maxTexelOffset();
      for (int offset : scalars(code, at.word(place)).toArray()) {
        if (least <= offset && offset <= most) continue;
        throw new DeviceException(
            Reason.LIMIT,
            "%s has a texel offset of %d, but %s allows %d to %d"
                .formatted(program, offset, adapter.info, least, most));
      }
    }
  }

  private static IntStream scalars(EntryCode code, int id) {
    Instruction value = code.definition(id);
    return switch (value.op()) {
      case Constant -> IntStream.of(value.word(3));
      case ConstantComposite ->
          IntStream.range(3, value.wordCount()).flatMap(i -> scalars(code, value.word(i)));
      default -> IntStream.empty();
    };
  }
}
