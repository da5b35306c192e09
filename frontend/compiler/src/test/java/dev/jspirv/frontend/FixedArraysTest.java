package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Float3;
import dev.jspirv.kernel.Half;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Length;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernel.Uniform;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceRecords;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Arrays whose length is declared: those inside records, and the rows of shared arrays. */
class FixedArraysTest {
  record Block(Half scale, @Length(32) byte[] quants) {}

  @Kernel(x = 2)
  static void quantises(Invocation at, float[] values, Block[] blocks) {
    for (int i = at.localIndex(); i < blocks.length; i += 2) {
      byte[] quants = new byte[32];
      for (int k = 0; k < quants.length; k++) quants[k] = (byte) (values[32 * i + k] * 4);
      blocks[i] = new Block(Half.of(0.25f), quants);
    }
  }

  @Kernel(x = 3)
  static void sums(Invocation at, Block[] blocks, float[] sums) {
    Block block = blocks[at.localIndex()];
    int sum = 0;
    for (byte quant : block.quants()) sum += quant;
    sums[at.localIndex()] = sum * block.scale().toFloat();
  }

  enum Kind {
    POINT,
    SPOT
  }

  record Light(Kind kind, @Length(2) Float3[] places, @Length(3) boolean[] isOn) {}

  record Scene(int count, @Length(3) Light[] lights, @Length(5) float[] gains) {}

  static float total(Light light, int depth) {
    return depth == 0 ? 0 : light.places()[depth % 2].y() + total(light, depth - 1);
  }

  @Kernel(x = 3)
  static void mixes(
      Invocation at,
      @Uniform Scene scene,
      Scene[] others,
      Block[] blocks,
      Light[] chosen,
      float[] out) {
    int i = at.localIndex();
    Light light = i == 1 ? scene.lights()[2] : others[i % 2].lights()[i];
    float[] gains = {1, 2};
    float sum = 0;
    for (int k = 0; k < scene.count(); k++) {
      sum += gains[(i + k) % gains.length] * (light.isOn()[k] ? 2 : 3);
      gains = k == i ? scene.gains() : others[k % 2].gains();
    }
    chosen[i] = light;
    out[i] = sum + total(light, i + 2) + (Int4.load(blocks[i].quants(), i % 2).y() >> 16);
  }

  static Block largest(Block[] blocks, int from) {
    if (from == blocks.length - 1) return blocks[from];
    Block rest = largest(blocks, from + 1);
    return blocks[from].quants()[5] > rest.quants()[5] ? blocks[from] : rest;
  }

  @Kernel(x = 3)
  static void choosesByRecursion(Invocation at, Block[] blocks, Block[] chosen) {
    chosen[at.localIndex()] = largest(blocks, at.localIndex());
  }

  @Test
  void aRecursionCanReturnARecordOfABuffer() {
    agree("choosesByRecursion", () -> new Object[] {blocks(), new Block[3]});
  }

  private static Block[] blocks() {
    Random random = new Random(1);
    Block[] blocks = new Block[3];
    for (int i = 0; i < blocks.length; i++) {
      blocks[i] = new Block(Half.of(i + 0.5f), new byte[32]);
      random.nextBytes(blocks[i].quants());
    }
    return blocks;
  }

  private static Scene scene(int seed) {
    Random random = new Random(seed);
    Light[] lights = new Light[3];
    for (int i = 0; i < lights.length; i++) {
      lights[i] =
          new Light(
              Kind.values()[i % 2],
              new Float3[] {new Float3(seed, i, 1), new Float3(2, random.nextInt(99), 3)},
              new boolean[] {random.nextBoolean(), i == 1, random.nextBoolean()});
    }
    return new Scene(3, lights, new float[] {seed, 10, 20, 30, 40});
  }

