package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.Extent;

/** How many workgroups one vkCmdDispatch may have: along each axis, and in all. */
record GridLimits(Extent most, long mostInAll) {
  /** CPU drivers count a dispatch's workgroups in 32 bits: given 2^32 of them, they run none. */
  static GridLimits of(DeviceInfo device) {
    return new GridLimits(
        device.limits().maxGroups(),
        device.kind() == DeviceInfo.Kind.CPU ? Integer.MAX_VALUE : Long.MAX_VALUE);
  }

  boolean admit(Extent groups) {
    return groups.fitsIn(most) && groups.count() <= mostInAll;
  }

  /** The size of the pieces into which to split a dispatch that is not empty. */
  Extent piece(Extent groups) {
    long x = Math.min(Math.min(groups.x(), most.x()), mostInAll);
    long y = Math.min(Math.min(groups.y(), most.y()), mostInAll / x);
    return new Extent(x, y, Math.min(Math.min(groups.z(), most.z()), mostInAll / x / y));
  }

  long pieces(Extent groups) {
    Extent piece = piece(groups);
    return new Extent(
            Math.ceilDiv(groups.x(), piece.x()),
            Math.ceilDiv(groups.y(), piece.y()),
            Math.ceilDiv(groups.z(), piece.z()))
        .count();
  }

  @Override
  public String toString() {
    return mostInAll == Long.MAX_VALUE ? most.toString() : most + ", and " + mostInAll + " in all";
  }
}
