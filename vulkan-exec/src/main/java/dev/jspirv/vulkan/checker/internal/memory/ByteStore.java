package dev.jspirv.vulkan.checker.internal.memory;

import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;
import dev.jspirv.vulkan.checker.internal.race.ReleaseTable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The bytes of a buffer, an image or a workgroup's memory, and which of their bits are defined. */
public final class ByteStore {
  private static final int BYTE = 0xFF;

  private final long size;
  private final int[] words;

  // A bit for each undefined byte. A buffer drops it when the last one is written.
  private long @Nullable [] undefined;
  private long undefinedBytes;

  // Of the undefined bytes, those in this map have only the given bits undefined.
  private final Map<Long, Integer> partialBytes = new HashMap<>();

  // For workgroup memory: why a byte is undefined, where the reason is not that it is unwritten.
  private @Nullable UndefinedOrigin @Nullable [] origins;

  /** What the atomics of this run have released. */
  public final ReleaseTable releases = new ReleaseTable();

  private long changes;

  public ByteStore(long size, boolean defined) {
    this.size = size;
    words = new int[Math.toIntExact((size + 3) / 4)];
    if (!defined) undefineAll();
  }

  public long size() {
    return size;
  }

  /** How many writes have changed a value. A loop that waits on memory can end only if it grows. */
  public long changes() {
    return changes;
  }

  /** The words, little-endian. Whoever writes them must also call {@link #define}. */
  public int[] words() {
    return words;
  }

  /** Reads a scalar of 1, 2, 4 or 8 bytes, at a multiple of its size. */
  public long get(long address, int bytes) {
    int index = (int) (address >>> 2);
    long word = Integer.toUnsignedLong(words[index]);
    if (bytes == 4) return word;
    if (bytes == 8) return word | (long) words[index + 1] << 32;
    return word >>> ((address & 3) * 8) & LaneMasks.below(bytes * 8);
  }

  /** Writes a scalar, and makes it defined. */
  public void set(long address, int bytes, long value) {
    int index = (int) (address >>> 2);
    changes += Long.signum(get(address, bytes) ^ value) & 1;
    if (bytes >= 4) {
      words[index] = (int) value;
      if (bytes == 8) words[index + 1] = (int) (value >>> 32);
    } else {
      int shift = (int) (address & 3) * 8;
      int field = (int) LaneMasks.below(bytes * 8) << shift;
      words[index] = (words[index] & ~field) | ((int) value << shift & field);
    }
    if (undefined != null) {
      clear(undefined, (int) (address >>> 6), LaneMasks.below(bytes) << address);
    }
  }

  public boolean isAllDefined() {
    return undefinedBytes == 0;
  }

  public boolean isDefined(long address, int bytes) {
    return undefined == null
        || (undefined[(int) (address >>> 6)] >>> address & LaneMasks.below(bytes)) == 0;
  }

  /** Why a scalar is undefined, unless it was simply never written. */
  public @Nullable UndefinedOrigin origin(long address) {
    return origins == null ? null : origins[(int) address];
  }

  /** The bits of a scalar that are undefined. */
  public long undefinedBits(long address, int bytes) {
    if (isDefined(address, bytes)) return 0;
    long bits = 0;
    for (int i = 0; i < bytes; i++) {
      if (isDefined(address + i, 1)) continue;
      long ofByte = partialBytes.isEmpty() ? BYTE : partialBytes.getOrDefault(address + i, BYTE);
      bits |= ofByte << (Byte.SIZE * i);
    }
    return bits;
  }

  /** Makes some bits undefined, of a scalar that has just been written. */
  public void undefine(long address, int bytes, long bits) {
    for (int i = 0; i < bytes; i++) {
      int ofByte = (int) (bits >>> (Byte.SIZE * i)) & BYTE;
      if (ofByte != 0) undefineByte(address + i, ofByte);
    }
  }

  /** Notes why a scalar of workgroup memory is undefined. */
  public void setOrigin(long address, UndefinedOrigin origin) {
    if (origins == null) origins = new UndefinedOrigin[(int) size];
    origins[(int) address] = origin;
  }

  /** Marks a range as written. */
  public void define(long offset, long bytes) {
    long[] bits = undefined;
    if (bits == null) return;
    for (long at = offset, end = offset + bytes; at < end; ) {
      int count = (int) Math.min(end - at, Long.SIZE - (at & 63));
      clear(bits, (int) (at >>> 6), LaneMasks.below(count) << at);
      at += count;
    }
    if (undefinedBytes == 0) undefined = null;
  }

  /** Copies a range, defined or not, that does not overlap its target. */
  public void copy(long offset, ByteStore source, long sourceOffset, long bytes) {
    long whole = ((offset | sourceOffset) & 3) == 0 ? bytes & -4 : 0;
    System.arraycopy(
        source.words, (int) (sourceOffset / 4), words, (int) (offset / 4), (int) (whole / 4));
    for (long i = whole; i < bytes; i++) set(offset + i, 1, source.get(sourceOffset + i, 1));
    define(offset, bytes);
    if (source.isAllDefined()) return;
    for (long i = 0; i < bytes; i++) {
      if (!source.isDefined(sourceOffset + i, 1)) undefineByte(offset + i, BYTE);
    }
  }

  /** Makes workgroup memory as new. */
  public void reset() {
    Arrays.fill(words, 0);
    undefineAll();
    origins = null;
    partialBytes.clear();
    releases.clear();
  }

  private void undefineAll() {
    if (undefined == null) undefined = new long[(int) ((size + 63) / 64)];
    Arrays.fill(undefined, -1L);
    undefinedBytes = size;
  }

  private void undefineByte(long address, int bits) {
    if (bits != BYTE) {
      partialBytes.put(address, bits);
    } else if (!partialBytes.isEmpty()) {
      partialBytes.remove(address);
    }
    if (undefined == null) undefined = new long[(int) ((size + 63) / 64)];
    if (isDefined(address, 1)) undefinedBytes++;
    undefined[(int) (address >>> 6)] |= 1L << address;
  }

  private void clear(long[] bits, int index, long mask) {
    undefinedBytes -= Long.bitCount(bits[index] & mask);
    bits[index] &= ~mask;
  }
}
