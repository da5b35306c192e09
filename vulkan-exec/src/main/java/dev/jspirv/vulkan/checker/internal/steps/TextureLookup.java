package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.vulkan.Sampling;
import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.execute.Step;
import dev.jspirv.vulkan.checker.internal.execute.Subgroup;
import dev.jspirv.vulkan.checker.internal.memory.MemoryRegion;
import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;
import dev.jspirv.vulkan.checker.internal.texture.TexelCodec;
import dev.jspirv.vulkan.checker.internal.texture.TextureFilter;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Samples or gathers an image at normalized coordinates, or asks which level that would read. */
public final class TextureLookup implements Step {
  /** Vulkan's maxSamplerLodBias, as desktop GPUs have it. */
  private static final double MOST_BIAS = 15;

  /**
   * The slots of what is sampled, and where. All floats have 32 bits.
   *
   * @param point a coordinate for each dimension, or a direction if it is a cube
   * @param offsets in texels, one for each dimension
   * @param reference the depth to compare with, if the instruction compares
   */
  public record Place(
      int image,
      int sampler,
      boolean cube,
      List<Integer> point,
      int layer,
      List<Integer> offsets,
      OptionalInt reference) {}

  /**
   * The slots that choose the level of detail.
   *
   * @param perX with {@code perY}, the point's derivatives; empty where the level is given
   * @param added the bias, or without derivatives the level itself
   */
  public record Detail(List<Integer> perX, List<Integer> perY, int added, int least) {}

  /** What is wanted of the place. */
  public sealed interface Request {}

  /** The filtered texel. */
  public record Sample() implements Request {}

  /** One channel of four texels. */
  public record Gather(int channel) implements Request {}

  /** The level that would be read, and then the level of detail. */
  public record Levels() implements Request {}

  private final AccessInstruction access;
  private final Place place;
  private final Detail detail;
  private final Request request;
  private final int[] targets;
  private final int[] operands;
  private final TextureFilter filter;
  private final UndefinedOrigin mismatch;

  public TextureLookup(
      AccessInstruction access, Place place, Detail detail, Request request, int[] targets) {
    this.access = access;
    this.place = place;
    this.detail = detail;
    this.request = request;
    this.targets = targets;
    List<Integer> scalars =
        List.of(
            place.layer(), place.reference().orElse(place.layer()), detail.added(), detail.least());
    operands =
        Stream.of(scalars, detail.perX(), detail.perY(), place.offsets(), place.point())
            .flatMap(List::stream)
            .mapToInt(Integer::intValue)
            .distinct()
            .toArray();
    filter = new TextureFilter(place.offsets().size(), place.cube());
    mismatch =
        new UndefinedOrigin.Unspecified(
            access.site(),
            place.reference().isPresent()
                ? "a comparison of depths through a sampler without Sampling.withComparison"
                : "a plain sample through a sampler that compares depths");
  }

  @Override
  public void run(Subgroup subgroup) {
    Register[] slots = subgroup.registers;
    long valid =
        MemoryStep.usable(subgroup, slots[place.image()], access.site(), "sampled")
            & MemoryStep.usable(subgroup, slots[place.sampler()], access.site(), "sampled");
    for (int target : targets) slots[target].fill(subgroup.active, 0);
    for (long rest = valid; rest != 0; rest &= rest - 1) lookUp(subgroup, LaneMasks.first(rest));
    filter.unbind();
    for (int target : targets) {
      for (int operand : operands) slots[target].inherit(slots[operand], valid);
    }
  }

  private void lookUp(Subgroup s, int lane) {
    MemoryRegion region = s.group.region(s.registers[place.image()].lanes[lane]);
    Sampling how =
        Objects.requireNonNull(
            s.group.region(s.registers[place.sampler()].lanes[lane]).resource().sampler());
    load(s, lane, place.point(), filter.point);
    for (int axis = 0; axis < place.offsets().size(); axis++) {
      filter.offset[axis] = (int) s.registers[place.offsets().get(axis)].lanes[lane];
    }
    filter.layer = number(s, lane, place.layer());
    if (place.reference().isPresent()) {
      filter.reference = number(s, lane, place.reference().getAsInt());
    }
    filter.bind(region.resource(), how);
    switch (request) {
      case Sample unused -> filter.sample(levelOfDetail(s, lane));
      case Gather gather -> filter.gather(gather.channel());
      case Levels unused -> {
        double level = levelOfDetail(s, lane);
        s.registers[targets[0]].lanes[lane] = IeeeFormat.SINGLE.encode(filter.level(level));
        s.registers[targets[1]].lanes[lane] = IeeeFormat.SINGLE.encode(level);
        return;
      }
    }
    UndefinedOrigin undefined = checkTexels(s, lane, region);
    if (how.comparison().isPresent() != place.reference().isPresent()) undefined = mismatch;
    for (int part = 0; part < targets.length; part++) {
      Register out = s.registers[targets[part]];
      out.lanes[lane] = TexelCodec.toBits(region.texels().format(), filter.result[part]);
      if (undefined != null) out.undefine(1L << lane, undefined);
    }
  }

  private double levelOfDetail(Subgroup s, int lane) {
    double level = number(s, lane, detail.added());
    if (!detail.perX().isEmpty()) {
      load(s, lane, detail.perX(), filter.perX);
      load(s, lane, detail.perY(), filter.perY);
      level = filter.levelOfDetail() + Math.clamp(level, -MOST_BIAS, MOST_BIAS);
    }
    return Math.max(level, number(s, lane, detail.least()));
  }

  /** Looks for races on the texels that were read, and says why if one was undefined. */
  private @Nullable UndefinedOrigin checkTexels(Subgroup s, int lane, MemoryRegion region) {
    UndefinedOrigin undefined = null;
    int bytes = region.texels().format().bytes();
    for (int i = 0; i < filter.texelsRead; i++) {
      long address = filter.addresses[i];
      s.scratch[lane] = address;
      s.checkRaces(access, region, 1L << lane, s.scratch, 0, bytes);
      if (!region.storage().isDefined(address, bytes)) {
        undefined =
            new UndefinedOrigin.Unwritten(
                access.site(), region.variable(), region.distance(address));
      }
    }
    return undefined;
  }

  private static void load(Subgroup s, int lane, List<Integer> slots, double[] vector) {
    for (int axis = 0; axis < slots.size(); axis++) vector[axis] = number(s, lane, slots.get(axis));
  }

  private static double number(Subgroup s, int lane, int slot) {
    return IeeeFormat.SINGLE.decode(s.registers[slot].lanes[lane]);
  }
}
