package dev.jspirv.bench.twins;

import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Program;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;

/**
 * The data on which all versions of one kernel run.
 *
 * @param reset puts the output back as it was before any run
 * @param output reads the output back
 * @param expected one element of it, computed on the JVM
 */
public record Problem(
    String size,
    Function<Program, Dispatch> dispatch,
    Runnable reset,
    int outputs,
    Supplier<IntToDoubleFunction> output,
    IntToDoubleFunction expected) {

  /** A problem whose sizes are a GPU's, divided by {@code shrink} along each axis. */
  public static Problem of(Twin twin, Device device, int shrink) {
    return switch (twin) {
      case SAXPY -> saxpy(device, (1 << 26) / shrink / shrink);
      case MATMUL -> matmul(device, 2048 / shrink);
      case NBODY -> nbody(device, 65536 / shrink);
      case MANDELBROT -> mandelbrot(device, 8192 / shrink);
      case HASH -> hash(device, (1 << 26) / shrink / shrink);
      case STENCIL -> stencil(device, 8192 / shrink);
    };
  }

  private static Problem saxpy(Device device, int n) {
    float[] x = random(n, 1);
    float[] y = random(n, 2);
    DeviceFloats in = device.upload(x);
    DeviceFloats out = device.floats(n);
    return ofFloats(
        n + " elements",
        program -> program.threads(n).args(in, out, 1.7f, n),
        out,
        y,
        i -> 1.7f * x[i] + y[i]);
  }

  private static Problem matmul(Device device, int n) {
    float[] a = random(n * n, 1);
    float[] b = random(n * n, 2);
    DeviceFloats left = device.upload(a);
    DeviceFloats right = device.upload(b);
    DeviceFloats out = device.floats((long) n * n);
    IntToDoubleFunction product =
        i -> {
          float sum = 0;
          for (int k = 0; k < n; k++) sum += a[i / n * n + k] * b[k * n + i % n];
          return sum;
        };
    return ofFloats(
        n + " x " + n,
        program -> program.threads(n, n).args(left, right, out, n),
        out,
        new float[n * n],
        product);
  }

  private static Problem nbody(Device device, int n) {
    float[] bodies = random(4 * n, 1);
    for (int i = 3; i < bodies.length; i += 4) bodies[i] /= n;
    DeviceFloats in = device.upload(bodies);
    DeviceFloats out = device.floats(4L * n);
    return ofFloats(
        n + " bodies",
        program -> program.threads(n).args(in, out, n),
        out,
        new float[4 * n],
        i -> pull(bodies, i / 4 * 4, i % 4));
  }

  private static double pull(float[] bodies, int self, int axis) {
    double pull = 0;
    for (int other = 0; axis < 3 && other < bodies.length; other += 4) {
      double squared = ExactKernels.SOFTENING;
      for (int k = 0; k < 3; k++) squared += Math.pow(bodies[other + k] - bodies[self + k], 2);
      pull +=
          (bodies[other + axis] - bodies[self + axis])
              * bodies[other + 3]
              / squared
              / Math.sqrt(squared);
    }
    return pull;
  }

  private static Problem mandelbrot(Device device, int side) {
    int limit = 256;
    float step = 3f / side;
    DeviceInts out = device.ints((long) side * side);
    return ofInts(
        side + " x " + side,
        program -> program.threads(side, side).args(out, side, step, limit),
        out,
        i -> {
          int row = i / side;
          return ExactKernels.escapeTime(i % side * step - 2, row * step - 1.5f, limit);
        });
  }

  private static Problem hash(Device device, int n) {
    int rounds = 32;
    int[] keys = new SplittableRandom(1).ints(n).toArray();
    DeviceInts in = device.upload(keys);
    DeviceInts out = device.ints(n);
    return ofInts(
        n + " keys",
        program -> program.threads(n).args(in, out, rounds, n),
        out,
        i -> ExactKernels.bucket(keys[i], rounds));
  }

  private static Problem stencil(Device device, int side) {
    float[] heat = random(side * side, 1);
    DeviceFloats in = device.upload(heat);
    DeviceFloats out = device.floats(heat.length);
    return ofFloats(
        side + " x " + side,
        program -> program.threads(side, side).args(in, out, side, side),
        out,
        new float[heat.length],
        i -> ExactKernels.diffuse(heat, i % side, i / side, side, side));
  }

  private static Problem ofFloats(
      String size,
      Function<Program, Dispatch> dispatch,
      DeviceFloats out,
      float[] initial,
      IntToDoubleFunction expected) {
    Supplier<IntToDoubleFunction> output =
        () -> {
          float[] values = out.read();
          return i -> values[i];
        };
    return new Problem(size, dispatch, () -> out.write(initial), initial.length, output, expected);
  }

  private static Problem ofInts(
      String size,
      Function<Program, Dispatch> dispatch,
      DeviceInts out,
      IntToDoubleFunction expected) {
    int length = (int) out.length();
    Supplier<IntToDoubleFunction> output =
        () -> {
          int[] values = out.read();
          return i -> values[i];
        };
    return new Problem(size, dispatch, () -> out.write(new int[length]), length, output, expected);
  }

  private static float[] random(int length, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    float[] values = new float[length];
    for (int i = 0; i < length; i++) values[i] = random.nextFloat();
    return values;
  }
}
