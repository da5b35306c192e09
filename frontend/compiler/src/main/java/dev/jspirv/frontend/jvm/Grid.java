package dev.jspirv.frontend.jvm;

import dev.jspirv.kernel.Int3;

/** The shape of one dispatch. */
record Grid(Int3 groups, Int3 workgroupSize, int subgroupSize) {
  int invocations() {
    return workgroupSize.x() * workgroupSize.y() * workgroupSize.z();
  }

  int subgroups() {
    return Math.ceilDiv(invocations(), subgroupSize);
  }

  long groupCount() {
    return Math.multiplyExact((long) groups.x() * groups.y(), groups.z());
  }

  static Int3 unflatten(long index, Int3 size) {
    long row = index / size.x();
    return new Int3((int) (index % size.x()), (int) (row % size.y()), (int) (row / size.y()));
  }
}
