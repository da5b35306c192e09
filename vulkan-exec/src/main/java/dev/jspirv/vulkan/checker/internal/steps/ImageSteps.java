package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.checker.internal.machine.Access;
import dev.jspirv.vulkan.checker.internal.machine.Lanes;
import dev.jspirv.vulkan.checker.internal.machine.Origin;
import dev.jspirv.vulkan.checker.internal.machine.Region;
import dev.jspirv.vulkan.checker.internal.machine.Register;
import dev.jspirv.vulkan.checker.internal.machine.Resource;
import dev.jspirv.vulkan.checker.internal.machine.Site;
import dev.jspirv.vulkan.checker.internal.machine.Step;
import dev.jspirv.vulkan.checker.internal.machine.Storage;
import dev.jspirv.vulkan.checker.internal.machine.Subgroup;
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
    SAMPLES
  }

  private ImageSteps() {}

  /** A pointer to a texel. */
  public static Step locate(int target, int image, Place place, Site site) {
    int[] inputs = {place.x(), place.y(), place.z(), place.sample(), place.level()};
    return s -> {
      Register[] slots = s.registers;
      for (int input : inputs) s.observe(slots[input], site, "is used as a coordinate");
      Register out = slots[target];
      for (long rest = s.active; rest != 0; rest &= rest - 1) {
        int lane = Lanes.first(rest);
        Region region = s.workgroup.region(slots[image].lanes[lane]);
        int x = (int) slots[place.x()].lanes[lane];
        int y = (int) slots[place.y()].lanes[lane];
        int z = (int) slots[place.z()].lanes[lane];
        int sample = (int) slots[place.sample()].lanes[lane];
        int level = (int) slots[place.level()].lanes[lane];
        long offset = level == 0 ? region.texels().offset(x, y, z, sample) : -1;
        out.set(lane, region.start() + Math.max(0, offset));
        if (offset < 0) {
          int[] at = Arrays.copyOf(new int[] {x, y, z}, place.dimensions());
          out.undefine(rest & -rest, outside(site, region, at, sample, level));
        }
      }
      out.inherit(slots[image], s.active);
    };
  }

  private static Origin outside(Site site, Region region, int[] at, int sample, int level) {
    Resource.Texels texels = region.texels();
    int[] size =
        Arrays.copyOf(new int[] {texels.width(), texels.height(), texels.depth()}, at.length);
    long index = level != 0 ? level : sample;
    for (int axis = at.length - 1; axis >= 0; axis--) {
      if (at[axis] < 0 || at[axis] >= size[axis]) index = at[axis];
    }
    Supplier<String> summary =
        () ->
            (level != 0 ? "level " + level + " of " : "")
                + (sample != 0 ? "sample " + sample + " of " : "")
                + "texel (%s) is outside %s, whose size is %s"
                    .formatted(join(at, ", "), region.name(), join(size, "x"));
    return new Origin.Outside(site, region.name(), index, summary);
  }

  private static String join(int[] numbers, String separator) {
    return Arrays.stream(numbers)
        .mapToObj(Integer::toString)
        .collect(Collectors.joining(separator));
  }

  public static Step measure(int target, int image, Measure measure, Site site) {
    return s -> {
      MemoryStep.usable(s, s.registers[image], site, "size taken");
      for (long rest = s.active; rest != 0; rest &= rest - 1) {
        int lane = Lanes.first(rest);
        Resource.Texels texels = s.workgroup.region(s.registers[image].lanes[lane]).texels();
        int value =
            switch (measure) {
              case WIDTH -> texels.width();
              case HEIGHT -> texels.height();
              case DEPTH -> texels.depth();
              case SAMPLES -> texels.samples();
            };
        s.registers[target].set(lane, value);
      }
    };
  }

  public static Step read(Access access, int texel, int[] targets) {
    return new MemoryStep(access, texel, 0) {
      @Override
      void perform(Subgroup subgroup, Region region, long mask, long[] addresses) {
        TexelFormat format = region.texels().format();
        Storage storage = region.storage();
        for (int channel = 0; channel < targets.length; channel++) {
          Register out = subgroup.registers[targets[channel]];
          for (long rest = mask; rest != 0; rest &= rest - 1) {
            int lane = Lanes.first(rest);
            out.set(lane, TexelCodec.read(storage, addresses[lane], format, channel));
            if (!storage.isDefined(addresses[lane], format.bytes())) {
              out.undefine(rest & -rest, originAt(region, addresses[lane]));
            }
          }
        }
        check(subgroup, region, mask, addresses, 0, format.bytes());
      }

      @Override
      void skip(Subgroup subgroup, long mask) {
        for (int target : targets) subgroup.registers[target].fill(mask, 0);
      }
    };
  }

  public static Step write(Access access, int texel, int[] sources) {
    return new MemoryStep(access, texel, 0) {
      @Override
      void perform(Subgroup subgroup, Region region, long mask, long[] addresses) {
        TexelFormat format = region.texels().format();
        for (int channel = 0; channel < Math.min(sources.length, format.channels()); channel++) {
          Register value = subgroup.registers[sources[channel]];
          for (long rest = mask; rest != 0; rest &= rest - 1) {
            int lane = Lanes.first(rest);
            TexelCodec.write(region.storage(), addresses[lane], format, channel, value.lanes[lane]);
            if (value.isUndefined(lane)) {
              storedUndefined(subgroup, lane, region, addresses[lane], 0, value.origin(lane));
            }
          }
        }
        check(subgroup, region, mask, addresses, 0, format.bytes());
      }

      @Override
      void skip(Subgroup subgroup, long mask) {}
    };
  }
}
