package dev.jspirv.spirv.internal.parse;

import dev.jspirv.spirv.internal.Words;
import java.util.Arrays;

/** The words assembled so far, after room for the header. */
final class AssembledWords {
  int[] words;
  int size = Words.HEADER;

  AssembledWords(int capacity) {
    words = new int[capacity + Words.HEADER];
  }

  void add(int word) {
    if (size == words.length) reserve(1);
    words[size++] = word;
  }

  void addString(byte[] bytes, int length) {
    reserve(length / 4 + 1);
    Words.pack(bytes, length, words, size);
    size += length / 4 + 1;
  }

  private void reserve(int count) {
    if (size + count > words.length) words = Arrays.copyOf(words, size + Math.max(count, size));
  }
}
