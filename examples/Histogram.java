import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Program;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Counts the bytes of a file on the GPU, and checks the counts against the JVM's.
 *
 * <pre>jspirv java Histogram.java [FILE]</pre>
 */
public final class Histogram {
  private static final int BINS = 256;

  private Histogram() {}

  /** Adds the first {@code length} bytes of {@code words} to {@code counts}. */
  @Kernel(x = BINS)
  public static void count(
      Invocation at, int[] words, int[] counts, @Shared(BINS) int[] local, int length) {
    // A workgroup counts in its own fast memory, and touches each global counter just once.
    int bin = at.localIndex();
    local[bin] = 0;
    at.barrier();
    for (int i = at.globalId().x(); i * 4 < length; i += at.numWorkgroups().x() * BINS) {
      int word = words[i];
      for (int b = 0; b < 4; b++) {
        if (i * 4 + b < length) Atomics.add(local, (word >>> (8 * b)) & 0xFF, 1);
      }
    }
    at.barrier();
    Atomics.add(counts, bin, local[bin]);
  }

  public static void main(String[] args) throws IOException {
    if (args.length > 1) fail(2, "usage: Histogram.java [FILE]");
    Path file =
        args.length == 1
            ? Path.of(args[0])
            : Path.of(System.getProperty("java.home"), "lib", "tzdb.dat");
    if (!Files.isReadable(file) || Files.isDirectory(file)) {
      fail(1, file + ": not a file that can be read");
    }

    CompiledKernel kernel = new KernelCompiler().compile(Histogram::count);
    Path module = Path.of(kernel.name() + ".spv");
    kernel.module().write(module);
    System.out.println("wrote " + module);

    long[] counted = new long[BINS];
    long[] expected = new long[BINS];
    long total = 0;
    try (Device device = Device.auto();
        InputStream input = Files.newInputStream(file)) {
      Program program = device.program(kernel);
      // A chunk at a time, so that a file of any size fits.
      byte[] chunk = new byte[device.info().kind() == DeviceInfo.Kind.CHECKER ? 1 << 22 : 1 << 25];
      for (int length; (length = input.readNBytes(chunk, 0, chunk.length)) > 0; ) {
        int[] counts = new int[BINS];
        try (DeviceInts words = device.ints((length + 3) / 4)) {
          words.asBytes().write(0, chunk, 0, length);
          program.groups(Math.ceilDiv(length, BINS * 128)).run(words, counts, length);
        }
        for (int bin = 0; bin < BINS; bin++) counted[bin] += counts[bin];
        for (int i = 0; i < length; i++) expected[chunk[i] & 0xFF]++;
        total += length;
        if (length == chunk.length) System.err.printf("%,d MB\r", total / 1_000_000);
      }
      System.out.printf("%,d bytes of %s, counted on %s%n", total, file, device.info().name());
    }
    chart(counted);
    if (!Arrays.equals(counted, expected)) fail(1, "the counts differ from the JVM's");
    System.out.println("checked: all 256 counts match the JVM's");
  }

  private static void chart(long[] counts) {
    long[] rows = new long[16];
    for (int bin = 0; bin < BINS; bin++) rows[bin / 16] += counts[bin];
    long longest = Math.max(1, Arrays.stream(rows).max().orElseThrow());
    for (int row = 0; row < rows.length; row++) {
      String bar = "#".repeat((int) Math.ceilDiv(rows[row] * 48, longest));
      System.out.printf("%X0-%XF %,14d %s%n", row, row, rows[row], bar);
    }
  }

  private static void fail(int status, String message) {
    System.err.println(message);
    System.exit(status);
  }
}
