package dev.jspirv.kernels.internal.lookback;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.ElementCodec;

/**
 * What a scan's workgroups tell each other about one tile.
 *
 * <p>Each word holds the state and 16 bits of the value, so relaxed 32-bit atomics are enough: a
 * reader trusts a value only if all its words are in one state. Words are written by atomic
 * maximum, so a late total never replaces a prefix, and two writers of a total write the same bits.
 */
public record TileStatus(int state, Element value) {
  static final int UNKNOWN = 0;

  /** The value is that of this tile alone. */
  static final int TOTAL = 1;

  /** The value is that of this tile and all before it. */
  static final int PREFIX = 2;

  /** The words of the board that one status takes. */
  public static int words(ElementCodec<?> codec) {
    return 2 * codec.words();
  }

  /** The states share no bit, so the AND of two that differ is {@link #UNKNOWN}, with no branch. */
  static TileStatus read(int[] board, int tile, ElementCodec<?> codec) {
    Int2 low = readHalves(board, tile * words(codec));
    Int2 high = codec.words() == 2 ? readHalves(board, 4 * tile + 2) : new Int2(low.x(), 0);
    return new TileStatus(low.x() & high.x(), new Element(low.y(), high.y()));
  }

  void post(int[] board, int tile, ElementCodec<?> codec) {
    postHalves(board, tile * words(codec), value.low());
    if (codec.words() == 2) {
      postHalves(board, 4 * tile + 2, value.high());
    }
  }

  /** Returns the state and the word that two halves hold. */
  private static Int2 readHalves(int[] board, int index) {
    int low = Atomics.load(board, index);
    int high = Atomics.load(board, index + 1);
    return new Int2((low & high) >> 16, high << 16 | (low & 0xFFFF));
  }

  private void postHalves(int[] board, int index, int word) {
    Atomics.max(board, index, state << 16 | (word & 0xFFFF));
    Atomics.max(board, index + 1, state << 16 | word >>> 16);
  }
}
