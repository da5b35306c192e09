package dev.jspirv.kernels.internal.tile;

import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int4;

/** The elements that one lane holds in registers, so every loop over them must be unrolled. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record HeldElements(int[] low, int[] high, int words) {
  public static HeldElements of(int length, int words) {
    return new HeldElements(new int[length], new int[words == 2 ? length : 1], words);
  }

  /**
   * This lane's part of a tile whose rows give each lane four adjacent elements. Those past the
   * buffer's end are zero.
   */
  public static HeldElements ofTile(int[] buffer, int words, TileShape shape, int tile) {
    HeldElements held = of(4 * shape.items(), words);
    if (4 * shape.tile() * (tile + 1) <= buffer.length / words) {
      for (int row = 0; row < shape.items(); row++) {
        Hints.unroll();
        held.loadFour(buffer, shape.firstOfFour(tile, row) >> 2, 4 * row);
      }
    } else {
      for (int i = 0; i < held.low.length; i++) {
        Hints.unroll();
        int index = shape.firstOfFour(tile, i >> 2) + (i & 3);
        if (index < buffer.length / words) held.set(i, Element.load(buffer, index, words));
      }
    }
    return held;
  }

  private void loadFour(int[] buffer, int four, int at) {
    Int4 first = Int4.load(buffer, four * words);
    if (words == 2) {
      Int4 second = Int4.load(buffer, 2 * four + 1);
      set(at, new Element(first.x(), first.y()));
      set(at + 1, new Element(first.z(), first.w()));
      set(at + 2, new Element(second.x(), second.y()));
      set(at + 3, new Element(second.z(), second.w()));
    } else {
      low[at] = first.x();
      low[at + 1] = first.y();
      low[at + 2] = first.z();
      low[at + 3] = first.w();
    }
  }

  public Element get(int i) {
    return new Element(low[i], words == 2 ? high[i] : 0);
  }

  public void set(int i, Element value) {
    low[i] = value.low();
    if (words == 2) high[i] = value.high();
  }
}
