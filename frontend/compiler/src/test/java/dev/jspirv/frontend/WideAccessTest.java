package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.checker.CheckerException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** 16-byte accesses, and {@code @Shared} arrays of bytes, shorts and chars. */
class WideAccessTest {
  record Sample(short bits) {}

  private static final int THREADS = 16;
  private final Random random = new Random(16);

  @Kernel(x = THREADS)
  static void neighbours(
      Invocation at,
      int[] values,
      @Shared(16_000) byte[] bytes,
      @Shared(19) short[] shorts,
      @Shared(THREADS) Sample[] samples,
      @Specialized(name = "n", value = THREADS) int n,
      @Shared(times = "n") char[] chars) {
    int i = at.localId().x();
    bytes[i] = (byte) values[i];
    shorts[i] = (short) values[i];
    chars[i] = (char) values[i];
    samples[i] = new Sample((short) -values[i]);
    if (i == 3) shorts[18] = -7;
    at.barrier();
    int next = (i + 1) % n;
    values[i] =
        bytes[next] * 31 + shorts[next] * 17 + chars[next] + shorts[18] + bytes[1] + chars.length;
    values[i] ^= samples[next].bits();
  }

  @Test
  void narrowSharedArraysTakeTheirTrueSizeAndNoFeature() {
    int[] values = random.ints(THREADS).toArray();
    Twice.agree(getClass(), "neighbours", THREADS, values);
    CompiledKernel kernel = Twice.PLAIN.compile(getClass(), "neighbours");
    assertThat(DeviceFeature.neededBy(kernel.module())).isEmpty();
    assertThat(Reflection.of(kernel).entryPoints().getFirst().workgroupMemoryBytes())
        .isEqualTo(16_000 + 40 + 32 + 32);

    // Without its strings the runtime leaves the module packed, as another engine would.
    int[] packed = values.clone();
    try (var program = Twice.driver().program(kernel.module().edit().stripDebugInfo().build())) {
      program.threads(THREADS).run(packed);
    }
    JvmKernel.of(getClass(), "neighbours").threads(THREADS).run(values);
    assertThat(packed).isEqualTo(values);
  }

  @Kernel(x = THREADS)
  static void racing(Invocation at, int[] out, @Shared(THREADS) byte[] bytes) {
    int i = at.localId().x();
    bytes[i / 2] = (byte) i;
    at.barrier();
    out[i] = bytes[0];
  }

  @Test
  void theCheckerSeesARaceOnOneByte() {
    CompiledKernel kernel = Twice.PLAIN.compile(getClass(), "racing");
    assertThatThrownBy(() -> Twice.run(Twice.CHECKER, kernel, THREADS, new int[THREADS]))
        .isInstanceOf(CheckerException.class)
        .hasMessageContaining("race")
        .hasMessageContaining("bytes");
  }

  @Kernel(x = THREADS)
  static void buffers(
      Invocation at, byte[] b, short[] s, char[] c, long[] l, double[] d, boolean[] z, long[] out) {
    int i = at.localId().x();
    Int4 bytes = Int4.load(b, i);
    Int4 longs = Int4.load(l, i);
    Int4 doubles = Int4.load(d, i);
    out[i] =
        bytes.byteAt(i)
            + Int4.load(s, i).shortAt(i % 8)
            + longs.longAt(i % 2)
            + Int4.load(z, i).sum();
    Int4.store(b, i, Int4.load(c, i));
    Int4.store(c, i, Int4.load(s, i));
    Int4.store(s, i, longs);
    Int4.store(l, i, bytes);
    Int4.store(d, i, Int4.ofDoubles(doubles.doubleAt(1), -doubles.doubleAt(0)));
    Int4.store(z, i, new Int4(i & 2, 0, i, -1));
  }

  @Test
  void everyPrimitiveBufferMovesSixteenBytes() {
    byte[] bytes = new byte[16 * THREADS];
    random.nextBytes(bytes);
    char[] chars = new char[8 * THREADS];
    ByteBuffer.wrap(bytes).asCharBuffer().get(chars);
    boolean[] truths = new boolean[4 * THREADS];
    for (int i = 0; i < truths.length; i++) truths[i] = random.nextBoolean();
    Twice.agree(
        getClass(),
        "buffers",
        THREADS,
        bytes,
        shorts(),
        chars,
        random.longs(2 * THREADS).toArray(),
        random.doubles(2 * THREADS).toArray(),
        truths,
        new long[THREADS]);
  }

