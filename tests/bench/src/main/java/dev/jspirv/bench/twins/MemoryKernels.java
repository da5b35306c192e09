package dev.jspirv.bench.twins;

import dev.jspirv.kernel.DevicePointer;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.LargeArray;
import dev.jspirv.kernel.Shared;
import org.jspecify.annotations.Nullable;

/** The Java side of {@link MemoryTimes}. */
final class MemoryKernels {
  record Node(int value, @Nullable DevicePointer<Node> next) {}

  private MemoryKernels() {}

  /** Node {@code i} leads to {@code next[i]}, and the first nodes of the lists are listed. */
  @Kernel(x = 256)
  static void link(
      Invocation at, LargeArray<Node> nodes, int[] next, int[] first, DevicePointer<Node>[] heads) {
    int i = at.globalId().x();
    nodes.set(i, new Node(i, next[i] < 0 ? null : nodes.pointerTo(next[i])));
    if (i < heads.length) heads[i] = nodes.pointerTo(first[i]);
  }

  @Kernel(x = 256)
  static void walk(Invocation at, DevicePointer<Node>[] heads, int[] sums) {
    int sum = 0;
    for (DevicePointer<Node> node = heads[at.globalId().x()];
        node != null;
        node = node.get().next()) {
      sum += node.get().value();
    }
    sums[at.globalId().x()] = sum;
  }

  @Kernel(x = 256)
  static void advance(Invocation at, LargeArray<Int4> vectors) {
    long i = Integer.toUnsignedLong(at.globalId().x());
    if (i >= vectors.length()) return;
    vectors.set(i, vectors.get(i).plus(new Int4((int) i, (int) (i >> 20), 1, 2)));
  }

  /** Marks the last byte of every mebibyte, by indices that pass 32 bits. */
  @Kernel(x = 1)
  static void mark(Invocation at, LargeArray<Byte> bytes) {
    bytes.set(((at.globalId().x() + 1L) << 20) - 1, (byte) (1 + at.globalId().x() % 101));
  }

  @Kernel(x = 32, y = 8)
  static void transpose(
      Invocation at, short[] from, short[] to, int side, @Shared(32 * 34) short[] tile) {
    int x = at.localId().x();
    int y = at.localId().y();
    int left = 32 * at.workgroupId().x();
    int top = 32 * at.workgroupId().y();
    for (int row = 0; row < 32; row += 8) {
      tile[(y + row) * 34 + x] = from[(top + y + row) * side + left + x];
    }
    at.sharedBarrier();
    for (int row = 0; row < 32; row += 8) {
      to[(left + y + row) * side + top + x] = tile[x * 34 + y + row];
    }
  }
}
