package dev.jspirv.vulkan.checker.internal.machine;

import dev.jspirv.vulkan.DeviceException;

/**
 * Packs an access into a positive long: from the top, its workgroup, the workgroup's time, the
 * local invocation and the instruction. Within a workgroup, an earlier stamp is a smaller number.
 */
final class Stamps {
  private static final int MIN_TIME_BITS = 12;

  final int localShift;
  final long groupMask;
  final long subgroupMask;
  final long localMask;
  final int maxTime;
  private final int laneBits;
  private final int timeShift;
  private final int groupShift;

  Stamps(long groups, int workgroupSize, int subgroupSize, int accesses) {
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
    maxTime = (int) Lanes.below(timeBits);
    groupMask = -1L << groupShift;
    localMask = Lanes.below(timeShift) & ~Lanes.below(localShift);
    subgroupMask = localMask & ~Lanes.below(localShift + laneBits);
  }

  private static int bitsFor(long count) {
    return count <= 1 ? 0 : Long.SIZE - Long.numberOfLeadingZeros(count - 1);
  }

  /** The lowest bits of a stamp: the access's number, and then whether it is a plain read. */
  static int tag(Access access) {
    return access.number() << 1 | (access.kind() == Access.Kind.READ ? 1 : 0);
  }

  static boolean isPlainRead(long stamp) {
    return (stamp & 1) != 0;
  }

  long of(long group, int time, int local, int tag) {
    return group << groupShift | (long) time << timeShift | (long) local << localShift | tag;
  }

  long group(long stamp) {
    return stamp >>> groupShift;
  }

  int time(long stamp) {
    return (int) (stamp >>> timeShift) & maxTime;
  }

  int local(long stamp) {
    return (int) ((stamp & localMask) >>> localShift);
  }

  int subgroup(long stamp) {
    return local(stamp) >>> laneBits;
  }

  int access(long stamp) {
    return (int) (stamp & Lanes.below(localShift)) >>> 1;
  }

  /** 0 for one invocation, 1 for one subgroup, 2 for one workgroup, and otherwise 3. */
  int distance(long a, long b) {
    long difference = a ^ b;
    if ((difference & groupMask) != 0) return 3;
    if ((difference & subgroupMask) != 0) return 2;
    return (difference & localMask) != 0 ? 1 : 0;
  }
}
