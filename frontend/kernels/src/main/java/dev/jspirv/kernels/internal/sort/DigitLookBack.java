package dev.jspirv.kernels.internal.sort;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernels.internal.tile.Bins;
import dev.jspirv.kernels.internal.tile.TileShape;
import java.util.function.IntUnaryOperator;

/**
 * Finds how many keys of each digit the earlier tiles have, by a look-back for each digit (Adinets
 * and Merrill, "Onesweep", 2022). Like a scan's, it counts a missing tile itself rather than wait
 * for ever.
 *
 * @param board from {@code first} on, a word for each tile and digit: 0, or a count with its state
 * @param spare where the next round's board starts, which this one clears
 * @param searches for each digit, the next tile to look at and the count since, its own included
 * @param recounted the digits of a missing tile
 * @param stuck one shared word: the latest tile that some digit gave up on
 */
@SuppressWarnings("ArrayRecordComponent") // They are device memory, and are never compared.
record DigitLookBack(
    int[] board,
    int first,
    int spare,
    Int2[] searches,
    int[] recounted,
    int[] stuck,
    SortPlan plan) {
  private static final int TOTAL = 1 << 30;
  private static final int PREFIX = 1 << 31;
  private static final int COUNT = TOTAL - 1;
  private static final int NONE = -1;

  /** Posts this tile's count of a digit. A barrier must come between this and {@link #finish}. */
  void start(int tile, int digit, int count) {
    Atomics.store(board, first + tile * SortPlan.DIGITS + digit, TOTAL | count);
    board[spare + tile * SortPlan.DIGITS + digit] = 0;
    searches[digit] = new Int2(tile - 1, count);
    if (digit == 0) stuck[0] = NONE;
  }

  /**
   * Adds to each of {@code sums} its digit's count in this tile and all before it. Every invocation
   * must call it, and it ends with a barrier.
   */
  void finish(Invocation at, int tile, int[] sums, IntUnaryOperator digitOfKey) {
    TileShape shape = plan.shape();
    while (true) {
      for (int digit = shape.thread(); digit < SortPlan.DIGITS; digit += shape.threads()) {
        if (searches[digit].x() >= NONE) advance(tile, digit, sums);
      }
      at.sharedBarrier();
      int missing = Hints.uniform(stuck[0]);
      if (missing == NONE) return;
      Bins.clear(at, recounted, SortPlan.DIGITS, shape.threads());
      if (shape.thread() == 0) stuck[0] = NONE;
      for (int i = shape.thread(); i < shape.tile(); i += shape.threads()) {
        Atomics.add(recounted, digitOfKey.applyAsInt(missing * shape.tile() + i), 1);
      }
      at.sharedBarrier();
      for (int digit = shape.thread(); digit < SortPlan.DIGITS; digit += shape.threads()) {
        Int2 search = searches[digit];
        if (search.x() == missing) searches[digit] = search.plus(new Int2(-1, recounted[digit]));
      }
    }
  }

  private void advance(int tile, int digit, int[] sums) {
    int next = searches[digit].x();
    int count = searches[digit].y();
    int looks = 0;
    while (next >= 0 && looks < plan.patience()) {
      // Tiles start far faster than one load returns, so several are in flight at once.
      int[] statuses = new int[plan.window()];
      for (int i = 0; i < statuses.length; i++) {
        Hints.unroll();
        statuses[i] = Atomics.load(board, first + Math.max(next - i, 0) * SortPlan.DIGITS + digit);
      }
      if (statuses[0] == 0) looks++;
      boolean goesOn = true;
      for (int status : statuses) {
        Hints.unroll();
        goesOn &= status != 0 && next >= 0;
        count += goesOn ? status & COUNT : 0;
        if (goesOn) next = status < 0 ? NONE : next - 1;
      }
    }
    if (next >= 0) {
      Atomics.max(stuck, 0, next);
    } else {
      Atomics.store(board, first + tile * SortPlan.DIGITS + digit, PREFIX | count);
      sums[digit] += count;
      // Below NONE, so that the search is not ended twice.
      next--;
    }
    searches[digit] = new Int2(next, count);
  }
}
