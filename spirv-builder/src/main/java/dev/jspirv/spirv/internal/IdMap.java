package dev.jspirv.spirv.internal;

import java.util.Arrays;

/**
 * A map from ids to ints, 0 when absent. Ids below a limit index an array that grows to meet them;
 * others are hashed, so a huge id costs no more than a small one.
 */
public final class IdMap {
  /** Odd, and different between runs, so that no file can be made to collide. */
  private static final long MULTIPLIER = (System.nanoTime() * 2 + 1) * 0x9E3779B97F4A7C15L;

  private static final int[] EMPTY = {};

  private final int denseLimit;
  private int[] dense = EMPTY;

  /** A key and its value, side by side. */
  private int[] hashed = EMPTY;

  private int hashedCount;

  /** The limit must follow from the size of the input, never from a number in it. */
  public IdMap(int denseLimit) {
    this.denseLimit = Math.max(denseLimit, 1);
  }

  public int get(int id) {
    if (id >= 0 && id < dense.length) return dense[id];
    return hashedCount == 0 || id == 0 ? 0 : hashed[slotOf(id) + 1];
  }

  public void put(int id, int value) {
    if (id >= 0 && id < dense.length) {
      dense[id] = value;
    } else {
      putBeyond(id, value);
    }
  }

  private void putBeyond(int id, int value) {
    if (id >= 0 && id < denseLimit) {
      dense = Arrays.copyOf(dense, (int) Math.min(denseLimit, Math.max(256, id * 4L)));
      dense[id] = value;
      return;
    }
    if (hashedCount * 4 >= hashed.length) grow();
    int slot = slotOf(id);
    if (hashed[slot] == 0) hashedCount++;
    hashed[slot] = id;
    hashed[slot + 1] = value;
  }

  private int slotOf(int id) {
    int mask = hashed.length - 2;
    long mixed = id * MULTIPLIER;
    int slot = (int) (((mixed ^ mixed >>> 32) * 0x9E3779B97F4A7C15L) >>> 32) & mask;
    while (hashed[slot] != 0 && hashed[slot] != id) slot = (slot + 2) & mask;
    return slot;
  }

  private void grow() {
    int[] old = hashed;
    hashed = new int[Math.max(32, old.length * 2)];
    for (int i = 0; i < old.length; i += 2) {
      if (old[i] == 0) continue;
      int slot = slotOf(old[i]);
      hashed[slot] = old[i];
      hashed[slot + 1] = old[i + 1];
    }
  }
}
