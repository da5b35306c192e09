package dev.jspirv.vulkan.checker.internal.program;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One scalar for each lane of a subgroup: its bits, zero-extended, and which of them are defined.
 */
public final class Register {
  public final long[] lanes;

  /** A bit for each lane whose value is undefined, wholly or in part. */
  public long undefined;

  // Undefined lanes usually share one origin. The lanes in ownOrigin keep theirs in the array.
  private @Nullable UndefinedOrigin commonOrigin;
  private long ownOrigin;
  private UndefinedOrigin @Nullable [] origins;

  // Of the undefined lanes, those in this mask have only the bits in the array undefined.
  private long partial;
  private long @Nullable [] partialBits;

  public Register(int width) {
    lanes = new long[width];
  }

  public boolean isUndefined(int lane) {
    return (undefined >>> lane & 1) != 0;
  }

  /** The bits of a lane that are undefined; -1 stands for all, whatever the width. */
  public long undefinedBits(int lane) {
    if (!isUndefined(lane)) return 0;
    return partialBits != null && (partial >>> lane & 1) != 0 ? partialBits[lane] : -1;
  }

  /** Why an undefined lane is undefined. */
  public UndefinedOrigin origin(int lane) {
    boolean own = (ownOrigin >>> lane & 1) != 0;
    return Objects.requireNonNull(own && origins != null ? origins[lane] : commonOrigin);
  }

  /** Marks the lanes of {@code mask} as undefined. Their bits stay as they are. */
  public void undefine(long mask, UndefinedOrigin origin) {
    if (mask == 0) return;
    if (commonOrigin == origin || (undefined & ~ownOrigin & ~mask) == 0) {
      commonOrigin = origin;
      ownOrigin &= ~mask;
    } else {
      if (origins == null) origins = new UndefinedOrigin[lanes.length];
      for (long rest = mask; rest != 0; rest &= rest - 1) origins[LaneMasks.first(rest)] = origin;
      ownOrigin |= mask;
    }
    undefined |= mask;
    partial &= ~mask;
  }

  /** Marks some bits of one lane, at least one, as the undefined ones. */
  public void undefineBits(int lane, long bits, UndefinedOrigin origin) {
    undefine(1L << lane, origin);
    if (bits == -1) return;
    if (partialBits == null) partialBits = new long[lanes.length];
    partialBits[lane] = bits;
    partial |= 1L << lane;
  }

  /**
   * Makes wholly undefined those lanes of {@code mask} that have an undefined bit in {@code
   * source}.
   */
  public void inherit(Register source, long mask) {
    long inherited = source.undefined & mask;
    if (inherited == 0) return;
    long common = inherited & ~source.ownOrigin;
    if (common != 0) undefine(common, source.origin(LaneMasks.first(common)));
    for (long rest = inherited & ~common; rest != 0; rest &= rest - 1) {
      undefine(Long.lowestOneBit(rest), source.origin(LaneMasks.first(rest)));
    }
  }

  /** Copies the lanes of {@code mask}, defined or not, from another register. */
  public void copy(Register source, long mask) {
    if (source == this) return;
    LaneMasks.copy(source.lanes, lanes, mask);
    undefined &= ~mask;
    if ((source.undefined & mask) == 0) return;
    inherit(source, mask);
    for (long rest = source.undefined & source.partial & mask; rest != 0; rest &= rest - 1) {
      copyLane(LaneMasks.first(rest), source, LaneMasks.first(rest));
    }
  }

  /** Copies one lane, defined or not, from any lane of another register. */
  public void copyLane(int lane, Register source, int sourceLane) {
    long bits = source.undefinedBits(sourceLane);
    set(lane, source.lanes[sourceLane]);
    if (bits != 0) undefineBits(lane, bits, source.origin(sourceLane));
  }

  /** Gives one lane a defined value. */
  public void set(int lane, long value) {
    lanes[lane] = value;
    undefined &= ~(1L << lane);
  }

  /** Gives the lanes of {@code mask} one defined value. */
  public void fill(long mask, long value) {
    if (LaneMasks.isRun(mask)) {
      Arrays.fill(lanes, LaneMasks.first(mask), LaneMasks.end(mask), value);
    } else {
      for (long rest = mask; rest != 0; rest &= rest - 1) lanes[LaneMasks.first(rest)] = value;
    }
    undefined &= ~mask;
  }
}
