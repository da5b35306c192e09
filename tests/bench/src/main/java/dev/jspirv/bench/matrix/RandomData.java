package dev.jspirv.bench.matrix;

import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernel.BFloat;
import dev.jspirv.kernel.Half;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernels.internal.matrix.Format;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBuffer;

/** Random numbers that a device makes itself, and that the host can recompute one at a time. */
final class RandomData {
  private static final KernelCompiler COMPILER = new KernelCompiler();
  private static final CompiledKernel FLOATS = COMPILER.compile(RandomData.class, "floats");
  private static final CompiledKernel HALVES = COMPILER.compile(RandomData.class, "halves");
  private static final CompiledKernel BFLOATS = COMPILER.compile(RandomData.class, "bfloats");
  private static final CompiledKernel BYTES = COMPILER.compile(RandomData.class, "bytes");

  private RandomData() {}

  /** Makes elements from {@code -scale} to {@code scale}, or bytes of any value. */
  static DeviceBuffer<?> on(Device device, Format format, int length, int seed, float scale) {
    DeviceBuffer<?> buffer = zeros(device, format, length);
    CompiledKernel kernel =
        switch (format) {
          case F32 -> FLOATS;
          case F16 -> HALVES;
          case BF16 -> BFLOATS;
          case BLOCKS -> BYTES;
        };
    device.sharedProgram(kernel).threads(length).run(buffer, seed, scale);
    return buffer;
  }

  static DeviceBuffer<?> zeros(Device device, Format format, long length) {
    return switch (format) {
      case F32 -> device.floats(length);
      case F16 -> device.halves(length);
      case BF16 -> device.bfloats(length);
      case BLOCKS -> device.bytes(length);
    };
  }

  /** An element of what {@link #on} makes with a scale of 1. */
  static float at(Format format, int index, int seed) {
    float value = uniform(index, seed);
    return switch (format) {
      case F32 -> value;
      case F16 -> Half.of(value).toFloat();
      case BF16 -> BFloat.of(value).toFloat();
      case BLOCKS -> (byte) (128 * value);
    };
  }

  private static float uniform(int index, int seed) {
    int x = (index + 0x9E3779B9 * seed) * 0x85EBCA6B;
    x = (x ^ (x >>> 15)) * 0xC2B2AE35;
    x = (x ^ (x >>> 13)) * 0x27D4EB2F;
    return ((x ^ (x >>> 16)) >> 8) * 0x1p-23f;
  }

  @Kernel(x = 256)
  static void floats(Invocation at, float[] out, int seed, float scale) {
    int i = at.globalId().x();
    if (i < out.length) out[i] = scale * uniform(i, seed);
  }

  @Kernel(x = 256)
  static void halves(Invocation at, Half[] out, int seed, float scale) {
    int i = at.globalId().x();
    if (i < out.length) out[i] = Half.of(scale * uniform(i, seed));
  }

  @Kernel(x = 256)
  static void bfloats(Invocation at, BFloat[] out, int seed, float scale) {
    int i = at.globalId().x();
    if (i < out.length) out[i] = BFloat.of(scale * uniform(i, seed));
  }

  @Kernel(x = 256)
  static void bytes(Invocation at, byte[] out, int seed, float scale) {
    int i = at.globalId().x();
    if (i < out.length) out[i] = (byte) (128 * scale * uniform(i, seed));
  }
}
