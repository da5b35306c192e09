package dev.jspirv.kernels.internal.sort;

import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.HeldElements;
import dev.jspirv.kernels.internal.tile.KeyOrder;
import dev.jspirv.kernels.internal.tile.Ranking;
import dev.jspirv.kernels.internal.tile.TileShape;

/**
 * Sorts a full tile in shared memory, so that each digit's keys leave as one run of adjacent
 * writes.
 *
 * <p>What is sorted is a tag for each key. A key of one word with no value is its own tag. Any
 * other tag is the key's digit and its index in the tile, by which the key and its value are then
 * fetched.
 *
 * @param start the index of the tile's first key
 */
record StagedTile(Round round, TileRanks ranks, int start) {
  private static final int INDEX_BITS = 16;

  /** Returns whether this invocation saw nothing to cast doubt on an optimistic order. */
  boolean scatter(Invocation at, int[] table, int chunkBits) {
    SortPlan plan = round.plan();
    HeldElements keys = load(round.keys(), plan.ranking().words());
    int common = plan.optimistic() ? table[CountKernel.commonDigitAt(table)] : -1;
    stageTags(at, keys, common, ranks.start(at, table, chunkBits));
    HeldElements values = plan.valueWords() > 0 ? load(round.values(), plan.valueWords()) : keys;
    at.sharedBarrier();
    int[] tags = new int[shape().items()];
    boolean sure = true;
    for (int i = 0; i < tags.length; i++) {
      Hints.unroll();
      tags[i] = stage()[place(i)];
      if (plan.optimistic()) {
        sure &= mayFollow(stage()[i == 0 ? Math.max(place(i) - 1, 0) : place(i) - 1], tags[i]);
      }
      if (keysAreTags()) round.putKey(target(i, tags[i]), Element.of(tags[i]));
    }
    if (!keysAreTags()) move(at, keys, tags, round::putKey);
    if (plan.valueWords() > 0) move(at, values, tags, round::putValue);
    return sure;
  }

  private HeldElements load(Record[] from, int words) {
    HeldElements held = HeldElements.of(shape().items(), words);
    for (int i = 0; i < shape().items(); i++) {
      Hints.unroll();
      held.set(i, SortPlan.load(from, start + index(i)));
    }
    return held;
  }

  private void stageTags(Invocation at, HeldElements keys, int common, int[] inAll) {
    int[] places = new int[shape().items()];
    if (common >= 0) {
      ranks.numberAround(common, i -> round.digitOf(keys.get(i)), places);
    } else {
      for (int i = 0; i < places.length; i++) {
        Hints.unroll();
        int digit = round.digitOf(keys.get(i));
        places[i] = round.plan().optimistic() ? ranks.next(digit) : ranks.nextInOrder(digit, true);
      }
    }
    ranks.scan(at, inAll);
    for (int i = 0; i < places.length; i++) {
      Hints.unroll();
      places[i] += ranks.firstPlace(round.digitOf(keys.get(i)));
    }
    at.sharedBarrier();
    for (int i = 0; i < places.length; i++) {
      Hints.unroll();
      Element key = keys.get(i);
      stage()[places[i]] = keysAreTags() ? key.low() : round.digitOf(key) << INDEX_BITS | index(i);
    }
  }

  /**
   * Earlier rounds sorted a key's lower digits, so these ascend in a tile that is rightly sorted.
   * Keys that are alike in them may change places, except NaNs, which no later round tells apart.
   */
  private boolean mayFollow(int earlier, int tag) {
    if (!keysAreTags()) return earlier <= tag;
    Ranking ranking = round.plan().ranking();
    int unsorted = Integer.SIZE - SortPlan.BITS - round.shift();
    int before = ranking.rank(Element.of(earlier)).low();
    int rank = ranking.rank(Element.of(tag)).low();
    return Integer.compareUnsigned(before << unsorted, rank << unsorted) <= 0
        && !(ranking.order() == KeyOrder.FLOAT && rank == -1);
  }

  private interface Sink {
    void put(int index, Element element);
  }

  /** Takes elements to where their tags say, through shared memory, one word at a time. */
  private void move(Invocation at, HeldElements held, int[] tags, Sink sink) {
    gather(at, held.low(), tags);
    if (held.words() == 2) gather(at, held.high(), tags);
    for (int i = 0; i < tags.length; i++) {
      Hints.unroll();
      sink.put(target(i, tags[i]), held.get(i));
    }
  }

  private void gather(Invocation at, int[] words, int[] tags) {
    at.sharedBarrier();
    for (int i = 0; i < tags.length; i++) {
      Hints.unroll();
      stage()[index(i)] = words[i];
    }
    at.sharedBarrier();
    for (int i = 0; i < tags.length; i++) {
      Hints.unroll();
      words[i] = stage()[tags[i] & ((1 << INDEX_BITS) - 1)];
    }
  }

  private int target(int i, int tag) {
    int digit = keysAreTags() ? round.digitOf(Element.of(tag)) : tag >>> INDEX_BITS;
    return place(i) + ranks.moves()[digit];
  }

  /** Where in the tile this invocation's {@code i}th key is loaded from. */
  private int index(int i) {
    return shape().firstItem() + i * shape().lanes();
  }

  /** Where in the sorted tile the {@code i}th key that it writes is. */
  private int place(int i) {
    return i * shape().threads() + shape().thread();
  }

  private boolean keysAreTags() {
    return round.plan().ranking().words() + round.plan().valueWords() == 1;
  }

  /** The counters have done their work by the time that the tile is put there. */
  private int[] stage() {
    return ranks.counters();
  }

  private TileShape shape() {
    return ranks.shape();
  }
}
