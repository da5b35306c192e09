package dev.jspirv.vulkan.checker.internal.texture;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.DepthTest;
import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;

/** How depths are stored and compared. */
public final class Depths {
  private Depths() {}

  /** The bits that a depth format keeps of a depth. They are in the order of the depths. */
  public static long stored(TexelFormat format, double depth) {
    double clamped = depth > 0 ? Math.min(depth, 1) : 0;
    return format.encoding() == TexelFormat.Encoding.FLOAT
        ? IeeeFormat.SINGLE.encode(clamped)
        : (long) Math.rint(clamped * (double) LaneMasks.below(format.channelBits()));
  }

  /** Vulkan's minimum resolvable difference, for a polygon whose depths reach {@code greatest}. */
  public static double step(TexelFormat format, double greatest) {
    return format.encoding() == TexelFormat.Encoding.FLOAT
        ? Math.ulp((float) greatest)
        : 1 / (double) LaneMasks.below(format.channelBits());
  }

  public static boolean passes(DepthTest test, double depth, double stored) {
    return switch (test) {
      case NEVER -> false;
      case LESS -> depth < stored;
      case EQUAL -> depth == stored;
      case LESS_OR_EQUAL -> depth <= stored;
      case GREATER -> depth > stored;
      case NOT_EQUAL -> depth != stored;
      case GREATER_OR_EQUAL -> depth >= stored;
      case ALWAYS -> true;
    };
  }
}
