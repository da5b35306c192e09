package dev.jspirv.bench.runtime;

import dev.jspirv.support.Outcome;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;

/**
 * Uploads and downloads beside cudaMemcpy from pageable memory, by wall time. It needs nvcc on the
 * PATH. The optional argument is the size in MiB.
 */
public final class TransferBenchmark {
  private static final int RUNS = 11;

  private TransferBenchmark() {}

  public static void main(String[] args) throws IOException {
    int bytes = Math.multiplyExact(args.length > 0 ? Integer.parseInt(args[0]) : 1024, 1 << 20);
    int[] source = new SplittableRandom(1).ints(bytes / 4).toArray();
    int[] target = new int[source.length];
    ByteBuffer nativeSource = ByteBuffer.allocateDirect(bytes).order(ByteOrder.LITTLE_ENDIAN);
    ByteBuffer nativeTarget = ByteBuffer.allocateDirect(bytes);
    nativeSource.asIntBuffer().put(source);
    try (Device device = Device.vulkan()) {
      System.out.println(device + ", " + (bytes >> 20) + " MiB");
      DeviceInts buffer = device.ints(source.length);
      double nativeUp = rate(bytes, device, () -> buffer.write(0, nativeSource.duplicate()));
      double nativeDown = rate(bytes, device, () -> buffer.read(0, nativeTarget.duplicate()));
      buffer.write(target);
      double arrayUp = rate(bytes, device, () -> buffer.write(source));
      double arrayDown = rate(bytes, device, () -> buffer.read(0, target, 0, target.length));
      if (!nativeTarget.equals(nativeSource) || !Arrays.equals(source, target)) {
        throw new AssertionError("what came back differs from what was sent");
      }
      System.out.printf("native memory: up %.1f GB/s, down %.1f GB/s%n", nativeUp, nativeDown);
      System.out.printf("int[]:         up %.1f GB/s, down %.1f GB/s%n", arrayUp, arrayDown);
      double[] cuda = cudaRates(bytes);
      System.out.printf("cudaMemcpy:    up %.1f GB/s, down %.1f GB/s%n", cuda[0], cuda[1]);
      System.out.printf(
          "ratio, native: up %.2f, down %.2f%n", nativeUp / cuda[0], nativeDown / cuda[1]);
    }
  }

  private static double rate(int bytes, Device device, Runnable transfer) {
    long[] times = new long[RUNS];
    for (int i = -1; i < RUNS; i++) {
      times[Math.max(0, i)] =
          DispatchBenchmark.nanos(
              () -> {
                transfer.run();
                device.finish();
              });
    }
    return bytes / DispatchBenchmark.median(times);
  }

  private static double[] cudaRates(int bytes) throws IOException {
    Path folder = Files.createTempDirectory("jspirv-transfer");
    Path source = folder.resolve("transfer.cu");
    Path program = folder.resolve("transfer");
    try (InputStream in =
        Objects.requireNonNull(TransferBenchmark.class.getResourceAsStream("transfer.cu"))) {
      Files.copy(in, source);
      Outcome.of("nvcc", "-O2", "-o", program, source).orThrow();
      return Outcome.of(program, bytes, RUNS)
          .orThrow()
          .lines()
          .mapToDouble(Double::parseDouble)
          .toArray();
    } finally {
      for (Path made : List.of(source, program, folder)) Files.deleteIfExists(made);
    }
  }
}
