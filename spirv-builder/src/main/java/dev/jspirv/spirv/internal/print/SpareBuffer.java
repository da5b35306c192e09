package dev.jspirv.spirv.internal.print;

import org.jspecify.annotations.Nullable;

/** Keeps one text buffer between disassemblies: a new one must be cleared, and is not in cache. */
final class SpareBuffer {
  private static final int LARGEST_KEPT = 1 << 20;

  private static byte @Nullable [] spare;

  private SpareBuffer() {}

  /** A buffer of at least this size, with any contents. */
  static byte[] take(int size) {
    synchronized (SpareBuffer.class) {
      byte[] kept = spare;
      if (kept != null && kept.length >= size) {
        spare = null;
        return kept;
      }
    }
    return new byte[size];
  }

  static synchronized void giveBack(byte[] buffer) {
    if (buffer.length <= LARGEST_KEPT) spare = buffer;
  }
}