  @Kernel(x = THREADS)
  static void tiles(
      Invocation at,
      short[] in,
      @Shared(8 * THREADS) short[] filledWide,
      @Shared(8 * THREADS) char[] filledSingly,
      @Shared(4 * THREADS + 1) int[] ints,
      @Shared(2 * THREADS) long[] longs,
      @Shared(4 * THREADS) float[] floats,
      @Shared(4 * THREADS) boolean[] truths) {
    int i = at.localId().x();
    Int4 mine = Int4.load(in, i);
    Int4.store(filledWide, i, mine);
    Int4.store(ints, i, mine);
    Int4.store(longs, i, mine);
    Int4.store(truths, i, new Int4(i, 0, 1, 0));
    for (int k = 0; k < 8; k++) filledSingly[k * THREADS + i] = (char) mine.shortAt(k);
    for (int k = 0; k < 4; k++) floats[k * THREADS + i] = mine.byteAt(k);
    at.barrier();
    Atomics.add(ints, 5, i);
    at.barrier();
    byte[] local = new byte[32];
    Int4.store(local, i & 1, Int4.load(filledSingly, i));
    int sum =
        filledWide[7 * i] + ints[4 * THREADS - 1 - i] + ints[5] + (int) (longs[i] >> 20) + local[i];
    sum += (int) Float4.load(floats, i).w() + Int4.load(truths, THREADS - 1 - i).sum();
    Int4.store(in, i, Int4.load(local, 1).plus(Int4.load(filledWide, 3)).plus(Int4.all(sum)));
  }

  @Test
  void sharedAndLocalArraysMixWideAndSingleAccesses() {
    Twice.agree(getClass(), "tiles", THREADS, shorts());
  }

  @Kernel(x = THREADS)
  static void copies(Invocation at, short[] values, @Shared(8 * THREADS) short[] tile) {
    int i = at.localId().x();
    Int4.store(tile, i, Int4.load(values, i));
    at.barrier();
    Int4.store(values, i, Int4.load(tile, THREADS - 1 - i));
  }

  @Test
  void aWideAccessIsOneInstruction() {
    Twice.agree(getClass(), "copies", THREADS, shorts());
    CompiledKernel kernel = Twice.PLAIN.compile(getClass(), "copies");
    assertThat(Twice.count(kernel, Op.Store)).isEqualTo(2);
    assertThat(DeviceFeature.neededBy(kernel.module())).doesNotContain(DeviceFeature.SHADER_INT16);
    assertThatThrownBy(
            () ->
                Twice.run(
                    Twice.driver(),
                    Twice.CHECKED.compile(getClass(), "copies"),
                    THREADS,
                    new short[8 * THREADS - 1]))
        .hasMessageContaining("Vector 15 of 8 elements out of bounds for length 127");
  }

  private short[] shorts() {
    short[] shorts = new short[8 * THREADS];
    for (int i = 0; i < shorts.length; i++) shorts[i] = (short) random.nextInt();
    return shorts;
  }

  @Kernel(x = 2)
  static void rows(Invocation at, byte[][] from, short[][] to) {
    int i = at.localId().x();
    Int4.store(to[i + 1], i, Int4.load(from[2 - i], 1 - i));
  }

  @Test
  void rowsOfAnyLengthKeepTheirPlaces() {
    byte[][] from = {new byte[3], new byte[17], new byte[35]};
    for (byte[] row : from) random.nextBytes(row);
    short[][] expected = {new short[1], new short[9], new short[16]};
    JvmKernel.of(getClass(), "rows").threads(2).run(from, expected);
    for (Device device : List.of(Twice.CHECKER, Twice.driver())) {
      short[][] to = {new short[1], new short[9], new short[16]};
      try (var program = device.program(Twice.PLAIN.compile(getClass(), "rows"))) {
        program.threads(2).run(from, to);
      }
      assertThat(to).isDeepEqualTo(expected);
    }
  }
}
