package dev.jspirv.kernels.internal.select;

import dev.jspirv.kernels.internal.launch.KernelVariant;
import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.launch.Tuning;
import dev.jspirv.kernels.internal.sort.SortPasses;
import dev.jspirv.kernels.internal.tile.KeyOrder;
import dev.jspirv.kernels.internal.tile.Ranking;
import dev.jspirv.kernels.internal.tile.TileShape;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Program;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Records the selections. */
public final class SelectPasses {
  private static final int MOST_GROUPS = 1024;

  private final PassRecorder passes;

  public SelectPasses(PassRecorder passes) {
    this.passes = passes;
  }

  public void select(DeviceInts values, DeviceInts selected, DeviceInts count, Filter filter) {
    if (values.length() == 0) {
      passes.sequence().clear(count);
      return;
    }
    compact(
        KernelVariant.of(SelectKernel.class, "select").bind("filter", filter),
        filter.words(),
        values,
        selected,
        count);
  }

  /** Writes the index of the first element in an order, or -1 if there is none. */
  public void first(DeviceInts values, DeviceInts index, Ranking ranking) {
    if (values.length() == 0) {
      passes.sequence().fill(index, -1);
      return;
    }
    TileShape shape = passes.tuning().select().forWords(ranking.words());
    long groups = Math.min(tiles(values, ranking.words(), shape), MOST_GROUPS);
    DeviceInts winners = groups == 1 ? index : passes.scratch(groups);
    passes
        .sequence()
        .dispatch(
            KernelVariant.of(ExtremeKernel.class, "ofTiles")
                .subgroups(shape)
                .bind("ranking", ranking)
                .on(passes.device())
                .groups(groups)
                .args(values, winners));
    if (groups > 1) {
      passes
          .sequence()
          .dispatch(
              KernelVariant.of(ExtremeKernel.class, "ofWinners")
                  .bind("ranking", ranking)
                  .on(passes.device())
                  .groups(1)
                  .args(values, winners, index));
    }
  }

  /** Writes as many of the first elements in an order as there are indices, in that order. */
  public void top(DeviceInts values, DeviceInts top, DeviceInts indices, Ranking ranking) {
    int k = (int) indices.length();
    if (k == 0) return;
    Tuning.Counting sizes = passes.tuning().histogram();
    int threads = sizes.shape().threads();
    Dispatch count =
        ofTop("count", ranking)
            .constant("threads", threads)
            .on(passes.device())
            .groups(Math.min(sizes.shape().vectorTiles(values.length()), sizes.groups()));
    Dispatch choose = KernelVariant.of(TopKernel.class, "choose").on(passes.device()).groups(1);
    DeviceInts state = passes.scratch(TopKernel.STATE_WORDS);
    passes.clear(state);
    for (int shift = Integer.SIZE * ranking.words() - Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
      passes
          .sequence()
          .dispatch(count.args(values, state, shift))
          .dispatch(choose.args(state, shift, k));
    }
    for (boolean ties : List.of(false, true)) {
      compact(
          ofTop("collect", ranking).bind("ties", ties), ranking.words(), values, indices, state);
    }
    // Equal elements were collected in the order of their indices, and the sort is stable.
    Function<Boolean, Dispatch> gather =
        ranks ->
            ofTop("gather", ranking)
                .bind("ranks", ranks)
                .on(passes.device())
                .threads(k)
                .args(values, indices, top);
    passes.sequence().dispatch(gather.apply(true));
    new SortPasses(passes)
        .sort(
            ranking.words() == 2 ? top.asLongs() : top,
            Optional.of(indices),
            KeyOrder.UNSIGNED,
            Integer.SIZE * ranking.words());
    passes.sequence().dispatch(gather.apply(false));
  }

  private static KernelVariant ofTop(String kernel, Ranking ranking) {
    return KernelVariant.of(TopKernel.class, kernel).bind("ranking", ranking);
  }

  private void compact(
      KernelVariant kernel, int words, DeviceInts values, DeviceInts output, DeviceInts other) {
    TileShape shape = passes.tuning().select().forWords(words);
    long tiles = tiles(values, words, shape);
    Program program =
        kernel.subgroups(shape).bind("patience", passes.tuning().patience()).on(passes.device());
    DeviceInts board = passes.boardOfCounts(tiles);
    passes.sequence().dispatch(program.groups(tiles).args(values, output, other, board));
  }

  private static long tiles(DeviceInts values, int words, TileShape shape) {
    return shape.vectorTiles(values.length() / words);
  }
}
