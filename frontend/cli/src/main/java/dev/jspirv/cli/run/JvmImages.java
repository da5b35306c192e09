package dev.jspirv.cli.run;

import dev.jspirv.cli.data.Texels;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.frontend.internal.declaration.Role;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Format;
import dev.jspirv.kernel.Image2D;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.IntImage2D;
import dev.jspirv.kernel.Sampler;
import dev.jspirv.kernel.Texture2D;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.grammar.Dim;
import dev.jspirv.spirv.grammar.ImageFormat;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.vulkan.Sampling;
import java.util.Arrays;
import java.util.PrimitiveIterator;
import java.util.stream.LongStream;

/** The vocabulary's images and samplers, for a run on the JVM. */
final class JvmImages {
  private JvmImages() {}

  static DataType.Image typeOf(Role.StorageImage image) {
    ImageFormat format =
        Arrays.stream(ImageFormat.values())
            .filter(f -> f.name().equalsIgnoreCase(image.format().name()))
            .findFirst()
            .orElse(ImageFormat.Unknown);
    DataType.Scalar texel = JavaValues.scalar(image.holdsIntegers() ? int.class : float.class);
    return new DataType.Image(texel, Dim.Dim2D, false, false, format);
  }

  static DataType.Image textureType() {
    return new DataType.Image(
        JavaValues.scalar(float.class), Dim.Dim2D, false, false, ImageFormat.Unknown);
  }

  static Sampler sampler(Sampling sampling) {
    return new Sampler(
        named(Sampler.Filter.values(), sampling.filter()),
        named(Sampler.Edge.values(), sampling.u()));
  }

  private static TexelFormat supported(TexelFormat format) {
    return named(Format.SUPPORTED.toArray(new TexelFormat[0]), format);
  }

  private static <E extends Enum<E>> E named(E[] constants, Enum<?> twin) {
    return Arrays.stream(constants)
        .filter(constant -> constant.name().equals(twin.name()))
        .findFirst()
        .orElseThrow(
            () ->
                Failure.usage(
                    "on the JVM, " + twin + " must be one of " + Arrays.toString(constants)));
  }

  static Object read(HostValue.Image host, Class<?> type) {
    int width = host.shape().width();
    int height = host.shape().height();
    TexelFormat format = host.format();
    PrimitiveIterator.OfLong bits = JavaValues.bitsOf(host.data());
    if (type == IntImage2D.class) {
      IntImage2D image = new IntImage2D(width, height, supported(format));
      for (int i = 0; i < width * height; i++) {
        int[] texel = new int[4];
        for (int c = 0; c < format.channels(); c++) texel[c] = (int) bits.nextLong();
        image.store(i % width, i / width, Int4.load(texel, 0));
      }
      return image;
    }
    boolean texture = type == Texture2D.class;
    Image2D image = new Image2D(width, height, texture ? TexelFormat.RGBA32F : supported(format));
    for (int i = 0; i < width * height; i++) {
      float[] texel = {0, 0, 0, 1};
      for (int c = 0; c < format.channels(); c++) {
        texel[c] = (float) Texels.value(bits.nextLong(), format);
      }
      image.store(i % width, i / width, Float4.load(texel, 0));
    }
    return texture ? new Texture2D(image) : image;
  }

  static void write(Object image, HostValue.Image host) {
    if (image instanceof Texture2D) return;
    int width = host.shape().width();
    TexelFormat format = host.format();
    LongStream.Builder bits = LongStream.builder();
    int[] ints = new int[4];
    float[] floats = new float[4];
    for (int i = 0; i < host.shape().texels(); i++) {
      if (image instanceof IntImage2D integers) {
        Int4.store(ints, 0, integers.load(i % width, i / width));
      } else {
        Float4.store(floats, 0, ((Image2D) image).load(i % width, i / width));
      }
      for (int c = 0; c < format.channels(); c++) {
        bits.add(format.isInteger() ? ints[c] : Texels.bits(floats[c], format));
      }
    }
    JavaValues.write(bits.build().iterator(), host.data());
  }
}
