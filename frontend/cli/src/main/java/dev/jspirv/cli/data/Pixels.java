package dev.jspirv.cli.data;

import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.internal.rules.ScalarFormat;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.DataType.Scalar;
import java.util.Optional;

/**
 * Pictures as the contents of buffers and images. One 32-bit integer for a pixel is {@code
 * 0xAARRGGBB}, one other number is grey, and several are red, green, blue and alpha in turn. Floats
 * and fractions run from 0 to 1; integers hold the samples as they are, in 8 bits if they must.
 */
public final class Pixels {
  private final Scalar scalar;
  private final int channels;
  private final Optional<TexelFormat> fraction;

  private Pixels(Scalar scalar, int channels, Optional<TexelFormat> format) {
    this.scalar = scalar;
    this.channels = channels;
    this.fraction = format.filter(Texels::isFraction);
  }

  /** The numbers that a pixel takes in a buffer of this type. */
  public static int channelsOf(DataType type) {
    DataType held = FlatLayout.unwrapped(type);
    long each =
        switch (held) {
          case DataType.RuntimeArray array -> FlatLayout.count(array.element());
          case DataType.Array array -> FlatLayout.count(array.element());
          default -> 0;
        };
    if (each < 1 || each > Bitmap.CHANNELS) throw noPixels(held);
    return (int) each;
  }

  private static Scalar scalarOf(DataType type) {
    return FlatLayout.uniformScalar(type).orElseThrow(() -> noPixels(FlatLayout.unwrapped(type)));
  }

  private static Failure noPixels(DataType type) {
    return Failure.usage(
        "a picture goes with an array of numbers or vectors, not with " + type.describe());
  }

  /** The picture as the contents of an array; an array of single bytes takes all four channels. */
  public static Data toData(Bitmap picture, DataType type, Optional<TexelFormat> format) {
    Scalar scalar = scalarOf(type);
    boolean bytes = format.isEmpty() && scalar.bits() == 8 && channelsOf(type) == 1;
    Pixels pixels = new Pixels(scalar, bytes ? Bitmap.CHANNELS : channelsOf(type), format);
    long[] taken = {0};
    return Data.of(
        type,
        (long) picture.width() * picture.height() * pixels.channels,
        ignored -> {
          long index = taken[0]++;
          return pixels.bits(
              picture, (int) (index / pixels.channels), (int) (index % pixels.channels));
        });
  }

  private boolean isPacked() {
    return channels == 1 && scalar.bits() == 32 && !ScalarFormat.isFloat(scalar);
  }

  private long bits(Bitmap picture, int pixel, int channel) {
    if (isPacked()) return Integer.toUnsignedLong(picture.argb(pixel));
    int sample = channels == 1 ? picture.luma(pixel) : picture.sample(pixel, channel);
    double intensity = sample / (double) picture.max();
    if (fraction.isPresent()) return Texels.bits(intensity, fraction.get());
    if (ScalarFormat.isFloat(scalar)) return ScalarValues.fromDouble(intensity, scalar);
    return scalar.bits() == 8 ? Bitmap.rescale(sample, picture.max(), 0xff) : sample;
  }

  /** Refuses an array that is no picture of this size, and returns the numbers of a pixel. */
  public static int requirePicture(Data data, int width, int height) {
    scalarOf(data.type());
    long pixels = (long) width * height;
    long channels = pixels == 0 ? 0 : data.scalars() / pixels;
    if (channels < 1 || channels > Bitmap.CHANNELS || channels * pixels != data.scalars()) {
      throw Failure.usage(
          "%d values are no picture of %dx%d".formatted(data.scalars(), width, height));
    }
    return (int) channels;
  }

  /** An array as a picture, with 16-bit samples if its channels are that wide or need it. */
  public static Bitmap toPicture(Data data, int width, int height, Optional<TexelFormat> format) {
    Pixels pixels = new Pixels(scalarOf(data.type()), requirePicture(data, width, height), format);
    Bitmap picture = new Bitmap(width, height, pixels.isDeep(data));
    long[] taken = {0};
    data.forEach(
        (scalar, bits) -> {
          long index = taken[0]++;
          pixels.set(
              picture, (int) (index / pixels.channels), (int) (index % pixels.channels), bits);
        });
    return picture;
  }

  private boolean isDeep(Data data) {
    if (fraction.isPresent()) return scalar.bits() == 16;
    if (isPacked() || ScalarFormat.isFloat(scalar)) return false;
    boolean[] deep = {false};
    data.forEach((type, bits) -> deep[0] |= integerSample(bits) > 0xff);
    return deep[0];
  }

  /** Java's bytes and shorts are signed, but the samples that they hold are not. */
  private double integerSample(long bits) {
    return scalar.bits() <= 16 ? (double) bits : ScalarValues.toDouble(bits, scalar);
  }

  private void set(Bitmap picture, int pixel, int channel, long bits) {
    if (isPacked()) {
      picture.setArgb(pixel, (int) bits);
      return;
    }
    double value;
    if (fraction.isPresent()) {
      value = Texels.value(bits, fraction.get()) * picture.max();
    } else if (!ScalarFormat.isFloat(scalar)) {
      value = integerSample(bits);
    } else {
      value = ScalarValues.toDouble(bits, scalar) * picture.max();
    }
    int sample = Math.clamp(Math.round(value), 0, picture.max());
    if (channel == 0) picture.setSample(pixel, 3, picture.max());
    for (int last = channels == 1 ? 2 : channel; last >= channel; last--) {
      picture.setSample(pixel, last, sample);
    }
  }
}
