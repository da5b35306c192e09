package dev.jspirv.kernels;

import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Ballot;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Int3;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Matrix3;
import dev.jspirv.kernel.Matrix4;
import dev.jspirv.kernel.Ordering;
import dev.jspirv.kernel.Subgroup;
import dev.jspirv.testkit.Compare;
import dev.jspirv.testkit.Outputs;
import org.junit.jupiter.api.Test;

/** The vocabulary that the library is written in means on each device what it means on the JVM. */
class VocabularyAgreementTest {
  private static final int THREADS = 64;
  private static final int RESULTS = 24;

  record Cell(float heat, Int3 push, int mass) {}

  @Kernel(x = THREADS)
  static void subgroups(Invocation at, int[] values, int[] out) {
    int thread = Subgroup.id() * Subgroup.size() + Subgroup.lane();
    int v = values[thread];
    float f = v % 5 == 0 ? -0f : v % 4;
    Ballot odd = Subgroup.ballot(v % 2 != 0);
    int[] results = {
      Subgroup.add(v),
      Subgroup.multiply(v | 1),
      Subgroup.min(v),
      Subgroup.max(v),
      Subgroup.and(v),
      Subgroup.or(v),
      Subgroup.xor(v),
      Subgroup.inclusiveAdd(v),
      Subgroup.exclusiveAdd(v),
      Subgroup.exclusiveMin(v),
      Subgroup.inclusiveMax(v),
      Subgroup.broadcastFirst(v),
      Subgroup.shuffleXor(v, 3),
      Subgroup.shuffle(v, v & 3),
      odd.below(Subgroup.lane()).count(),
      odd.first(),
      Subgroup.allEqual(v >> 31) ? 1 : 0,
      Subgroup.elect() ? Subgroup.count() : 0,
      Float.floatToRawIntBits(Subgroup.exclusiveMax(f)),
      (int) Subgroup.inclusiveAdd(f),
      v < 0 ? Subgroup.add(1) : -1,
      0,
      0,
      0
    };
    for (int pass = 0; pass < 4; pass++) {
      if ((v & 3) == pass) {
        results[RESULTS - 1] = Subgroup.max(v);
        break;
      }
      results[RESULTS - 2] += Subgroup.add(1);
    }
    for (int i = 0; i < RESULTS; i++) {
      out[thread * RESULTS + i] = results[i];
    }
  }

  @Kernel(x = THREADS)
  static void atomics(Invocation at, int[] values, int[] slots, Cell[] cells) {
    int v = values[at.globalId().x()];
    Atomics.minUnsigned(slots, 0, v);
    Atomics.maxUnsigned(slots, 1, v);
    Atomics.at(slots, 2).ordered(Ordering.ACQUIRE_RELEASE).subtract(v);
    Atomics.xor(slots, 3, v);
    Atomics.intField(cells, v & 1, Cell::mass).max(v);
    Atomics.intField(cells, v & 1, cell -> cell.push().z()).add(v);
  }

  @Kernel(x = 1)
  static void geometry(Matrix4[] matrices, Matrix3[] corners, Float4[] vectors) {
    Matrix4 m = matrices[0];
    matrices[1] = m.times(m.transpose());
    corners[1] = corners[0].times(corners[0]);
    vectors[1] = m.times(vectors[0]).xyz().cross(corners[0].y()).extend(m.determinant());
  }

  private static JvmKernel onJvm(String name) {
    return JvmKernel.of(VocabularyAgreementTest.class, name);
  }

  @Test
  void subgroupOperationsAgree() {
    int[] values = References.random(THREADS);
    Everywhere.check(
        trial -> {
          int[] expected = new int[THREADS * RESULTS];
          onJvm("subgroups")
              .withSubgroupSize(trial.device().info().subgroupSize())
              .groups(1)
              .run(values, expected);
          Compare.exact(
              expected,
              trial
                  .pass(VocabularyAgreementTest.class, "subgroups")
                  .groups(1)
                  .run(values, new int[expected.length])
                  .ints("out"));
        });
  }

  @Test
  void atomicsAgree() {
    int[] values = References.random(2 * THREADS);
    int[] slots = {-1, 0, 0, 0};
    Cell[] cells = {new Cell(1, Int3.all(2), 3), new Cell(4, Int3.all(5), 6)};
    int[] expectedSlots = slots.clone();
    Cell[] expectedCells = cells.clone();
    onJvm("atomics").groups(2).run(values, expectedSlots, expectedCells);
    Everywhere.check(
        trial -> {
          Outputs out =
              trial
                  .pass(VocabularyAgreementTest.class, "atomics")
                  .groups(2)
                  .run(values, slots, cells);
          Compare.exact(expectedSlots, out.ints("slots"));
          Compare.exact(expectedCells, out.get("cells", Cell[].class));
        });
  }

  @Test
  void vectorsAndMatricesKeepTheirLayout() {
    Float4 v = new Float4(1, 2, 3, 5);
    Matrix4 m = new Matrix4(v, v.times(v), v.plus(7), new Float4(4, -1, 2, 9));
    Matrix4[] matrices = {m, m};
    Matrix3[] corners = {new Matrix3(m.x().xyz(), m.y().xyz(), m.w().xyz()), Matrix3.identity()};
    Float4[] vectors = {v, v};
    Object[] expected = {matrices.clone(), corners.clone(), vectors.clone()};
    onJvm("geometry").groups(1).run(expected);
    Everywhere.check(
        trial -> {
          Outputs out =
              trial
                  .pass(VocabularyAgreementTest.class, "geometry")
                  .groups(1)
                  .run(matrices, corners, vectors);
          Compare.exact(expected[0], out.get("matrices", Matrix4[].class));
          Compare.exact(expected[1], out.get("corners", Matrix3[].class));
          Compare.exact(expected[2], out.get("vectors", Float4[].class));
        });
  }
}
