package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.Sampling;
import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.execute.Step;
import dev.jspirv.vulkan.checker.internal.execute.Subgroup;
import dev.jspirv.vulkan.checker.internal.memory.BoundResource;
import dev.jspirv.vulkan.checker.internal.memory.MemoryRegion;
import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.Register;
import java.util.List;
import java.util.Objects;

/** Samples or gathers an image of one level, at normalized coordinates. */
public final class TextureLookup implements Step {
  /**
   * The slots of what is sampled, and where.
   *
   * @param coordinates one for each dimension, and then the layer if the image has layers
   * @param offsets in texels, one for each dimension
   */
  public record Lookup(int image, int sampler, List<Integer> coordinates, List<Integer> offsets) {}

  /** The corners of a footprint, by the result's component, as bits for x and y. */
  private static final int[] GATHER_ORDER = {0b10, 0b11, 0b01, 0b00};

  private final AccessInstruction access;
  private final int image;
  private final int sampler;
  private final int[] coordinates;
  private final int[] offsets;
  private final int[] targets;
  private final int gathered;

  /** Gathers channel {@code gathered} of four texels, or if that is -1 filters all channels. */
  public TextureLookup(AccessInstruction access, Lookup lookup, int[] targets, int gathered) {
    this.access = access;
    image = lookup.image();
    sampler = lookup.sampler();
    coordinates = lookup.coordinates().stream().mapToInt(Integer::intValue).toArray();
    offsets = lookup.offsets().stream().mapToInt(Integer::intValue).toArray();
    this.targets = targets;
    this.gathered = gathered;
  }

  @Override
  public void run(Subgroup subgroup) {
    Register[] slots = subgroup.registers;
    long valid =
        MemoryStep.usable(subgroup, slots[image], access.site(), "sampled")
            & MemoryStep.usable(subgroup, slots[sampler], access.site(), "sampled");
    for (int part = 0; part < targets.length; part++) {
      Register out = slots[targets[part]];
      out.fill(subgroup.active, 0);
      for (long rest = valid; rest != 0; rest &= rest - 1) {
        int lane = LaneMasks.first(rest);
        out.lanes[lane] = component(subgroup, lane, part);
      }
      for (int coordinate : coordinates) out.inherit(slots[coordinate], valid);
      for (int offset : offsets) out.inherit(slots[offset], valid);
    }
  }

  private long component(Subgroup s, int lane, int part) {
    MemoryRegion region = s.group.region(s.registers[image].lanes[lane]);
    Sampling how =
        Objects.requireNonNull(
            s.group.region(s.registers[sampler].lanes[lane]).resource().sampler());
    if (gathered >= 0) return texel(s, lane, region, how, GATHER_ORDER[part], 0.5, gathered);
    if (how.filter() == Sampling.Filter.NEAREST || TexelCodec.isInteger(region.texels().format())) {
      return texel(s, lane, region, how, 0, 0, part);
    }
    double sum = 0;
    for (int corner = 0; corner < 1 << offsets.length; corner++) {
      double weight = 1;
      for (int axis = 0; axis < offsets.length; axis++) {
        double position = position(s, lane, region.texels(), axis) - 0.5;
        double fraction = position - Math.floor(position);
        weight *= (corner >> axis & 1) != 0 ? fraction : 1 - fraction;
      }
      if (weight == 0) continue;
      sum += weight * IeeeFormat.SINGLE.decode(texel(s, lane, region, how, corner, 0.5, part));
    }
    return IeeeFormat.SINGLE.encode(sum);
  }

  /** A channel of one corner of the footprint that starts {@code back} texels before the point. */
  private long texel(
      Subgroup s,
      int lane,
      MemoryRegion region,
      Sampling how,
      int corner,
      double back,
      int channel) {
    BoundResource.Texels texels = region.texels();
    long x = index(s, lane, texels, 0, how.u(), corner, back);
    long y = index(s, lane, texels, 1, how.v(), corner, back);
    long z = index(s, lane, texels, 2, how.w(), corner, back);
    if (coordinates.length > offsets.length) {
      double layer = IeeeFormat.SINGLE.decode(s.registers[coordinates[offsets.length]].lanes[lane]);
      z = Math.clamp((long) Math.rint(layer), 0, texels.depth() - 1);
    }
    long offset = texels.offset(x, y, z, 0);
    if (offset < 0) return TexelCodec.absent(texels.format(), channel);
    s.scratch[lane] = region.resource().offset() + offset;
    s.checkRaces(access, region, 1L << lane, s.scratch, 0, texels.format().bytes());
    return TexelCodec.read(region.storage(), s.scratch[lane], texels.format(), channel);
  }

  private long index(
      Subgroup s,
      int lane,
      BoundResource.Texels texels,
      int axis,
      Sampling.Edge edge,
      int corner,
      double back) {
    if (axis >= offsets.length) return 0;
    long size = size(texels, axis);
    long index =
        (int) Math.floor(position(s, lane, texels, axis) - back) + (long) (corner >> axis & 1);
    return switch (edge) {
      case REPEAT -> Math.floorMod(index, size);
      case MIRROR -> Math.min(Math.floorMod(index, 2 * size), Math.floorMod(-1 - index, 2 * size));
      case CLAMP -> Math.clamp(index, 0, size - 1);
      case ZERO -> index;
      case BLACK, WHITE ->
          throw new DeviceException(
              DeviceException.Reason.UNSUPPORTED, "the checker has no opaque borders");
    };
  }

  private double position(Subgroup s, int lane, BoundResource.Texels texels, int axis) {
    float scaled =
        Float.intBitsToFloat((int) s.registers[coordinates[axis]].lanes[lane]) * size(texels, axis);
    return (double) scaled + (int) s.registers[offsets[axis]].lanes[lane];
  }

  private static int size(BoundResource.Texels texels, int axis) {
    return axis == 0 ? texels.width() : axis == 1 ? texels.height() : texels.depth();
  }
}
