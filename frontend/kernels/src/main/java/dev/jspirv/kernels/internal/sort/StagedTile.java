package dev.jspirv.kernels.internal.sort;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernels.internal.tile.Element;
import java.util.function.IntPredicate;

/**
 * A tile that is sorted in shared memory, as one tag for each key. A tag is the key itself where
 * {@link SortPlan#stagesKeys} holds, and else its digit with its index in the tile.
 *
 * @param disordered one shared word, zero at first
 * @param length its keys
 * @param full whether those are as many as it can hold, which is known when compiling
 */
@SuppressWarnings("ArrayRecordComponent") // They are shared memory, and are never compared.
record StagedTile(
    int[] stage, int[] disordered, int length, boolean full, int shift, SortPlan plan) {
  private static final int INDEX_BITS = 16;

  int tagOf(Element key, int index) {
    return plan.stagesKeys() ? key.low() : (plan.ranking().digit(key, shift) << INDEX_BITS | index);
  }

  int digitOf(int tag) {
    return plan.stagesKeys() ? plan.ranking().digit(Element.of(tag), shift) : tag >>> INDEX_BITS;
  }

  static int indexOf(int tag) {
    return tag & ((1 << INDEX_BITS) - 1);
  }

  /** The place of the {@code i}th tag that this invocation writes out. */
  int place(int i) {
    return i * plan.shape().threads() + plan.shape().thread();
  }

  boolean has(int i) {
    return full || place(i) < length;
  }

  /** Whether this lane has an {@code i}th key before the tile is sorted. */
  boolean loads(int i) {
    return full || plan.shape().firstItem() + i * plan.shape().lanes() < length;
  }

  void put(Invocation at, int[] tags, int[] places, IntPredicate exists) {
    at.sharedBarrier();
    for (int i = 0; i < tags.length; i++) {
      Hints.unroll();
      if (exists.test(i)) stage[places[i]] = tags[i];
    }
  }

  /** Reads this invocation's tags, once a barrier has followed {@link #put}. */
  void take(Invocation at, int[] tags, int[] places) {
    read(tags);
    if (!plan.optimistic()) return;
    boolean inverted = false;
    for (int i = 0; i < tags.length; i++) {
      Hints.unroll();
      if (has(i)) inverted |= order(stage[Math.max(place(i) - 1, 0)]) > order(tags[i]);
    }
    if (inverted) Atomics.store(disordered, 0, 1);
    at.sharedBarrier();
    if (Hints.uniform(disordered[0] == 0)) return;
    for (int i = 0; i < tags.length; i++) {
      Hints.unroll();
      if (has(i)) places[i] = rightPlace(place(i), tags[i]);
    }
    put(at, tags, places, this::has);
    at.sharedBarrier();
    read(tags);
  }

  private void read(int[] tags) {
    for (int i = 0; i < tags.length; i++) {
      Hints.unroll();
      if (has(i)) tags[i] = stage[place(i)];
    }
  }

  /** Only the keys of one subgroup can be out of order, so they lie close together. */
  private int rightPlace(int place, int tag) {
    int reach = plan.shape().lanes() * plan.shape().items();
    int end = Math.min(place + reach, length);
    int right = place;
    for (int other = Math.max(0, place - reach); other < end; other++) {
      if (other < place && order(stage[other]) > order(tag)) right--;
      if (other > place && order(stage[other]) < order(tag)) right++;
    }
    return right;
  }

  /**
   * Ascends in a tile that is rightly sorted. A key's lower digits were sorted by earlier rounds.
   */
  private int order(int tag) {
    if (!plan.stagesKeys()) return tag;
    return (plan.ranking().rank(Element.of(tag)).low() << (Integer.SIZE - SortPlan.BITS - shift))
        ^ Integer.MIN_VALUE;
  }
}
