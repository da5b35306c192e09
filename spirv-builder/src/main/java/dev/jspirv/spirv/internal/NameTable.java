package dev.jspirv.spirv.internal;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Numbers byte strings 0, 1, 2... in order of arrival, with no object for each. */
public final class NameTable {
  /** Differs between runs, so that no file can be made to collide. Numbering ignores it. */
  private static final long SEED = System.nanoTime() * 0x9E3779B97F4A7C15L;

  /** A hash in the high half and a number plus one in the low half; zero when free. */
  private long[] slots;

  private byte[] pool;
  private int[] starts;
  private int size;

  public NameTable(int expected) {
    slots = new long[Integer.highestOneBit(Math.max(expected, 8)) * 4];
    pool = new byte[Math.max(expected, 8) * 16];
    starts = new int[Math.max(expected, 8) + 1];
  }

  public int size() {
    return size;
  }

  /** The bytes of all names; name n is from {@code start(n)} to {@code start(n + 1)}. */
  public byte[] pool() {
    return pool;
  }

  public int start(int number) {
    return starts[number];
  }

  public String name(int number) {
    int start = starts[number];
    return new String(pool, start, starts[number + 1] - start, StandardCharsets.UTF_8);
  }

  /** The name's number, or -1. */
  public int find(byte[] text, int from, int to) {
    return (int) slots[slotOf(hash(text, from, to), text, from, to)] - 1;
  }

  /** The name's number, which is the former {@link #size} if it is new. */
  public int intern(byte[] text, int from, int to) {
    int hash = hash(text, from, to);
    int slot = slotOf(hash, text, from, to);
    if (slots[slot] != 0) return (int) slots[slot] - 1;
    int start = starts[size];
    int end = start + to - from;
    if (end > pool.length) pool = Arrays.copyOf(pool, Math.max(end, pool.length * 2));
    if (size + 1 == starts.length) starts = Arrays.copyOf(starts, starts.length * 2);
    System.arraycopy(text, from, pool, start, to - from);
    starts[++size] = end;
    slots[slot] = (long) hash << 32 | size;
    if (size * 2 > slots.length) grow();
    return size - 1;
  }

  private int slotOf(int hash, byte[] text, int from, int to) {
    int mask = slots.length - 1;
    for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
      long held = slots[slot];
      if (held == 0) return slot;
      if ((int) (held >>> 32) == hash && matches((int) held - 1, text, from, to)) return slot;
    }
  }

  private boolean matches(int number, byte[] text, int from, int to) {
    int start = starts[number];
    if (starts[number + 1] - start != to - from) return false;
    byte[] names = pool;
    if (to - from > 8) return Arrays.equals(names, start, start + to - from, text, from, to);
    for (int i = from; i < to; i++) {
      if (names[start++] != text[i]) return false;
    }
    return true;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[old.length * 2];
    int mask = slots.length - 1;
    for (long held : old) {
      if (held == 0) continue;
      int slot = (int) (held >>> 32) & mask;
      while (slots[slot] != 0) slot = (slot + 1) & mask;
      slots[slot] = held;
    }
  }

  private static int hash(byte[] text, int from, int to) {
    long hash = SEED;
    int at = from;
    for (; at + 4 <= to; at += 4) {
      int four = text[at] + (text[at + 1] << 8) + (text[at + 2] << 16) + (text[at + 3] << 24);
      hash = Long.rotateLeft((hash + four) * 0x9E3779B97F4A7C15L, 29);
    }
    long rest = (long) to - from;
    for (; at < to; at++) rest = (rest << 8) + text[at];
    hash = (hash + rest) * 0x9E3779B97F4A7C15L;
    return (int) (((hash ^ hash >>> 29) * 0x9E3779B97F4A7C15L) >>> 32);
  }
}
