package dev.jspirv.vulkan.internal.plan;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.internal.admit.DeviceResource;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Texture;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The passes that set an image's texels without a shader, each checked. */
public final class ImagePasses {
  private static final int CHANNELS = 4;

  private ImagePasses() {}

  public static SequencePass.Move clear(DeviceResource.Image image) {
    double initial = image.texture().format().isDepth() ? 1 : 0;
    return pass(
        "clear", new Command.Clear(image.texture(), Collections.nCopies(CHANNELS, initial)), image);
  }

  public static SequencePass.Move fill(DeviceResource.Image image, double[] channels) {
    TexelFormat format = image.texture().format();
    if (channels.length != format.channels()) {
      throw new IllegalArgumentException(
          "cannot fill %s with %d values: it has %d channel%s"
              .formatted(
                  image, channels.length, format.channels(), format.channels() == 1 ? "" : "s"));
    }
    for (double value : channels) {
      if (!holds(format, value)) {
        throw new IllegalArgumentException(
            "cannot fill " + image + " with " + value + ": " + rangeOf(format));
      }
    }
    List<Double> all = DoubleStream.of(Arrays.copyOf(channels, CHANNELS)).boxed().toList();
    return pass("fill", new Command.Clear(image.texture(), all), image);
  }

  public static SequencePass.Move resolve(DeviceResource.Image from, DeviceResource.Image to) {
    Texture source = from.texture();
    String complaint = "cannot resolve " + from + " to " + to + ": ";
    if (source.shape().samples() == 1 || to.texture().shape().samples() > 1) {
      throw new IllegalArgumentException(
          complaint + "the first must be multisampled, and the second not");
    }
    if (source.format() != to.texture().format()
        || !source.shape().withSamples(1).equals(to.texture().shape())) {
      throw new IllegalArgumentException(complaint + "they differ");
    }
    if (source.format().isDepth()) {
      throw new IllegalArgumentException(complaint + "depths have no mean");
    }
    return pass("resolve", new Command.Resolve(source, to.texture()), from, to);
  }

  public static SequencePass.Move downsample(DeviceResource.Image image) {
    Texture texture = image.texture();
    String complaint = "cannot generate the mip levels of " + image + ": ";
    if (texture.format().isDepth() || texture.format().isInteger()) {
      throw new IllegalArgumentException(complaint + "depths and integers cannot be filtered");
    }
    ImageShape shape = texture.shape();
    if (shape.levels() == 1 && shape.withSamples(1).withAllLevels().levels() > 1) {
      throw new IllegalArgumentException(
          complaint + "it has none; make it with ImageShape.withAllLevels");
    }
    return pass("levels", new Command.Downsample(texture), image);
  }

  private static boolean holds(TexelFormat format, double value) {
    if (format.isDepth()) return value >= 0 && value <= 1;
    double values = Math.scalb(1.0, format.channelBits());
    return switch (format.encoding()) {
      case FLOAT -> true;
      case UNORM -> value >= 0 && value <= 1;
      case SNORM -> value >= -1 && value <= 1;
      case UINT -> value == Math.rint(value) && value >= 0 && value < values;
      case SINT -> value == Math.rint(value) && value >= -values / 2 && value < values / 2;
    };
  }

  private static String rangeOf(TexelFormat format) {
    if (format.isInteger()) {
      return "it holds "
          + (format.encoding() == TexelFormat.Encoding.UINT ? "unsigned" : "signed")
          + " integers of "
          + format.channelBits()
          + " bits";
    }
    return "it holds values from "
        + (format.encoding() == TexelFormat.Encoding.SNORM ? -1 : 0)
        + " to 1";
  }

  private static SequencePass.Move pass(
      String name, Command command, DeviceResource.Image... images) {
    return new SequencePass.Move(
        name, List.of(command), Stream.of(images).map(image -> image.view().lifetime()).toList());
  }
}
