package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Cluster;
import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Ordering;
import dev.jspirv.kernel.Quad;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Subgroup;
import dev.jspirv.spirv.reflect.DeviceFeature;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Doubles, clusters and quads in subgroups, and the atomics of floats, against the JVM. */
class FloatCollectivesTest {
  private static final double[] SPECIAL = {
    0.0, -0.0, 1.5, -7, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NaN, 1e30
  };

  @Kernel(x = 64)
  static void clusters(Invocation at, double[] v, double[] out, long[] bits) {
    int i = at.globalId().x();
    double x = v[i];
    double[] results = {
      Cluster.add(x, 4), Cluster.multiply(x, 2), Cluster.min(x, 4), Cluster.max(x, 2),
      Cluster.add((float) x, 2), Cluster.multiply((float) x, 1), Cluster.min((float) x, 2),
          Cluster.max((float) x, 4),
      Quad.broadcast(x, 2), Quad.swapHorizontal(x), Quad.swapVertical((float) x),
          Quad.swapDiagonal(i)
    };
    System.arraycopy(results, 0, out, 12 * i, 12);
    long wide = i * 0x9E3779B97F4A7C15L;
    bits[i] =
        Cluster.xor(wide, 4)
            + Cluster.and((int) wide, 2)
            + Cluster.or(wide >> 9, 2)
            + Cluster.add(wide, 4)
            + Cluster.max((int) wide, 4);
  }

  @Test
  void clustersAndQuads() {
    SplittableRandom random = new SplittableRandom(1);
    double[] v =
        IntStream.range(0, 256)
            .mapToDouble(i -> i < 128 ? random.nextInt(-99, 99) : SPECIAL[random.nextInt(2, 7)])
            .toArray();
    Twice.agree(
        FloatCollectivesTest.class, "clusters", 256, v, new double[12 * 256], new long[256]);
  }

  /** Four lanes are a subgroup on every device. */
  @Kernel(x = 4)
  static void doubles(Invocation at, double[] v, double[] out) {
    int i = at.globalId().x();
    double x = v[i];
    int lane = Subgroup.lane();
    double up = Subgroup.shuffleUp(x, 1);
    double down = Subgroup.shuffleDown(x, 1);
    double[] results = {
      Subgroup.add(x),
      Subgroup.inclusiveAdd(x),
      Subgroup.exclusiveAdd(x) + 0.0,
      Subgroup.multiply(x),
      Subgroup.min(x),
      Subgroup.inclusiveMin(x),
      Subgroup.exclusiveMin(x),
      Subgroup.max(x),
      Subgroup.inclusiveMax(x),
      Subgroup.exclusiveMax(x),
      Subgroup.broadcastFirst(x),
      Subgroup.shuffle(x, 3 - lane),
      Subgroup.shuffleXor(x, 2),
      lane > 0 ? up : 0,
      lane < 3 ? down : 0
    };
    System.arraycopy(results, 0, out, 15 * i, 15);
  }

  @Test
  void doublesInSubgroups() {
    SplittableRandom random = new SplittableRandom(2);
    double[] v =
        IntStream.range(0, 128)
            .mapToDouble(
                i ->
                    i < 64
                        ? random.nextInt(1, 99) + (i % 4 == 0 ? 0x1p-30 : 0)
                        : SPECIAL[random.nextInt(2, 7)])
            .toArray();
    Twice.agree(FloatCollectivesTest.class, "doubles", 128, v, new double[15 * 128]);
  }

  record Cell(int count, double sum, Float2 bounds) {}

  @Kernel(x = 64)
  static void atomics(
      Invocation at,
      double[] v,
      float[] singles,
      double[] doubles,
      Cell[] cells,
      @Shared(2) float[] near,
      @Shared(2) double[] wide) {
    int i = at.globalId().x();
    if (at.localIndex() < 2) {
      near[at.localIndex()] = 0;
      wide[at.localIndex()] = 0;
    }
    at.barrier();
    int slot = i / 2 * 2;
    Atomics.min(singles, slot, (float) v[i]);
    Atomics.max(singles, slot + 1, (float) v[i]);
    Atomics.min(doubles, slot, v[i]);
    Atomics.at(doubles, slot + 1).ordered(Ordering.ACQUIRE_RELEASE).max(v[i]);
    Atomics.doubleField(cells, i % 2, Cell::sum).add(i + 0x1p-30);
    Atomics.floatField(cells, i % 2, cell -> cell.bounds().y()).max(i);
    Atomics.intField(cells, i % 2, Cell::count).add(1);
    Atomics.max(near, 0, i % 50);
    Atomics.add(near, 1, 0.5f);
    Atomics.min(wide, 0, -i);
    Atomics.add(wide, 1, i);
    at.barrier();
    if (at.localIndex() == 0) {
      Atomics.doubleField(cells, 2, Cell::sum)
          .add(near[0] + near[1] + wide[0] + Atomics.exchange(wide, 1, 0));
      Atomics.store(wide, 0, -0.0);
      double missed = Atomics.compareExchange(wide, 0, 0.0, 5);
      Atomics.compareExchange(wide, 0, missed, 7);
      Atomics.compareExchange(near, 1, 32f, 3f);
      Atomics.doubleField(cells, 3, Cell::sum).add(Atomics.load(wide, 0) + near[1]);
    }
  }

  @Test
  void floatAtomicsFollowMathMinAndMax() {
    int count = 2 * 8 * 8 * 8;
    double[] v = new double[count];
    double[] doubles = new double[count];
    float[] singles = new float[count];
    // Each pair of invocations brings two special values to a third.
    for (int i = 0; i < count; i++) {
      v[i] = SPECIAL[(i % 2 == 0 ? i / 2 : i / 16) % 8];
      doubles[i] = SPECIAL[i / 128];
      singles[i] = (float) doubles[i];
    }
    Cell[] cells = new Cell[4];
    Arrays.fill(cells, new Cell(0, 0, new Float2(1, 2)));
    Twice.agree(FloatCollectivesTest.class, "atomics", count, v, singles, doubles, cells);
  }

  @Kernel(x = 64)
  static void least(Invocation at, float[] v) {
    Atomics.min(v, 0, at.localIndex());
  }

  @Test
  void aFloatMinimumNeedsNoFeatureOfAtomics() {
    assertThat(DeviceFeature.neededBy(Twice.PLAIN.compile(FloatCollectivesTest.class, "least")))
        .containsExactly(DeviceFeature.SHADER_SIGNED_ZERO_INF_NAN_PRESERVE_FLOAT32);
  }

  @Kernel(x = 64)
  static void wideCluster(Invocation at, int[] v) {
    v[at.localIndex()] = Cluster.add(1, 128);
  }

  @Test
  void aClusterWiderThanTheSubgroupIsRefused() {
    assertThatThrownBy(
            () ->
                Twice.CHECKER.program(
                    Twice.CHECKED
                        .withDebugInfo(true)
                        .compile(FloatCollectivesTest.class, "wideCluster")))
        .hasMessageContaining("reduces clusters of 128 lanes at FloatCollectivesTest.java:");
    assertThatThrownBy(
            () ->
                JvmKernel.of(FloatCollectivesTest.class, "wideCluster")
                    .groups(1)
                    .run((Object) new int[64]))
        .hasMessageContaining("not 128");
  }
}
