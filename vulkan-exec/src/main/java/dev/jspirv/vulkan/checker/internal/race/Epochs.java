package dev.jspirv.vulkan.checker.internal.race;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;

/**
 * Packs an epoch, which says who made an access and when, into a positive long. From the top its
 * fields are the workgroup, the workgroup's time, the local invocation and the instruction. So
 * within a workgroup an earlier epoch is a smaller number.
 */
public final class Epochs {
  private static final int MIN_TIME_BITS = 12;

  final int localShift;
  final long groupMask;
  final long subgroupMask;
  final long localMask;
  final int maxTime;
  private final int laneBits;
  private final int timeShift;
  private final int groupShift;

  /** Sizes the fields for one run. */
  public Epochs(long groups, int workgroupSize, int subgroupSize, int accesses) {
    laneBits = bitsFor(subgroupSize);
    localShift = bitsFor(accesses) + 1;
    timeShift = localShift + Math.max(laneBits, bitsFor(workgroupSize));
    int timeBits = Math.min(Integer.SIZE - 1, Long.SIZE - 1 - timeShift - bitsFor(groups));
    if (timeBits < MIN_TIME_BITS) {
      throw new DeviceException(
          DeviceException.Reason.LIMIT,
          "the checker cannot tell apart the accesses of "
              + groups
              + " workgroups: dispatch fewer");
    }
    groupShift = timeShift + timeBits;
    maxTime = (int) LaneMasks.below(timeBits);
    groupMask = -1L << groupShift;
    localMask = LaneMasks.below(timeShift) & ~LaneMasks.below(localShift);
    subgroupMask = localMask & ~LaneMasks.below(localShift + laneBits);
  }

  private static int bitsFor(long count) {
    return count <= 1 ? 0 : Long.SIZE - Long.numberOfLeadingZeros(count - 1);
  }

  /** The lowest bits of an epoch: the access's number, and then whether it is a plain read. */
  static int tag(AccessInstruction access) {
    return access.number() << 1 | (access.kind() == AccessInstruction.Kind.READ ? 1 : 0);
  }

  static boolean isPlainRead(long epoch) {
    return (epoch & 1) != 0;
  }

  long of(long group, int time, int local, int tag) {
    return group << groupShift | (long) time << timeShift | (long) local << localShift | tag;
  }

  public long group(long epoch) {
    return epoch >>> groupShift;
  }

  int time(long epoch) {
    return (int) (epoch >>> timeShift) & maxTime;
  }

  public int local(long epoch) {
    return (int) ((epoch & localMask) >>> localShift);
  }

  int subgroup(long epoch) {
    return local(epoch) >>> laneBits;
  }

  /** The number of the instruction, in the table of accesses. */
  public int access(long epoch) {
    return (int) (epoch & LaneMasks.below(localShift)) >>> 1;
  }

  /** 0 for one invocation, 1 for one subgroup, 2 for one workgroup, and otherwise 3. */
  int distance(long a, long b) {
    long difference = a ^ b;
    if ((difference & groupMask) != 0) return 3;
    if ((difference & subgroupMask) != 0) return 2;
    return (difference & localMask) != 0 ? 1 : 0;
  }
}
