package dev.jspirv.spirv;

import java.util.Arrays;

/** Instructions in chunks, so that growth copies nothing. No instruction spans two chunks. */
final class WordBuffer {
  private static final int[] NO_WORDS = {};
  private static final int LARGEST_CHUNK = 1 << 16;

  private int[][] chunks = new int[4][];
  private int[] lengths = new int[4];
  private int last = -1;
  private int[] chunk = NO_WORDS;
  private int used;
  private int size;

  int size() {
    return size;
  }

  /** Appends an instruction, and returns its place: a chunk's number and an offset in it. */
  int add(int[] words, int from, int count) {
    if (count > chunk.length - used) grow(count);
    int[] target = chunk;
    int at = used;
    for (int i = 0; i < count; i++) target[at + i] = words[from + i];
    used = at + count;
    size += count;
    return last << 16 | at;
  }

  int[] chunkOf(int place) {
    return chunks[place >>> 16];
  }

  static int offsetOf(int place) {
    return place & 0xFFFF;
  }

  /** Copies all words to {@code target}, and returns where they end. */
  int copyTo(int[] target, int start) {
    int at = start;
    for (int i = 0; i <= last; i++) {
      int length = i == last ? used : lengths[i];
      System.arraycopy(chunks[i], 0, target, at, length);
      at += length;
    }
    return at;
  }

  private void grow(int needed) {
    if (last >= 0) lengths[last] = used;
    if (++last == chunks.length) {
      chunks = Arrays.copyOf(chunks, last * 2);
      lengths = Arrays.copyOf(lengths, last * 2);
    }
    chunk = new int[Math.max(needed, Math.min(LARGEST_CHUNK, 32 + size / 2))];
    chunks[last] = chunk;
    used = 0;
  }
}
