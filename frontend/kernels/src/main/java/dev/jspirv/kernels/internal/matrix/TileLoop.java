package dev.jspirv.kernels.internal.matrix;

import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Invocation;

/**
 * The loop of a product. Tiles go from the buffers to registers, from there to shared memory, and
 * step by step to fragments in registers. Each move starts before it is needed, so that there are
 * products to compute during every wait and on both sides of every barrier.
 */
record TileLoop(TileLoader left, TileLoader right, Steps steps) {
  /** What one kind of kernel does with the tiles. */
  interface Steps {
    /** The steps of a tile, an even number. */
    int count();

    /** Copies what was fetched to shared memory. */
    void stash(TileLoader left, TileLoader right);

    /** Loads a step's fragments. Odd and even steps have their own. */
    void load(int step);

    /** Adds the first or the second half of a step's products. */
    void add(int step, int half);
  }

  static void run(Invocation at, ProductPlan plan, Work work, int threads, Steps steps) {
    if (work.a().terms() == 0) return;
    new TileLoop(
            new TileLoader(plan.left(), work.a(), at.localIndex(), threads),
            new TileLoader(plan.right(), work.b(), at.localIndex(), threads),
            steps)
        .run(at, (work.a().terms() - 1) / plan.tiling().depth() + 1);
  }

  /** The last turns move a tile that is never used. On NVIDIA, a branch instead costs 45% more. */
  private void run(Invocation at, int tiles) {
    left.fetchLast();
    right.fetchLast();
    stashAndFetch(tiles > 2);
    at.sharedBarrier();
    steps.load(0);
    int last = steps.count() - 1;
    for (int tile = 0; tile < tiles; tile++) {
      for (int step = 0; step < last; step++) {
        Hints.unroll();
        steps.load(step + 1);
        steps.add(step, 0);
        steps.add(step, 1);
      }
      at.sharedBarrier();
      stashAndFetch(tile + 3 < tiles);
      steps.add(last, 0);
      at.sharedBarrier();
      steps.load(0);
      steps.add(last, 1);
    }
  }

  private void stashAndFetch(boolean more) {
    steps.stash(left, right);
    left.fetch(more);
    right.fetch(more);
  }
}