  private static void agree(String name, Supplier<Object[]> arguments) {
    Object[] expected = arguments.get();
    JvmKernel.of(FixedArraysTest.class, name).groups(1).run(expected);
    for (KernelCompiler compiler : List.of(Twice.PLAIN, Twice.CHECKED)) {
      CompiledKernel kernel = Twice.valid(compiler.compile(FixedArraysTest.class, name));
      for (Device device : List.of(Twice.CHECKER, Twice.driver())) {
        Object[] actual = arguments.get();
        device.program(kernel).groups(1).run(actual);
        assertThat(actual).usingRecursiveComparison().isEqualTo(expected);
      }
    }
  }

  @Test
  void recordsWithArraysAreReadAndWritten() {
    float[] values = new float[96];
    for (int i = 0; i < values.length; i++) values[i] = i - 40.5f;
    agree("quantises", () -> new Object[] {values, new Block[3]});
    agree("sums", () -> new Object[] {blocks(), new float[3]});
  }

  @Test
  void theyNestAndLieInUniformsAndMeetOtherArrays() {
    agree(
        "mixes",
        () ->
            new Object[] {
              scene(1), new Scene[] {scene(2), scene(3)}, blocks(), new Light[3], new float[3]
            });
  }

  @Test
  void aBlockHasNoPaddingAndItsElementsNeedNoDivision() {
    ByteBuffer file = ByteBuffer.allocate(3 * 34).order(ByteOrder.LITTLE_ENDIAN);
    file.putShort(34, Float.floatToFloat16(0.5f)).put(36, (byte) 10).put(67, (byte) -3);
    CompiledKernel kernel = Twice.PLAIN.compile(FixedArraysTest.class, "sums");
    assertThat(Twice.count(kernel, Op.UDiv) + Twice.count(kernel, Op.UMod)).isZero();
    Device device = Twice.driver();
    DeviceRecords<Block> blocks = device.upload(file).asRecords(Block.class);
    float[] sums = new float[3];
    device.program(kernel).groups(1).run(blocks, sums);
    assertThat(sums).containsExactly(0, 3.5f, 0);
    assertThat(blocks.get(1).quants()).startsWith(10).endsWith(-3).hasSize(32);
  }

  @Test
  void anArrayOfAnotherLengthIsRefused() {
    Block[] blocks = {new Block(Half.of(1), new byte[31])};
    assertThatThrownBy(() -> Twice.CHECKER.upload(blocks))
        .hasMessageContainingAll("Block[0].quants", "32 parts", "has 31");
  }

  record Pair(int first, float second) {}

  @Kernel(x = 3, y = 3)
  static void transposes(
      Invocation at,
      int[] values,
      @Shared(value = 3, columns = 4) int[][] tile,
      @Shared(times = "rows", columns = 3) byte[][] bytes,
      @Shared(value = 3, columns = 3) Pair[][] pairs,
      @Specialized(name = "rows", value = 3) int rows) {
    int x = at.localId().x();
    int y = at.localId().y();
    int[] row = tile[y];
    row[x] = values[3 * y + x];
    if (x == 0) row[3] = 0;
    bytes[y][x] = (byte) (100 * x + y);
    pairs[y][x] = new Pair(x, y);
    at.barrier();
    Atomics.at(row, 3).add(row[x]);
    at.barrier();
    int sum =
        tile[x][y] + tile[x][3] + bytes[x][y] + pairs[x][y].first() + Int4.load(tile[x], 0).z();
    for (byte[] each : bytes) sum += each.length * tile.length;
    values[3 * y + x] = sum;
  }

  @Kernel(x = 4)
  static void overruns(Invocation at, @Shared(value = 2, columns = 3) int[][] tile) {
    tile[0][at.localIndex()] = 1;
  }

  @Test
  void sharedArraysHaveTwoDimensions() {
    agree("transposes", () -> new Object[] {new int[] {3, 1, 4, 1, 5, 9, 2, 6, 5}});
    var overruns = Twice.CHECKER.program(Twice.CHECKED.compile(FixedArraysTest.class, "overruns"));
    assertThatThrownBy(() -> overruns.groups(1).run())
        .hasMessageContaining("Index 3 out of bounds for length 3");
  }
}
