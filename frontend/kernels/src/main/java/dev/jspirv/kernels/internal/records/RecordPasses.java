package dev.jspirv.kernels.internal.records;

import dev.jspirv.kernels.internal.launch.KernelVariant;
import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.vulkan.DeviceRecords;

/** Records a reduction or a scan of records. */
public final class RecordPasses<R extends Record> {
  private static final int MOST_THREADS = 128;

  private final PassRecorder passes;
  private final RecordMonoid<R> monoid;

  public RecordPasses(PassRecorder passes, RecordMonoid<R> monoid) {
    this.passes = passes;
    this.monoid = monoid;
  }

  /** Reduces tiles, then their results, until one element is left. */
  public void reduce(DeviceRecords<?> values, DeviceRecords<?> result) {
    long tiles = Math.max(1, tiles(values));
    DeviceRecords<?> totals = tiles == 1 ? result : scratch(tiles, values);
    reduceTiles(values, totals);
    if (tiles > 1) reduce(totals, result);
  }

  /** Scans into {@code results}, which is {@code values} or apart from it. */
  public void scan(DeviceRecords<?> values, DeviceRecords<?> results, boolean inclusive) {
    long tiles = tiles(values);
    if (tiles == 0) return;
    DeviceRecords<?> carries = scratch(tiles, values);
    if (tiles > 1) {
      reduceTiles(values, carries);
      scan(carries, carries, false);
    }
    passes
        .sequence()
        .dispatch(
            variant("scan", values)
                .elements(type(), "carries")
                .on(passes.device())
                .groups(tiles)
                .args(values, results, carries, inclusive));
  }

  private void reduceTiles(DeviceRecords<?> values, DeviceRecords<?> totals) {
    passes
        .sequence()
        .dispatch(
            variant("reduce", values)
                .on(passes.device())
                .groups(totals.length())
                .args(values, totals));
  }

  private KernelVariant variant(String kernel, DeviceRecords<?> values) {
    return KernelVariant.of(RecordKernel.class, kernel)
        .elements(type(), "values", "results", "scratch")
        .constant("threads", threads(values))
        .bind("monoid", monoid);
  }

  private Class<? extends Record> type() {
    return monoid.identity().getClass();
  }

  private DeviceRecords<?> scratch(long length, DeviceRecords<?> like) {
    long bytes = length * like.stride();
    return passes
        .scratch(Math.ceilDiv(bytes, Integer.BYTES))
        .asBytes()
        .slice(0, bytes)
        .asRecords(type());
  }

  private long tiles(DeviceRecords<?> values) {
    return Math.ceilDiv(values.length(), threads(values) * RecordKernel.ITEMS);
  }

  /** As many as shared memory has room for, where a narrow component may take a whole word. */
  private int threads(DeviceRecords<?> values) {
    long fitting =
        passes.device().info().limits().maxWorkgroupMemoryBytes()
            / ((long) Integer.BYTES * values.stride());
    return Math.clamp(Long.highestOneBit(fitting), 1, MOST_THREADS);
  }
}
