package dev.jspirv.kernels.internal.sort;

import dev.jspirv.kernels.internal.launch.KernelVariant;
import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.scan.ScanPasses;
import dev.jspirv.kernels.internal.tile.KeyOrder;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.kernels.internal.tile.Ranking;
import dev.jspirv.kernels.internal.tile.TileShape;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceInts;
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
    int widest = Math.max(ranking.words(), valueWords);
    TileShape shape = widest == 1 ? passes.tuning().sort().shape() : passes.tuning().sort().wide();
    long tiles = Math.ceilDiv(keys.length(), shape.tile());
    int batch = tiles >= passes.tuning().sort().batchFrom() ? RadixKernel.BATCH : 1;
    long batches = Math.ceilDiv(tiles, batch);
    Program count =
        KernelVariant.of(RadixKernel.class, "count")
            .shape(shape)
            .constant("batch", batch)
            .bind("ranking", ranking)
            .on(passes.device());
    Program scatter =
        KernelVariant.of(RadixKernel.class, "scatter")
            .subgroups(shape)
            .constant(
                "staged", Math.max(shape.tile() * widest, shape.subgroups() * RadixKernel.DIGITS))
            .bind("ranking", ranking)
            .bind("valueWords", valueWords)
            .on(passes.device());
    DeviceInts offsets = passes.scratch(batches * batch * RadixKernel.DIGITS);
    Runnable scanOffsets = new ScanPasses(passes).prepare(offsets, offsets, Monoid.INT_SUM, false);
    List<DeviceInts> keySides = withSpare(keys);
    List<DeviceInts> valueSides = values.map(this::withSpare).orElse(keySides);
    int side = 0;
    for (int shift = 0; shift < bits; shift += RadixKernel.BITS) {
      passes.sequence().dispatch(count.groups(batches).args(keySides.get(side), offsets, shift));
      scanOffsets.run();
      passes
          .sequence()
          .dispatch(
              scatter
                  .groups(tiles)
                  .args(
                      keySides.get(side),
                      keySides.get(1 - side),
                      valueSides.get(side),
                      valueSides.get(1 - side),
                      offsets,
                      shift));
      side = 1 - side;
    }
    if (side == 1) {
      passes.sequence().copy(keySides.get(1), keySides.get(0));
      if (values.isPresent()) passes.sequence().copy(valueSides.get(1), valueSides.get(0));
    }
  }

  private List<DeviceInts> withSpare(DeviceBuffer<?> buffer) {
    return List.of(buffer.asInts(), passes.scratch(buffer.asInts().length()));
  }

  private static int wordsOf(DeviceBuffer<?> buffer) {
    return (int) (buffer.byteSize() / buffer.length() / Integer.BYTES);
  }
}
