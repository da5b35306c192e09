package dev.jspirv.kernels.internal.launch;

import dev.jspirv.kernels.internal.tile.TileShape;
import dev.jspirv.vulkan.DeviceInfo;
import java.util.List;

/**
 * The sizes that suit a device. They change speed, never results, but for the rounding of floats.
 *
 * @param reduce a reduction's tile, in vectors
 * @param scan a scan's tile, in vectors
 * @param select a selection's tile, in runs of four 4-byte elements, at most eight to a lane
 * @param runs the tile of a reduction by key, likewise
 * @param patience how often a scan looks at an unknown tile before it reduces that tile itself
 * @param histogram the histograms' sizes
 * @param sort the sorts' sizes
 * @param blurs the one-pass blurs, by ascending radius
 */
public record Tuning(
    TileShape reduce,
    TileShape scan,
    TileShape select,
    TileShape runs,
    int patience,
    Counting histogram,
    Sorting sort,
    List<Blurring> blurs) {

  /**
   * The sizes of a histogram.
   *
   * @param shape what a workgroup reads at a time, in vectors
   * @param copies the histograms of bytes in shared memory, a power of two
   * @param groups the most workgroups
   */
  public record Counting(TileShape shape, int copies, int groups) {
    /** Few bytes are counted sooner by more and smaller workgroups, with less to clear and sum. */
    public Counting fittedTo(long bytes) {
      TileShape small = new TileShape(shape.lanes(), Math.max(1, shape.subgroups() / 4), 2);
      return small.vectorTiles(bytes / 4) <= groups ? new Counting(small, 1, groups) : this;
    }
  }

  /**
   * The sizes of a sort.
   *
   * @param keys the tile for keys of 4 bytes alone, in keys: fewer than 2^16
   * @param longs the same for keys of 8 bytes alone
   * @param pairs for keys and values of 4 bytes
   * @param wide for other keys and values
   * @param few the same for any keys that fill few tiles, where the last tile's time counts
   * @param chunks the tile of the scan of the counts, which is the most workgroups that count
   */
  public record Sorting(
      TileShape keys,
      TileShape longs,
      TileShape pairs,
      TileShape wide,
      TileShape few,
      TileShape chunks,
      Scattering scattering) {
    private static final int FEW_TILES = 512;

    /** With one tile for all keys. */
    public static Sorting of(TileShape tile, TileShape chunks, Scattering scattering) {
      return new Sorting(tile, tile, tile, tile, tile, chunks, scattering);
    }

    public TileShape tileFor(long length, int keyWords, int valueWords) {
      if (length <= (long) FEW_TILES * few.tile()) return few;
      if (valueWords == 0) return keyWords == 1 ? keys : longs;
      return keyWords + valueWords == 2 ? pairs : wide;
    }
  }

  /** How a sort's workgroup takes its keys to their places. */
  public enum Scattering {
    /** Each by itself, for a processor, whose cache does the rest. */
    DIRECT,
    /** In runs, having sorted them in shared memory. */
    STAGED,
    /** The same, faster on a device that serves a subgroup's colliding atomics in order. */
    OPTIMISTIC
  }

  /**
   * The sizes of a blur.
   *
   * @param maxRadius the greatest radius that they serve, at most 128
   * @param shape the band. Its items are its rows: a power of two from 4 that divides the threads.
   *     A blur uses no subgroups
   * @param bands the bands that one workgroup blurs
   */
  public record Blurring(int maxRadius, TileShape shape, int bands) {}

  /** What was measured on the device, or else what suits its kind and limits. */
  public static Tuning of(DeviceInfo device) {
    return Candidates.pick(device, TuningCache.choicesFor(device));
  }

  public Tuning withSort(Sorting sizes) {
    return new Tuning(reduce, scan, select, runs, patience, histogram, sizes, blurs);
  }
}
