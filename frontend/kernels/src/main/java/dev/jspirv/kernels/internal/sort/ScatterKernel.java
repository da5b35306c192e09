package dev.jspirv.kernels.internal.sort;

import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.HeldElements;
import dev.jspirv.kernels.internal.tile.Ranking;
import dev.jspirv.kernels.internal.tile.TileShape;
import java.util.function.IntFunction;

/**
 * One stable round of a radix sort, on eight bits. It sorts each tile in shared memory, so that
 * each digit's keys leave as one run of adjacent writes.
 *
 * <p>A stable rank takes eight ballots for each key. An optimistic one takes a single atomic, and
 * is stable only if the device serves colliding lanes in order. Vulkan does not promise that, so
 * the sorted tile is checked, and mended if need be.
 */
public final class ScatterKernel {
  private ScatterKernel() {}

  /**
   * The board has the digits' counts for each round, and then two look-back boards. Rounds take
   * turns at those, and each clears the other's.
   */
  @Kernel(xFrom = "threads", allowOverlap = true)
  static <K extends Record, V extends Record> void scatter(
      Invocation at,
      K[] keys,
      K[] sortedKeys,
      V[] values,
      V[] sortedValues,
      int[] board,
      int round,
      @Shared(times = "staged") int[] stage,
      @Shared(SortPlan.DIGITS) int[] moves,
      @Shared(SortPlan.DIGITS) Int2[] searches,
      @Shared(SortPlan.DIGITS) int[] recounted,
      @Shared(times = "subgroups") Int2[] totals,
      @Shared(1) int[] stuck,
      @Shared(1) int[] disordered,
      @Specialized(name = "threads", value = 256) int threads,
      @Specialized(name = "subgroups", value = 8) int subgroups,
      @Specialized(name = "staged", value = 4096) int staged,
      SortPlan plan) {
    int length = keys.length - at.workgroupId().x() * plan.shape().tile();
    int boardWords = at.numWorkgroups().x() * SortPlan.DIGITS;
    int boards = board.length - 2 * boardWords;
    DigitLookBack lookBack =
        new DigitLookBack(
            board,
            boards + (round & 1) * boardWords,
            boards + (~round & 1) * boardWords,
            searches,
            recounted,
            stuck,
            plan);
    TileRanks ranks = new TileRanks(stage, totals, plan);
    Sides sides = new Sides(keys, sortedKeys, values, sortedValues);
    int shift = round * SortPlan.BITS;
    // A full tile gets code of its own, with no test for the buffer's end.
    if (length >= plan.shape().tile()) {
      scatterTile(
          at,
          sides,
          ranks,
          lookBack,
          moves,
          new StagedTile(stage, disordered, plan.shape().tile(), true, shift, plan));
    } else {
      scatterTile(
          at,
          sides,
          ranks,
          lookBack,
          moves,
          new StagedTile(stage, disordered, length, false, shift, plan));
    }
  }

  @SuppressWarnings("ArrayRecordComponent") // They are device memory, and are never compared.
  private record Sides(
      Record[] keys, Record[] sortedKeys, Record[] values, Record[] sortedValues) {}

  private static void scatterTile(
      Invocation at,
      Sides sides,
      TileRanks ranks,
      DigitLookBack lookBack,
      int[] moves,
      StagedTile sorted) {
    SortPlan plan = sorted.plan();
    TileShape shape = plan.shape();
    Ranking ranking = plan.ranking();
    int tile = at.workgroupId().x();
    int shift = sorted.shift();
    HeldElements held = load(sides.keys, ranking.words(), tile, sorted);
    // The digits' counts are fetched now, so that they arrive with the keys.
    for (int digit = shape.thread(); digit < SortPlan.DIGITS; digit += shape.threads()) {
      moves[digit] = lookBack.board()[shift / SortPlan.BITS * SortPlan.DIGITS + digit];
    }
    if (shape.thread() == 0) sorted.disordered()[0] = 0;
    ranks.clear(at);
    int[] places = new int[shape.items()];
    for (int i = 0; i < places.length; i++) {
      Hints.unroll();
      places[i] = ranks.count(ranking.digit(held.get(i), shift), sorted.loads(i));
    }
    ranks.scan(
        at,
        digit -> moves[digit],
        (digit, count, lowerInTile, lowerInAll) -> {
          lookBack.start(tile, digit, count);
          moves[digit] = lowerInAll - lowerInTile - count;
        });

    int[] tags = new int[shape.items()];
    for (int i = 0; i < tags.length; i++) {
      Hints.unroll();
      places[i] += ranks.firstPlace(ranking.digit(held.get(i), shift));
      tags[i] = sorted.tagOf(held.get(i), shape.firstItem() + i * shape.lanes());
    }
    sorted.put(at, tags, places, sorted::loads);
    lookBack.finish(at, tile, moves, index -> ranking.digit(element(sides.keys[index]), shift));
    sorted.take(at, tags, places);

    if (plan.stagesKeys()) {
      write(sides.sortedKeys, 1, sorted, tags, moves, Element::of);
      return;
    }
    move(at, held, sides.sortedKeys, sorted, tags, moves);
    if (plan.valueWords() > 0) {
      move(
          at,
          load(sides.values, plan.valueWords(), tile, sorted),
          sides.sortedValues,
          sorted,
          tags,
          moves);
    }
  }

  private static HeldElements load(Record[] from, int words, int tile, StagedTile sorted) {
    TileShape shape = sorted.plan().shape();
    HeldElements held = HeldElements.of(shape.items(), words);
    int first = tile * shape.tile() + shape.firstItem();
    for (int i = 0; i < shape.items(); i++) {
      Hints.unroll();
      if (sorted.loads(i)) held.set(i, element(from[first + i * shape.lanes()]));
    }
    return held;
  }

  /** Takes elements through shared memory to where their tags say. */
  private static void move(
      Invocation at, HeldElements held, Record[] to, StagedTile sorted, int[] tags, int[] moves) {
    TileShape shape = sorted.plan().shape();
    int[] stage = sorted.stage();
    at.sharedBarrier();
    for (int i = 0; i < tags.length; i++) {
      Hints.unroll();
      int index = shape.firstItem() + i * shape.lanes();
      stage[index] = held.get(i).low();
      if (held.words() == 2) stage[shape.tile() + index] = held.get(i).high();
    }
    at.sharedBarrier();
    write(
        to,
        held.words(),
        sorted,
        tags,
        moves,
        tag -> {
          int index = StagedTile.indexOf(tag);
          return new Element(stage[index], held.words() == 2 ? stage[shape.tile() + index] : 0);
        });
  }

  /** {@code moves} has, for each digit, what takes a place in the tile to one in the output. */
  private static void write(
      Record[] to,
      int words,
      StagedTile sorted,
      int[] tags,
      int[] moves,
      IntFunction<Element> ofTag) {
    for (int i = 0; i < tags.length; i++) {
      Hints.unroll();
      if (sorted.has(i)) {
        Element bits = ofTag.apply(tags[i]);
        int target = sorted.place(i) + moves[sorted.digitOf(tags[i])];
        to[target] = words == 2 ? new Int2(bits.low(), bits.high()) : new SortPlan.Word(bits.low());
      }
    }
  }

  private static Element element(Record stored) {
    return stored instanceof Int2 pair
        ? new Element(pair.x(), pair.y())
        : Element.of(((SortPlan.Word) stored).bits());
  }
}
