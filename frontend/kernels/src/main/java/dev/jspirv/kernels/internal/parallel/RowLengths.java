package dev.jspirv.kernels.internal.parallel;

import dev.jspirv.vulkan.internal.marshal.HostBuffer;
import dev.jspirv.vulkan.internal.marshal.IndexPool;
import java.util.IntSummaryStatistics;

/** What a loop's proofs need to know of a table of rows. */
record RowLengths(int shortest, int longest, boolean isRectangular) {
  static RowLengths of(HostBuffer table) {
    if (!(table instanceof IndexPool rows) || rows.length() == 0) return new RowLengths(0, 0, true);
    IntSummaryStatistics lengths = rows.rowLengths();
    return new RowLengths(lengths.getMin(), lengths.getMax(), rows.isRectangular());
  }
}
