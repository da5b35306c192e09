package dev.jspirv.spirv;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Arrays;

/** Finds an earlier instruction of one buffer with the same words, its result id aside. */
final class Interner {
  private static final int PAGE_BITS = 12;
  private static final int PAGE = 1 << PAGE_BITS;

  private final WordBuffer buffer;

  /** Places in the buffer, plus one. In pages, so that a large table grows without garbage. */
  private int[][] pages = {new int[16]};

  private int capacity = 16;
  private int size;

  Interner(WordBuffer buffer) {
    this.buffer = buffer;
  }

  /**
   * Adds the instruction unless it has a twin, and returns the word at {@code resultAt} of the one
   * that is in the buffer. For an instruction with no result, that is word 0.
   */
  int intern(int[] words, int resultAt) {
    int slot = slotOf(words, resultAt);
    int place = held(slot) - 1;
    if (place >= 0) return buffer.chunkOf(place)[WordBuffer.offsetOf(place) + resultAt];
    hold(slot, buffer.add(words, 0, words[0] >>> 16) + 1);
    if (++size * 4 > capacity * 3) grow();
    return words[resultAt];
  }

  /** Adds the instruction in place of the twin that it has. */
  void supersede(int[] words, int resultAt) {
    hold(slotOf(words, resultAt), buffer.add(words, 0, words[0] >>> 16) + 1);
  }

  private int slotOf(int[] words, int resultAt) {
    int mask = capacity - 1;
    int slot = hash(words, 0, resultAt) & mask;
    while (held(slot) != 0 && !isTwin(held(slot) - 1, words, resultAt)) slot = (slot + 1) & mask;
    return slot;
  }

  private boolean isTwin(int place, int[] words, int resultAt) {
    int[] chunk = buffer.chunkOf(place);
    int at = WordBuffer.offsetOf(place);
    if (chunk[at] != words[0]) return false;
    for (int i = (words[0] >>> 16) - 1; i > 0; i--) {
      if (i != resultAt && chunk[at + i] != words[i]) return false;
    }
    return true;
  }

  private int held(int slot) {
    return pages[slot >>> PAGE_BITS][slot & (PAGE - 1)];
  }

  private void hold(int slot, int value) {
    pages[slot >>> PAGE_BITS][slot & (PAGE - 1)] = value;
  }

  private void grow() {
    int old = capacity;
    capacity *= 2;
    if (capacity <= PAGE) {
      pages[0] = Arrays.copyOf(pages[0], capacity);
    } else {
      pages = Arrays.copyOf(pages, pages.length * 2);
      for (int page = pages.length / 2; page < pages.length; page++) pages[page] = new int[PAGE];
    }
    // A run that wrapped round the old end now goes on past it, and may have lost its start.
    for (int slot = 0; slot < old || (slot < capacity && held(slot) != 0); slot++) resettle(slot);
  }

  private void resettle(int from) {
    int held = held(from);
    if (held == 0) return;
    hold(from, 0);
    int[] chunk = buffer.chunkOf(held - 1);
    int at = WordBuffer.offsetOf(held - 1);
    int mask = capacity - 1;
    int slot = hash(chunk, at, Grammar.known(chunk[at] & 0xFFFF).resultIndex) & mask;
    while (held(slot) != 0) slot = (slot + 1) & mask;
    hold(slot, held);
  }

  private static int hash(int[] words, int at, int resultAt) {
    long hash = words[at];
    for (int i = (words[at] >>> 16) - 1; i > 0; i--) {
      if (i != resultAt) hash = (Long.rotateLeft(hash, 23) + words[at + i]) * 0x9E3779B97F4A7C15L;
    }
    return (int) (((hash ^ hash >>> 32) * 0x9E3779B97F4A7C15L) >>> 32);
  }
}
