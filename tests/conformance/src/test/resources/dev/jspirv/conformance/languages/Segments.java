import static java.lang.foreign.ValueLayout.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernels.Parallel;
import dev.jspirv.vulkan.*;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.CompletableFuture;

/** Each public method is a test, which takes a device. */
public class Segments {
  static final OfInt BIG_INT = JAVA_INT_UNALIGNED.withOrder(ByteOrder.BIG_ENDIAN);
  static final int FORMS = 12;

  /** Reads by one layout, and writes what it read by the same. */
  static long move(MemorySegment memory, int form, long from, long to, OfLong given) {
    long seen = 0;
    switch (form) {
      case 0 -> memory.set(JAVA_BYTE, to, (byte) (seen = memory.get(JAVA_BYTE, from)));
      case 1 -> memory.set(JAVA_SHORT, to, (short) (seen = memory.get(JAVA_SHORT, from)));
      case 2 -> memory.set(JAVA_CHAR_UNALIGNED, to, (char) (seen = memory.get(JAVA_CHAR, from)));
      case 3 -> memory.set(JAVA_INT, to, (int) (seen = memory.get(BIG_INT, from)));
      case 4 -> memory.set(BIG_INT, to, (int) (seen = memory.getAtIndex(JAVA_INT, from / 4)));
      case 5 -> memory.set(given, to, seen = memory.get(JAVA_LONG_UNALIGNED, from));
      case 6 -> memory.setAtIndex(given, to / 8, seen = memory.get(JAVA_LONG, from));
      case 7 -> memory.set(JAVA_FLOAT, to, seen = memory.get(JAVA_FLOAT, from) > 1 ? 5 : 7);
      case 8 -> memory.set(JAVA_DOUBLE_UNALIGNED, to, seen = memory.byteSize());
      case 9 -> seen = memory.get(JAVA_DOUBLE, from) < -1 ? 5 : JAVA_DOUBLE.byteSize();
      case 10 -> memory.set(JAVA_BOOLEAN, to, !memory.get(JAVA_BOOLEAN, from));
      default -> seen = memory.get(from < to ? BIG_INT : JAVA_INT_UNALIGNED, from);
    }
    return seen;
  }

