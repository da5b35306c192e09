package dev.jspirv.kernels.internal.sort;

import dev.jspirv.kernels.internal.launch.KernelVariant;
import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.launch.Tuning;
import dev.jspirv.kernels.internal.tile.KeyOrder;
import dev.jspirv.kernels.internal.tile.Ranking;
import dev.jspirv.kernels.internal.tile.TileShape;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Program;
import java.util.List;
import java.util.Optional;

/** Records a sort. */
public final class SortPasses {
  private final PassRecorder passes;

  public SortPasses(PassRecorder passes) {
    this.passes = passes;
  }

  /** Writes the keys in order or, if {@code numbered}, the index that each came from. */
  public void countingSort(DeviceInts keys, int bins, DeviceInts output, boolean numbered) {
    DeviceInts copy = numbered ? passes.scratch(keys.length()) : output;
    passes
        .sequence()
        .dispatch(
            KernelVariant.of(CountingKernel.class, "admit")
                .withChecks()
                .bind("numbered", numbered)
                .on(passes.device())
                .threads(keys.length())
                .args(keys, copy, output, bins));
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(bins - 1);
    sort(copy, numbered ? Optional.of(output) : Optional.empty(), KeyOrder.UNSIGNED, bits);
  }

  /** Sorts keys of 4 or 8 bytes in place by the lowest {@code bits}, rounded up to whole digits. */
  public void sort(
      DeviceBuffer<?> keys, Optional<? extends DeviceBuffer<?>> values, KeyOrder order, int bits) {
    if (keys.length() < 2 || bits == 0) {
      return;
    }
    Ranking ranking = new Ranking(order, wordsOf(keys), false);
    int valueWords = values.map(SortPasses::wordsOf).orElse(0);
    Tuning.Sorting sizes = passes.tuning().sort();
    TileShape shape = sizes.tileFor(keys.length(), ranking.words(), valueWords);
    long tiles = Math.ceilDiv(keys.length(), shape.tile());
    int chunkBits = Long.SIZE - Long.numberOfLeadingZeros((tiles - 1) / sizes.chunks().tile());
    long chunks = Math.ceilDiv(tiles, 1L << chunkBits);
    Dispatch count =
        KernelVariant.of(CountKernel.class, "countChunk")
            .shape(shape)
            .bind("ranking", ranking)
            .on(passes.device())
            .groups(chunks);
    Dispatch scan =
        KernelVariant.of(CountKernel.class, "scanChunks")
            .subgroups(sizes.chunks())
            .on(passes.device())
            .groups(SortPlan.DIGITS);
    Dispatch scatter =
        scatter(new SortPlan(shape, ranking, valueWords, sizes.scattering())).groups(tiles);
    DeviceInts counts = passes.scratch(chunks * SortPlan.DIGITS);
    DeviceInts table = passes.scratch((tiles + chunks + 1) * SortPlan.DIGITS + 1);
    List<DeviceInts> keySides = withSpare(keys);
    List<DeviceInts> valueSides = values.map(this::withSpare).orElse(keySides);
    int side = 0;
    for (int shift = 0; shift < bits; shift += SortPlan.BITS) {
      passes
          .sequence()
          .dispatch(count.args(keySides.get(side), table, counts, shift, chunkBits))
          .dispatch(scan.args(counts, table, (int) tiles, (int) keys.length()))
          .dispatch(
              scatter.args(
                  keySides.get(side).untyped(),
                  keySides.get(1 - side).untyped(),
                  valueSides.get(side).untyped(),
                  valueSides.get(1 - side).untyped(),
                  table,
                  shift,
                  chunkBits));
      side = 1 - side;
    }
    if (side == 1) {
      passes.sequence().copy(keySides.get(1), keySides.get(0));
      if (values.isPresent()) passes.sequence().copy(valueSides.get(1), valueSides.get(0));
    }
  }

  private Program scatter(SortPlan plan) {
    int keyWords = plan.ranking().words();
    // Without values, the keys' buffers stand in for theirs.
    int valueWords = plan.valueWords() == 0 ? keyWords : plan.valueWords();
    return KernelVariant.of(ScatterKernel.class, "scatter")
        .inSubgroupsOf(plan.shape())
        .constant("staged", plan.staged())
        .elements(SortPlan.recordOf(keyWords), "keys", "sortedKeys")
        .elements(SortPlan.recordOf(valueWords), "values", "sortedValues")
        .bind("plan", plan)
        .on(passes.device());
  }

  private List<DeviceInts> withSpare(DeviceBuffer<?> buffer) {
    return List.of(buffer.asInts(), passes.scratch(buffer.asInts().length()));
  }

  private static int wordsOf(DeviceBuffer<?> buffer) {
    return (int) (buffer.byteSize() / buffer.length() / Integer.BYTES);
  }
}
