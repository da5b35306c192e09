package dev.jspirv.vulkan.checker.internal.texture;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Sampling;
import dev.jspirv.vulkan.checker.internal.memory.BoundResource;
import dev.jspirv.vulkan.checker.internal.memory.ByteStore;
import java.util.List;
import java.util.Objects;

/** The commands that make whole images without a shader. */
public final class ImageTransfers {
  private ImageTransfers() {}

  /** Sets every sample of every level to the channels, as a shader would write them. */
  public static void clear(BoundResource image, List<Double> channels) {
    TexelFormat format = texels(image).format();
    ByteStore storage = image.storage();
    for (int channel = 0; channel < format.channels(); channel++) {
      TexelCodec.write(
          storage,
          image.offset(),
          format,
          channel,
          TexelCodec.toBits(format, channels.get(channel)));
    }
    for (long done = format.bytes(); done < image.size(); done *= 2) {
      storage.copy(
          image.offset() + done, storage, image.offset(), Math.min(done, image.size() - done));
    }
  }

  /** Takes the mean of each texel's samples, or for integers the first. */
  public static void resolve(BoundResource from, BoundResource to) {
    TexelFormat format = texels(from).format();
    int samples = texels(from).samples();
    int counted = format.isInteger() ? 1 : samples;
    for (long place = 0; place < texels(to).bytes(); place += format.bytes()) {
      for (int channel = 0; channel < format.channels(); channel++) {
        double sum = 0;
        for (long sample = 0; sample < counted; sample++) {
          long address = from.offset() + place * samples + sample * format.bytes();
          sum += TexelCodec.value(from.storage(), address, format, channel);
        }
        TexelCodec.write(
            to.storage(),
            to.offset() + place,
            format,
            channel,
            TexelCodec.toBits(format, sum / counted));
      }
    }
  }

  /** Makes each level from the one before it, as a blit with a linear filter does. */
  public static void downsample(BoundResource image, boolean volume) {
    TextureFilter filter = new TextureFilter(volume ? 3 : 2, false);
    for (int number = 1; number < texels(image).levels(); number++) {
      BoundResource.Texels level = texels(image).level(number);
      for (int z = 0; z < level.depth(); z++) {
        filter.point[2] = (z + 0.5) / level.depth();
        filter.layer = z;
        for (int y = 0; y < level.height(); y++) {
          filter.point[1] = (y + 0.5) / level.height();
          for (int x = 0; x < level.width(); x++) {
            filter.point[0] = (x + 0.5) / level.width();
            filter.bind(image, Sampling.LINEAR);
            filter.sample(number - 1);
            store(image, level.offset(x, y, z, 0), filter.result);
          }
        }
      }
    }
  }

  private static void store(BoundResource image, long place, double[] channels) {
    TexelFormat format = texels(image).format();
    for (int channel = 0; channel < format.channels(); channel++) {
      TexelCodec.write(
          image.storage(),
          image.offset() + place,
          format,
          channel,
          TexelCodec.toBits(format, channels[channel]));
    }
  }

  private static BoundResource.Texels texels(BoundResource image) {
    return Objects.requireNonNull(image.texels());
  }
}