  /** The result, or the exception's class, of random accesses to all kinds of segment. */
  static List<Object> outcomes(Parallel gpu) {
    Random random = new Random(1);
    List<Object> outcomes = new ArrayList<>();
    try (Arena arena = Arena.ofConfined()) {
      List<MemorySegment> kinds =
          List.of(
              arena.allocate(64, 64),
              arena.allocate(64, 64),
              MemorySegment.ofArray(new byte[64]),
              MemorySegment.ofArray(new short[32]),
              MemorySegment.ofArray(new float[16]),
              MemorySegment.ofArray(new long[8]));
      for (int trial = 0; trial < 300; trial++) {
        MemorySegment whole = kinds.get(random.nextInt(kinds.size()));
        for (int i = 0; i < 64; i++) whole.set(JAVA_BYTE, i, (byte) random.nextInt(-128, 128));
        int step = 1 << random.nextInt(4);
        MemorySegment memory = whole.asSlice(random.nextInt(3) * step, random.nextInt(33, 49));
        int form = trial % FORMS;
        long from = random.nextInt(-1, 40 / step) * step + (trial % 47 == 0 ? 1L << 32 : 0);
        long to = random.nextInt(-1, 40 / step) * step;
        OfLong given =
            JAVA_LONG
                .withByteAlignment(1 << random.nextInt(5))
                .withOrder(random.nextBoolean() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        long[] seen = new long[1];
        Throwable thrown =
            catchThrowable(() -> gpu.forEach(1, i -> seen[i] = move(memory, form, from, to, given)));
        outcomes.add(
            List.of(
                trial,
                thrown == null ? seen[0] : thrown.getClass(),
                HexFormat.of().formatHex(whole.toArray(JAVA_BYTE))));
      }
    }
    return outcomes;
  }

  public static void accessesAndTheirExceptionsAreTheJvms(Device device) {
    List<Object> expected = outcomes(Parallel.sequential());
    assertThat(expected.toString()).contains("IndexOutOfBounds", "IllegalArgument");
    assertThat(outcomes(Parallel.on(device))).containsExactlyElementsOf(expected);
  }

  @Kernel(x = 2)
  static void widens(Invocation at, MemorySegment from, float[] to) {
    int i = at.localIndex();
    to[i] = from.getAtIndex(BIG_INT, i) + from.get(JAVA_SHORT, 0);
  }

  public static void theyAreArgumentsOfKernels(Device device) {
    Dispatch widens =
        device.program(new KernelCompiler().withChecks(true).compile(Segments.class)).groups(1);
    float[] to = new float[3];
    MemorySegment from = MemorySegment.ofArray(new int[] {1 << 24, 2 << 24, 0}).asReadOnly();
    widens.run(from, MemorySegment.ofArray(to).asSlice(4));
    assertThat(to).containsExactly(0, 1, 2);
    assertThatThrownBy(() -> widens.run(from.asSlice(1), to)).hasMessageContaining("Misaligned");
    assertThatThrownBy(() -> widens.run(MemorySegment.ofArray(to), to))
        .hasMessageContaining("from shares memory with");
    assertThatThrownBy(() -> widens.run(new byte[8], to))
        .hasMessageContaining("from takes a ByteBuffer, a MemorySegment or a DeviceBuffer");
  }

  public static void aSliceFarIntoAMappedFileFillsABuffer(Device device) throws IOException {
    long far = 5L << 30;
    Path file = Files.createTempFile("sparse", ".bin");
    try (FileChannel channel =
            FileChannel.open(
                file,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        Arena arena = Arena.ofConfined()) {
      channel.write(ByteBuffer.allocate(12).order(ByteOrder.LITTLE_ENDIAN).putInt(4, 7), far);
      MemorySegment all = channel.map(FileChannel.MapMode.READ_WRITE, 0, far + 12, arena);
      // Large enough to be copied by several threads, which a confined arena does not allow.
      DeviceInts ints = device.uploadSegment(all.asSlice(far - (4 << 20))).asInts();
      assertThat(ints.read(1 << 20, 3)).containsExactly(0, 7, 0);
      DeviceInts last = ints.slice(1 << 20, 3);
      last.writeSegment(2, MemorySegment.ofArray(new int[] {9}));
      last.readSegment(1, all.asSlice(far, 8));
      assertThat(all.asSlice(far).toArray(JAVA_INT)).containsExactly(7, 9, 0);
      assertThatThrownBy(() -> last.writeSegment(1, all.asSlice(far)))
          .isInstanceOf(IndexOutOfBoundsException.class);
      assertThatThrownBy(() -> last.readSegment(0, all.asSlice(far).asReadOnly()))
          .hasMessageContaining("read-only");
      assertThatThrownBy(() -> device.uploadSegment(new int[1]))
          .hasMessage("a MemorySegment is needed, not an int[]");
    }
  }

  public static void arenasKeepTheirRules(Device device) {
    Parallel gpu = Parallel.on(device);
    Arena arena = Arena.ofConfined();
    MemorySegment memory = arena.allocate(8, 8);
    ByteBuffer view = memory.asByteBuffer();
    Runnable loop = () -> gpu.forEach(2, i -> memory.setAtIndex(JAVA_INT, i, i + 1));
    assertThatThrownBy(CompletableFuture.runAsync(loop, task -> new Thread(task).start())::join)
        .hasCauseInstanceOf(WrongThreadException.class);
    loop.run();
    assertThat(memory.toArray(JAVA_INT)).containsExactly(1, 2);
    arena.close();
    assertThatThrownBy(loop::run)
        .isInstanceOf(IllegalStateException.class)
        .hasMessage("memory lies in an arena that is closed");
    assertThatThrownBy(() -> gpu.sumLongs(1, view::get))
        .hasMessageEndingWith("lies in an arena that is closed");
  }
}
