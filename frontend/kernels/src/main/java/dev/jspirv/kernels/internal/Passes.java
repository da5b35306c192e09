package dev.jspirv.kernels.internal;

import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBytes;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.Sequence;
import java.util.List;
import java.util.Optional;

/** Appends the passes of the library's operations to a sequence. Arguments are already checked. */
public final class Passes {
  /** Histograms of no more bins count in shared memory. */
  private static final int FEW_BINS = 2048;

  private final Sequence sequence;
  private final Device device;
  private final Tuning tuning;
  private long scratchBytes;

  /** Records with the tuning that suits the sequence's device. */
  public Passes(Sequence sequence) {
    this(sequence, Tuning.of(sequence.device().info()));
  }

  /** Records with a given tuning. */
  public Passes(Sequence sequence, Tuning tuning) {
    this.sequence = sequence;
    this.device = sequence.device();
    this.tuning = tuning;
  }

  /** Returns the scratch memory taken so far. */
  public long scratchBytes() {
    return scratchBytes;
  }

  /** Reduces tiles, then their results, until one element is left. */
  public void reduce(DeviceInts values, DeviceInts result, Monoid monoid) {
    long tiles = Math.max(1, vectorTiles(values, tuning.reduce()));
    DeviceInts totals = tiles == 1 ? result : scratch(tiles * monoid.words());
    sequence.dispatch(reduceTiles(values, totals, tuning.reduce(), monoid));
    if (tiles > 1) {
      reduce(totals, result, monoid);
    }
  }

  /** Scans into {@code results}, which is {@code values} or apart from it. */
  public void scan(DeviceInts values, DeviceInts results, Monoid monoid, boolean inclusive) {
    scanPasses(values, results, monoid, inclusive).run();
  }

  /** Returns what appends a scan. Each use of it shares one scratch memory. */
  private Runnable scanPasses(
      DeviceInts values, DeviceInts results, Monoid monoid, boolean inclusive) {
    Shape shape = tuning.scan();
    long tiles = vectorTiles(values, shape);
    if (tiles == 0) {
      return () -> {};
    }
    // In place, a workgroup that fell back would read input that its owner is overwriting.
    boolean carried = tiles > 1 && values.overlaps(results);
    DeviceInts board = scratch(tiles * (carried ? monoid.words() : TileStatus.words(monoid)));
    Dispatch scan =
        Recipe.of(ScanKernel.class, "scan")
            .subgroups(shape)
            .bind("monoid", monoid)
            .bind("inclusive", inclusive)
            .bind("carried", carried)
            .bind("patience", tuning.patience())
            .on(device)
            .groups(tiles)
            .args(values, results, board);
    if (!carried) {
      return () -> sequence.clear(board).dispatch(scan);
    }
    DeviceInts totals = scratch(board.length());
    Dispatch reduce = reduceTiles(values, totals, shape, monoid);
    Runnable scanTotals = scanPasses(totals, board, monoid, false);
    return () -> {
      sequence.dispatch(reduce);
      scanTotals.run();
      sequence.dispatch(scan);
    };
  }

  private Dispatch reduceTiles(DeviceInts values, DeviceInts totals, Shape shape, Monoid monoid) {
    return Recipe.of(ReduceKernel.class, "reduce")
        .subgroups(shape)
        .bind("monoid", monoid)
        .on(device)
        .groups(totals.length() / monoid.words())
        .args(values, totals);
  }

  /** Reads bytes as words, which needs no 8-bit storage; the odd ones at the end are copied out. */
  public void histogram(DeviceBytes bytes, DeviceInts counts) {
    Shape shape = tuning.histogram().shape();
    int tailBytes = (int) (bytes.length() & 3);
    long whole = bytes.length() - tailBytes;
    DeviceInts words = bytes.slice(0, whole).asInts();
    DeviceInts tail = scratch(1);
    Dispatch count =
        Recipe.of(HistogramKernel.class, "bytes")
            .shape(shape)
            .constant("copies", tuning.histogram().copies())
            .on(device)
            .groups(Math.clamp(vectorTiles(words, shape), 1, tuning.histogram().groups()))
            .args(words, tail, counts, tailBytes);
    if (tailBytes > 0) {
      sequence.clear(tail).copy(bytes.slice(whole, tailBytes), tail.asBytes().slice(0, tailBytes));
    }
    sequence.clear(counts).dispatch(count);
  }

  /** Counts keys, and throws when run if one is outside the bins. */
  public void histogram(DeviceInts keys, DeviceInts counts) {
    Shape shape = tuning.histogram().shape();
    boolean few = counts.length() <= FEW_BINS;
    Dispatch count =
        Recipe.of(HistogramKernel.class, "keys")
            .withChecks()
            .bind("few", few)
            .constant("threads", shape.threads())
            .constant("capacity", few ? FEW_BINS : 1)
            .on(device)
            .groups(Math.min(vectorTiles(keys, shape), tuning.histogram().groups()))
            .args(keys, counts);
    sequence.clear(counts).dispatch(count);
  }

