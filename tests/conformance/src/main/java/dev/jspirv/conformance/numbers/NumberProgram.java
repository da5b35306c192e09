package dev.jspirv.conformance.numbers;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Half4;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A kernel for one workgroup of {@link #THREADS}, by the statements of its body. */
public record NumberProgram(List<String> statements) {
  static final int THREADS = 64;

  /** The elements of each array of factors: room for any matrix at any generated place. */
  static final int FACTORS = 2048;

  /** The elements of the matrices of all the subgroups, when those are of 8 lanes or more. */
  static final int TILES = THREADS / 8 * 16 * 16;

  private static final String TEMPLATE =
      """
      import static dev.jspirv.kernel.CooperativeMatrix.Order.*;
      import static dev.jspirv.spirv.reflect.MatrixComponent.*;
      import dev.jspirv.kernel.*;

      public class %1$s {
        static float tame(float x) { return x != x ? 7 : Math.abs(x) < 0x1p-100f ? 0 : x; }
        static double tame(double x) { return x != x ? 7 : Math.abs(x) < 0x1p-100 ? 0 : x; }
        static Float4 tame(Float4 x) { return new Float4(tame(x.x()), tame(x.y()), tame(x.z()), tame(x.w())); }

        @Kernel(x = %2$d)
        static void run(Invocation at, int[] v, short[] small, byte[] bytes, Half4[] halves,
            float[] floats, double[] doubles, double[] locals, float[] tiles, int[] wholeTiles,
            @Specialized(name = "M", value = 16) int m, @Specialized(name = "N", value = 16) int n,
            @Specialized(name = "K", value = 16) int k, @Specialized(name = "DEPTH", value = 32) int depth,
            @Shared(%3$d) short[] staged, @Shared(%4$d) float[] turned, @Shared(2) float[] near) {
          int me = at.localIndex(), i0 = v[me], i1 = me;
          float f0 = me * 0.37f, f1 = (short) i0 * 0x1p-9f;
          double d = 0.1 * me;
          for (int i = me; i < %3$d / 8; i += %2$d) Int4.store(staged, i, Int4.load(small, %3$d / 8 - 1 - i));
          if (me < 2) near[me] = 1;
          at.barrier();
          var left = CooperativeMatrix.left(F16, m, k);
          var right = CooperativeMatrix.right(F16, k, n);
          var narrow = CooperativeMatrix.accumulator(F16, m, n);
          var sums = CooperativeMatrix.accumulator(F32, m, n).newArray(2);
          var leftBytes = CooperativeMatrix.left(I8, m, depth);
          var rightBytes = CooperativeMatrix.right(I8, depth, n);
          var counts = CooperativeMatrix.accumulator(I32, m, n);
          left.load(small, 0, 16, ROW_MAJOR);
          right.load(staged, 16, 32, ROW_MAJOR);
          rightBytes.load(bytes, 0, 32, COLUMN_MAJOR);
          %5$s
          at.barrier();
          for (int i = 0; i < 2; i++) sums[i].store(tiles, i * %4$d + Subgroup.id() * m * n, n, ROW_MAJOR);
          counts.store(wholeTiles, Subgroup.id() * m * n, m, COLUMN_MAJOR);
          double[] seen = {i0, i1, f0, f1, d, near[me %% 2]};
          System.arraycopy(seen, 0, locals, 6 * me, 6);
        }
      }
      """;

  /** The generator. */
  public static NumberProgram of(Choices choices) {
    return new NumberProgram(choices.several(6, 14, () -> statement(choices, 2)));
  }

  private static String statement(Choices choices, int depth) {
    NumberStatements numbers = new NumberStatements(choices);
    MatrixStatements matrices = new MatrixStatements(choices);
    Supplier<String> body =
        () -> String.join(" ", choices.several(1, 3, () -> statement(choices, depth - 1)));
    return choices
        .<String>menu("kind")
        .add("of one lane", 4, () -> numbers.alone(8))
        .add("of all lanes", 2, numbers::together)
        .add("of matrices", 6, matrices::any)
        .addIf(
            depth > 0,
            "uniform branch",
            1,
            () -> "if (%s == 0) { %s }".formatted(matrices.uniform(2), body.get()))
        .addIf(
            depth > 0,
            "uniform loop",
            1,
            () ->
                "for (int p%1$d = %2$s; p%1$d < 3; p%1$d++) { %3$s }"
                    .formatted(depth, matrices.uniform(3), body.get()))
        .pick();
  }

  /** The source of a class with the kernel {@code run}. */
  public String source(String className) {
    return TEMPLATE.formatted(
        className, THREADS, FACTORS, TILES, String.join("\n    ", statements));
  }

  /** New arrays, the same at each call. */
  static Object[] arguments() {
    SplittableRandom random = new SplittableRandom(1);
    short[] small = new short[FACTORS];
    byte[] bytes = new byte[FACTORS];
    for (int i = 0; i < FACTORS; i++) small[i] = Float.floatToFloat16(random.nextInt(-2, 3));
    random.nextBytes(bytes);
    Half4[] halves =
        Stream.generate(() -> Half4.of(new Float4(random.nextFloat(), 3, -0.001f, 60_000)))
            .limit(THREADS)
            .toArray(Half4[]::new);
    return new Object[] {
      random.ints(THREADS + 8).toArray(),
      small,
      bytes,
      halves,
      new float[2],
      new double[3],
      new double[6 * THREADS],
      new float[2 * TILES],
      new int[TILES]
    };
  }
}
