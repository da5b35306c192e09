package dev.jspirv.vulkan.internal.inspect;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.grammar.ImageOperands;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.ImageSample;
import dev.jspirv.spirv.view.View.OpConstantComposite;
import dev.jspirv.spirv.view.View.OpImageFetch;
import dev.jspirv.spirv.view.View.OpImageGather;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.DeviceInfo;
import java.util.List;
import java.util.stream.IntStream;

/** Refuses constant texel offsets beyond a device's range: hardware keeps only their low bits. */
public final class TexelOffsets {
  /** The offsets that a device allows, both ends included. */
  public record Range(int least, int most) {}

  private static final List<ImageOperands> OFFSETS =
      List.of(ImageOperands.ConstOffset, ImageOperands.Offset, ImageOperands.ConstOffsets);

  private TexelOffsets() {}

  public static void require(
      String program, ReachableCode code, DeviceInfo device, Range fetches, Range gathers) {
    for (Instruction at : code.instructions()) {
      Range range = at.op() == Op.ImageGather ? gathers : fetches;
      for (ImageOperands bit : OFFSETS) {
        for (Operand offsets : parameters(at, bit)) {
          for (int offset : scalars(code.declarations(), (Id) offsets).toArray()) {
            if (range.least <= offset && offset <= range.most) continue;
            throw new DeviceException(
                Reason.LIMIT,
                "%s has a texel offset of %d, but %s allows %d to %d"
                    .formatted(program, offset, device, range.least, range.most));
          }
        }
      }
    }
  }

  private static List<Operand> parameters(Instruction at, ImageOperands bit) {
    return switch (at.op()) {
      case ImageGather -> new OpImageGather(at).parameters(bit);
      case ImageFetch -> new OpImageFetch(at).parameters(bit);
      case ImageSampleExplicitLod -> new ImageSample(at).parameters(bit);
      default -> List.of();
    };
  }

  private static IntStream scalars(Declarations declarations, Id value) {
    if (!(View.of(declarations.definition(value)) instanceof OpConstantComposite composite)) {
      return declarations.literal(value).stream();
    }
    return composite.constituents().stream().flatMapToInt(part -> scalars(declarations, part));
  }
}
