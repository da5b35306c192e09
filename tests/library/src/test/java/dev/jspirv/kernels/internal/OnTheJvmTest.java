package dev.jspirv.kernels.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.kernels.References;
import dev.jspirv.kernels.internal.blur.BlurKernel;
import dev.jspirv.kernels.internal.launch.Tuning;
import dev.jspirv.kernels.internal.scan.ScanKernel;
import dev.jspirv.kernels.internal.sort.CountKernel;
import dev.jspirv.kernels.internal.sort.ScatterKernel;
import dev.jspirv.kernels.internal.sort.SortPlan;
import dev.jspirv.kernels.internal.sort.SortPlan.Word;
import dev.jspirv.kernels.internal.tile.ElementCodec;
import dev.jspirv.kernels.internal.tile.KeyOrder;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.kernels.internal.tile.Ranking;
import dev.jspirv.kernels.internal.tile.TileShape;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The library's kernels are plain Java, so they can be stepped through like anyone's. */
class OnTheJvmTest {
  private static final TileShape SHAPE = new TileShape(4, 2, 4);

  private static JvmKernel shaped(Class<?> owner, String name, TileShape shape) {
    return JvmKernel.of(owner, name)
        .withSubgroupSize(shape.lanes())
        .withConstant("threads", shape.threads())
        .bind("shape", shape);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aScanIsRightWithAnyPatience(int patience) {
    int[] maps = References.affineMaps(References.random(701));
    int[] results = new int[maps.length];
    Monoid affine =
        Monoid.of(
            new ElementCodec.IntCodec(), References.AFFINE_IDENTITY, false, References::affine);
    shaped(ScanKernel.class, "scan", SHAPE)
        .groups(6)
        .run(maps, results, new int[12], affine, false, false, patience);
    assertThat(results)
        .isEqualTo(References.scan(maps, References.AFFINE_IDENTITY, References::affine, false));
  }

  @Test
  void aRadixPassIsStable() {
    int[] keys = References.random(70);
    Ranking ranking = new Ranking(KeyOrder.SIGNED, 1, false);
    int[] counts = new int[2 * SortPlan.DIGITS];
    int[] table = new int[(3 + 2 + 1) * SortPlan.DIGITS + 1];
    shaped(CountKernel.class, "countChunk", SHAPE)
        .groups(2)
        .run(keys, table, counts, 24, 1, ranking);
    shaped(CountKernel.class, "scanChunks", SHAPE)
        .groups(SortPlan.DIGITS)
        .run(counts, table, 3, 70);
    Word[] moved = new Word[70];
    JvmKernel.of(ScatterKernel.class, "scatter")
        .withSubgroupSize(SHAPE.lanes())
        .withConstant("threads", SHAPE.threads())
        .groups(3)
        .run(
            IntStream.of(keys).mapToObj(Word::new).toArray(Word[]::new),
            new Word[70],
            IntStream.range(0, 70).mapToObj(Word::new).toArray(Word[]::new),
            moved,
            table,
            24,
            1,
            new SortPlan(SHAPE, ranking, 1, Tuning.Scattering.STAGED));
    int[] order = Arrays.stream(moved).mapToInt(Word::bits).toArray();
    assertThat(order)
        .isEqualTo(References.stableOrder(keys, Comparator.comparing(key -> key >> 24)));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 7, 8, 9, 10, 11, 13, 16, 31, 64, 127, 128})
  void aBlurIsExactAtEachRadius(int radius) {
    blur(21, radius, 4);
    blur(20, radius, 4);
    blur(20, radius, 8);
  }

  private static void blur(int width, int radius, int rows) {
    int[] pixels = References.random(width * 11);
    Arrays.fill(pixels, 0, width * 6, -1);
    int[] blurred = new int[pixels.length];
    int threads = rows * (2 * radius / rows + 3);
    shaped(BlurKernel.class, "fused", new TileShape(4, threads / 4, rows))
        .withConstant("band", rows * (threads + 1))
        .withConstant("parts", threads)
        .groups(3, 2)
        .run(pixels, blurred, width, 11, 2, radius, width % 4 == 0);
    assertThat(blurred).isEqualTo(References.blur(pixels, width, 11, radius));
  }
}
