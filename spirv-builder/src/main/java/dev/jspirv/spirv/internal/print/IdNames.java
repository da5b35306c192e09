package dev.jspirv.spirv.internal.print;

import dev.jspirv.spirv.internal.IdMap;
import dev.jspirv.spirv.internal.NameTable;

/** The name that each id is printed by: its number until it is given another. All are distinct. */
final class IdNames {
  private static final int OWN_NUMBER = -1;

  /** By id: a number in {@link #taken} plus one, {@link #OWN_NUMBER}, or 0 if not yet named. */
  private final IdMap nameOf;

  private final NameTable taken;

  /** By name, the suffix to try next, so that equal names cost linear time. */
  private final IdMap nextSuffix = new IdMap(Integer.MAX_VALUE);

  private boolean anyAllDigits;

  IdNames(int wordCount) {
    nameOf = new IdMap(wordCount);
    taken = new NameTable(Math.min(wordCount / 16, 1024));
  }

  /** Whether every id goes by its number. */
  boolean isEmpty() {
    return taken.size() == 0;
  }

  boolean isNamed(int id) {
    return nameOf.get(id) != 0;
  }

  int length(int id) {
    int name = nameOf.get(id);
    return name > 0 ? taken.start(name) - taken.start(name - 1) : TextBuffer.digitCount(id);
  }

  void write(TextBuffer out, int id) {
    int name = nameOf.get(id);
    if (name > 0) {
      int start = taken.start(name - 1);
      out.add(taken.pool(), start, taken.start(name) - start);
    } else {
      out.unsigned(id);
    }
  }

  /** Names an id by its number, unless some OpName has taken that. */
  void giveNumber(int id, TextBuffer scratch) {
    if (anyAllDigits) {
      scratch.size = 0;
      scratch.unsigned(id);
      if (taken.find(scratch.bytes, 0, scratch.size) >= 0) {
        give(id, scratch);
        return;
      }
    }
    nameOf.put(id, OWN_NUMBER);
  }

  /** Names an id as wished, made legal and distinct. Overwrites the wish. */
  void give(int id, TextBuffer wish) {
    if (wish.size == 0) wish.add('_');
    boolean allDigits = true;
    for (int i = 0; i < wish.size; i++) {
      int c = wish.bytes[i];
      if (c >= '0' && c <= '9') continue;
      allDigits = false;
      if ((c | 0x20) < 'a' || (c | 0x20) > 'z') wish.bytes[i] = '_';
    }
    anyAllDigits |= allDigits;
    int fresh = taken.size();
    int stem = taken.intern(wish.bytes, 0, wish.size);
    if (stem < fresh || (allDigits && isOwnNumberOfSomeId(wish))) {
      int stemEnd = wish.add('_').size;
      int suffix = nextSuffix.get(stem);
      do {
        wish.size = stemEnd;
        wish.unsigned(suffix++);
        fresh = taken.size();
      } while (taken.intern(wish.bytes, 0, wish.size) < fresh);
      nextSuffix.put(stem, suffix);
    }
    nameOf.put(id, fresh + 1);
  }

  private boolean isOwnNumberOfSomeId(TextBuffer digits) {
    if (digits.size > 10 || digits.bytes[0] == '0') return false;
    long number = Long.parseLong(digits.toString());
    return number >>> 32 == 0 && nameOf.get((int) number) == OWN_NUMBER;
  }
}
