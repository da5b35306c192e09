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
    TileShape shape =
        ranking.words() + valueWords == 1
            ? sizes.keys()
            : Math.max(ranking.words(), valueWords) == 1 ? sizes.pairs() : sizes.wide();
    SortPlan plan =
        new SortPlan(
            shape,
            ranking,
            valueWords,
            sizes.optimistic(),
            sizes.window(),
            passes.tuning().patience());
    int rounds = Math.ceilDiv(bits, SortPlan.BITS);
    long tiles = Math.ceilDiv(keys.length(), shape.tile());
    DeviceInts board = passes.scratch((rounds + 2 * tiles) * SortPlan.DIGITS);
    Program scatter =
        KernelVariant.of(ScatterKernel.class, "scatter")
            .inSubgroupsOf(shape)
            .constant("staged", plan.staged())
            .elements(SortPlan.recordOf(ranking.words()), "keys", "sortedKeys")
            .elements(
                SortPlan.recordOf(valueWords == 0 ? ranking.words() : valueWords),
                "values",
                "sortedValues")
            .bind("plan", plan)
            .on(passes.device());
    List<DeviceInts> keySides = withSpare(keys);
    List<DeviceInts> valueSides = values.map(this::withSpare).orElse(keySides);
    passes
        .sequence()
        .clear(board.slice(0, (rounds + tiles) * SortPlan.DIGITS))
        .dispatch(countDigits(keys.asInts(), board, ranking, rounds));
    for (int round = 0; round < rounds; round++) {
      int from = round & 1;
      passes
          .sequence()
          .dispatch(
              scatter
                  .groups(tiles)
                  .args(
                      keySides.get(from).untyped(),
                      keySides.get(1 - from).untyped(),
                      valueSides.get(from).untyped(),
                      valueSides.get(1 - from).untyped(),
                      board,
                      round));
    }
    if (rounds % 2 == 1) {
      passes.sequence().copy(keySides.get(1), keySides.get(0));
      if (values.isPresent()) passes.sequence().copy(valueSides.get(1), valueSides.get(0));
    }
  }

  private Dispatch countDigits(DeviceInts keys, DeviceInts counts, Ranking ranking, int rounds) {
    Tuning.Counting sizes = passes.tuning().histogram();
    int threads = sizes.shape().threads();
    int copies = Integer.highestOneBit(Math.max(1, sizes.copies() / rounds));
    return KernelVariant.of(DigitKernel.class, "count")
        .constant("threads", threads)
        .constant("histograms", rounds * copies)
        .bind("ranking", ranking)
        .bind("rounds", rounds)
        .bind("copies", copies)
        .on(passes.device())
        .groups(Math.min(DigitKernel.tiles(keys.length(), threads), sizes.groups()))
        .args(keys, counts);
  }

  private List<DeviceInts> withSpare(DeviceBuffer<?> buffer) {
    return List.of(buffer.asInts(), passes.scratch(buffer.asInts().length()));
  }

  private static int wordsOf(DeviceBuffer<?> buffer) {
    return (int) (buffer.byteSize() / buffer.length() / Integer.BYTES);
  }
}
