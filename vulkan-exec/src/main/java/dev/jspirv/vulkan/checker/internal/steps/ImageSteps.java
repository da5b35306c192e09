package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.checker.internal.execute.Step;
import dev.jspirv.vulkan.checker.internal.execute.Subgroup;
import dev.jspirv.vulkan.checker.internal.memory.BoundResource;
import dev.jspirv.vulkan.checker.internal.memory.ByteStore;
import dev.jspirv.vulkan.checker.internal.memory.MemoryRegion;
import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;
import dev.jspirv.vulkan.checker.internal.texture.TexelCodec;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Access to single texels, and queries. An image is held as the pointer to its descriptor. */
public final class ImageSteps {
  /** The slots of a texel's place, each a signed 32-bit integer; {@code z} may be a layer. */
  public record Place(int x, int y, int z, int sample, int level, int dimensions) {}

  /** What a query asks for. */
  public enum Measure {
    WIDTH,
    HEIGHT,
    DEPTH,
    SAMPLES,
    LEVELS
  }

  private ImageSteps() {}

  /** A pointer to a texel. */
  public static Step locate(int target, int image, Place place, InstructionSite site) {
    int[] inputs = {place.x(), place.y(), place.z(), place.sample(), place.level()};
    return s -> {
      Register[] slots = s.registers;
      for (int input : inputs) s.observe(slots[input], site, "is used as a coordinate");
      Register out = slots[target];
      for (long rest = s.active; rest != 0; rest &= rest - 1) {
        int lane = LaneMasks.first(rest);
        MemoryRegion region = s.group.region(slots[image].lanes[lane]);
        int x = (int) slots[place.x()].lanes[lane];
        int y = (int) slots[place.y()].lanes[lane];
        int z = (int) slots[place.z()].lanes[lane];
        int sample = (int) slots[place.sample()].lanes[lane];
        int level = (int) slots[place.level()].lanes[lane];
        BoundResource.Texels texels = region.texels();
        long offset = texels.hasLevel(level) ? texels.level(level).offset(x, y, z, sample) : -1;
        out.set(lane, region.start() + Math.max(0, offset));
        if (offset < 0) {
          int[] at = Arrays.copyOf(new int[] {x, y, z}, place.dimensions());
          out.undefine(rest & -rest, outside(site, region, at, sample, level));
        }
      }
      out.inherit(slots[image], s.active);
    };
  }

  private static UndefinedOrigin outside(
      InstructionSite site, MemoryRegion region, int[] at, int sample, int level) {
    boolean hasLevel = region.texels().hasLevel(level);
    BoundResource.Texels texels = region.texels().level(hasLevel ? level : 0);
    int[] size =
        Arrays.copyOf(new int[] {texels.width(), texels.height(), texels.depth()}, at.length);
    long index = hasLevel ? sample : level;
    for (int axis = at.length - 1; axis >= 0; axis--) {
      if (at[axis] < 0 || at[axis] >= size[axis]) index = at[axis];
    }
    Supplier<String> summary =
        () ->
            (level != 0 ? "level " + level + " of " : "")
                + (sample != 0 ? "sample " + sample + " of " : "")
                + "texel (%s) is outside %s, whose size is %s"
                    .formatted(join(at, ", "), region.name(), join(size, "x"));
    return new UndefinedOrigin.Outside(site, region.name(), index, summary);
  }

  private static String join(int[] numbers, String separator) {
    return Arrays.stream(numbers)
        .mapToObj(Integer::toString)
        .collect(Collectors.joining(separator));
  }

  /** Measures one level of an image. The result is undefined if the image lacks that level. */
  public static Step measure(
      int target, int image, int level, Measure measure, UndefinedOrigin noSuchLevel) {
    return s -> {
      Register out = s.registers[target];
      MemoryStep.usable(s, s.registers[image], noSuchLevel.site(), "size taken");
      for (long rest = s.active; rest != 0; rest &= rest - 1) {
        int lane = LaneMasks.first(rest);
        BoundResource.Texels all = s.group.region(s.registers[image].lanes[lane]).texels();
        int number = (int) s.registers[level].lanes[lane];
        BoundResource.Texels texels = all.level(all.hasLevel(number) ? number : 0);
        int value =
            switch (measure) {
              case WIDTH -> texels.width();
              case HEIGHT -> texels.height();
              case DEPTH -> texels.depth();
              case SAMPLES -> texels.samples();
              case LEVELS -> texels.levels();
            };
        out.set(lane, value);
        if (!all.hasLevel(number)) out.undefine(rest & -rest, noSuchLevel);
      }
      out.inherit(s.registers[level], s.active);
    };
  }

  public static Step read(AccessInstruction access, int texel, int[] targets) {
    return new MemoryStep(access, texel, 0) {
      @Override
      void perform(Subgroup subgroup, MemoryRegion region, long mask, long[] addresses) {
        TexelFormat format = region.texels().format();
        ByteStore storage = region.storage();
        for (int channel = 0; channel < targets.length; channel++) {
          Register out = subgroup.registers[targets[channel]];
          for (long rest = mask; rest != 0; rest &= rest - 1) {
            int lane = LaneMasks.first(rest);
            out.set(lane, TexelCodec.read(storage, addresses[lane], format, channel));
            if (!storage.isDefined(addresses[lane], format.bytes())) {
              out.undefine(rest & -rest, originAt(region, addresses[lane]));
            }
          }
        }
        subgroup.checkRaces(access, region, mask, addresses, 0, format.bytes());
      }

      @Override
      int[] results() {
        return targets;
      }
    };
  }

  public static Step write(AccessInstruction access, int texel, int[] sources) {
    return new MemoryStep(access, texel, 0) {
      @Override
      void perform(Subgroup subgroup, MemoryRegion region, long mask, long[] addresses) {
        TexelFormat format = region.texels().format();
        for (int channel = 0; channel < Math.min(sources.length, format.channels()); channel++) {
          Register value = subgroup.registers[sources[channel]];
          for (long rest = mask; rest != 0; rest &= rest - 1) {
            int lane = LaneMasks.first(rest);
            TexelCodec.write(region.storage(), addresses[lane], format, channel, value.lanes[lane]);
            if (value.isUndefined(lane)) {
              subgroup
                  .faults()
                  .stored(
                      subgroup, lane, value.origin(lane), access.site(), region, addresses[lane]);
            }
          }
        }
        subgroup.checkRaces(access, region, mask, addresses, 0, format.bytes());
      }

      @Override
      int[] results() {
        return NO_RESULTS;
      }
    };
  }
}
