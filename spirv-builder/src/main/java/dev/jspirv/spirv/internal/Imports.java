package dev.jspirv.spirv.internal;

/** The set that each OpExtInstImport names, as {@link Grammar#setNamed} numbers it. */
public final class Imports {
  /** Shifted, so that an absent id reads as an unknown set. */
  private final IdMap sets = new IdMap(0);

  /** Notes the OpExtInstImport from {@code at} to {@code end}, and returns its set. */
  public int add(int[] words, int at, int end) {
    int set = Grammar.setNamed(Words.string(words, at + 2, end));
    if (set != Grammar.UNKNOWN_SET) sets.put(words[at + 1], set - Grammar.UNKNOWN_SET);
    return set;
  }

  public int setOf(int importId) {
    return sets.get(importId) + Grammar.UNKNOWN_SET;
  }
}
