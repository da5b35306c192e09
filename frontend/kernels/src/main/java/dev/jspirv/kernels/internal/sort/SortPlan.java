package dev.jspirv.kernels.internal.sort;

import dev.jspirv.kernel.Int2;
import dev.jspirv.kernels.internal.launch.Tuning;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.Ranking;
import dev.jspirv.kernels.internal.tile.TileShape;

/**
 * All that a sort's kernels are compiled for.
 *
 * @param shape the tile, in keys
 * @param valueWords the words of a value; 0 if there are none
 */
public record SortPlan(
    TileShape shape, Ranking ranking, int valueWords, Tuning.Scattering scattering) {
  static final int BITS = 8;
  public static final int DIGITS = 1 << BITS;

  /** A key or a value of one word. Those of two are {@code Int2}, which moves in one access. */
  public record Word(int bits) {}

  static Class<? extends Record> recordOf(int words) {
    return words == 2 ? Int2.class : Word.class;
  }

  static Element load(Record[] buffer, int index) {
    Record stored = buffer[index];
    return stored instanceof Int2 pair
        ? new Element(pair.x(), pair.y())
        : Element.of(((Word) stored).bits());
  }

  static void store(Record[] buffer, int index, Element bits, int words) {
    buffer[index] = words == 2 ? new Int2(bits.low(), bits.high()) : new Word(bits.low());
  }

  /** The words of shared memory that a tile is sorted in. */
  int staged() {
    return Math.max(shape.tile(), shape.subgroups() * DIGITS);
  }

  /** The rows that are loaded together when scattering directly, to hide a GPU's latency. */
  int batch() {
    return scattering == Tuning.Scattering.DIRECT ? 1 : 4;
  }

  boolean optimistic() {
    return scattering == Tuning.Scattering.OPTIMISTIC;
  }
}
