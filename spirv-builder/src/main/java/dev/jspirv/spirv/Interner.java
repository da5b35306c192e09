package dev.jspirv.spirv;

import dev.jspirv.spirv.internal.Grammar;

/** Finds an earlier instruction of one buffer with the same words, its result id aside. */
final class Interner {
  private final WordBuffer buffer;

  /** Places in the buffer, plus one. */
  private int[] slots = new int[16];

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
    int place = slots[slot] - 1;
    if (place >= 0) return buffer.chunkOf(place)[WordBuffer.offsetOf(place) + resultAt];
    slots[slot] = buffer.add(words, 0, words[0] >>> 16) + 1;
    if (++size * 4 > slots.length * 3) grow();
    return words[resultAt];
  }

  /** Adds the instruction in place of the twin that it has. */
  void supersede(int[] words, int resultAt) {
    slots[slotOf(words, resultAt)] = buffer.add(words, 0, words[0] >>> 16) + 1;
  }

  private int slotOf(int[] words, int resultAt) {
    int mask = slots.length - 1;
    int slot = hash(words, 0, resultAt) & mask;
    while (slots[slot] != 0 && !isTwin(slots[slot] - 1, words, resultAt)) slot = (slot + 1) & mask;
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

  private void grow() {
    int[] old = slots;
    slots = new int[old.length * 2];
    int mask = slots.length - 1;
    for (int held : old) {
      if (held == 0) continue;
      int[] chunk = buffer.chunkOf(held - 1);
      int at = WordBuffer.offsetOf(held - 1);
      int resultAt = Grammar.known(chunk[at] & 0xFFFF).firstOperand() - 1;
      int slot = hash(chunk, at, resultAt) & mask;
      while (slots[slot] != 0) slot = (slot + 1) & mask;
      slots[slot] = held;
    }
  }

  private static int hash(int[] words, int at, int resultAt) {
    long hash = words[at];
    for (int i = (words[at] >>> 16) - 1; i > 0; i--) {
      if (i != resultAt) hash = (Long.rotateLeft(hash, 23) + words[at + i]) * 0x9E3779B97F4A7C15L;
    }
    return (int) (((hash ^ hash >>> 32) * 0x9E3779B97F4A7C15L) >>> 32);
  }
}