  /** Writes the keys in order or, if {@code numbered}, the index that each came from. */
  public void countingSort(DeviceInts keys, int bins, DeviceInts output, boolean numbered) {
    DeviceInts copy = numbered ? scratch(keys.length()) : output;
    sequence.dispatch(
        Recipe.of(HistogramKernel.class, "admit")
            .withChecks()
            .bind("numbered", numbered)
            .on(device)
            .threads(keys.length())
            .args(keys, copy, output, bins));
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(bins - 1);
    sort(copy, numbered ? Optional.of(output) : Optional.empty(), KeyOrder.UNSIGNED, bits);
  }

  /** Sorts in place by the lowest {@code bits}, rounded up to whole digits. */
  public void sort(DeviceInts keys, Optional<DeviceInts> values, KeyOrder order, int bits) {
    if (keys.length() < 2 || bits == 0) {
      return;
    }
    Shape shape = tuning.sort().shape();
    long tiles = Math.ceilDiv(keys.length(), shape.tile());
    int batch = tiles >= tuning.sort().batchFrom() ? RadixKernel.BATCH : 1;
    long batches = Math.ceilDiv(tiles, batch);
    Program count =
        Recipe.of(RadixKernel.class, "count")
            .shape(shape)
            .constant("batch", batch)
            .bind("order", order)
            .on(device);
    Program scatter =
        Recipe.of(RadixKernel.class, "scatter")
            .subgroups(shape)
            .constant("staged", Math.max(shape.tile(), shape.subgroups() * RadixKernel.DIGITS))
            .bind("order", order)
            .bind("pairs", values.isPresent())
            .on(device);
    DeviceInts offsets = scratch(batches * batch * RadixKernel.DIGITS);
    Runnable scanOffsets = scanPasses(offsets, offsets, Monoid.INT_SUM, false);
    DeviceInts spareKeys = scratch(keys.length());
    List<DeviceInts> keySides = List.of(keys, spareKeys);
    List<DeviceInts> valueSides =
        values.map(given -> List.of(given, scratch(given.length()))).orElse(keySides);
    int side = 0;
    for (int shift = 0; shift < bits; shift += RadixKernel.BITS) {
      sequence.dispatch(count.groups(batches).args(keySides.get(side), offsets, shift));
      scanOffsets.run();
      sequence.dispatch(
          scatter
              .groups(tiles)
              .args(
                  keySides.get(side),
                  keySides.get(1 - side),
                  valueSides.get(side),
                  valueSides.get(1 - side),
                  offsets,
                  shift));
      side = 1 - side;
    }
    if (side == 1) {
      sequence.copy(spareKeys, keys);
      values.ifPresent(given -> sequence.copy(valueSides.get(1), given));
    }
  }

  /** Returns whether a box fits in shared memory, and so needs no scratch. */
  public boolean blursInOnePass(int radius) {
    return radius <= tuning.blurs().getLast().maxRadius();
  }

  /** Blurs in one pass or in two. */
  public void blur(DeviceInts pixels, DeviceInts blurred, int width, int height, int radius) {
    if (pixels.length() == 0) {
      return;
    }
    for (Tuning.Blurring sizes : tuning.blurs()) {
      if (radius <= sizes.maxRadius()) {
        Shape shape = sizes.shape();
        Program fused =
            Recipe.of(BlurKernel.class, "fused")
                .shape(shape)
                .bind("radius", radius)
                .bind("vectors", sizes.vectors() && width % 4 == 0)
                .constant("band", shape.items() * BlurKernel.pitch(shape))
                .constant("parts", BlurKernel.sharesParts(shape, radius) ? shape.threads() : 1)
                .on(device);
        sequence.dispatch(
            fused
                .groups(
                    Math.ceilDiv(width, BlurKernel.stripWidth(shape, radius)),
                    Math.ceilDiv(height, shape.items() * sizes.bands()))
                .args(pixels, blurred, width, height, sizes.bands()));
        return;
      }
    }
    DeviceInts sums = scratch(4 * pixels.length());
    Dispatch columns =
        Recipe.of(BlurKernel.class, "columns")
            .on(device)
            .threads(width, Math.ceilDiv(height, BlurKernel.RUN))
            .args(pixels, sums, width, height, radius);
    Dispatch rows =
        Recipe.of(BlurKernel.class, "rows")
            .on(device)
            .threads(height, Math.ceilDiv(width, BlurKernel.RUN))
            .args(sums, blurred, width, height, radius);
    sequence.dispatch(columns).dispatch(rows);
  }

  private static long vectorTiles(DeviceInts words, Shape shape) {
    return Math.ceilDiv(words.length(), 4L * shape.tile());
  }

  private DeviceInts scratch(long length) {
    scratchBytes += Integer.BYTES * length;
    return sequence.scratch(length);
  }
}
