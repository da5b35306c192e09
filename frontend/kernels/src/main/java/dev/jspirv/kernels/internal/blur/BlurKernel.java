package dev.jspirv.kernels.internal.blur;

import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.ShaderMath;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernels.internal.tile.TileShape;

/** Box blurs by running sums, down the columns and then along the rows, rounded once. */
public final class BlurKernel {
  /** The pixels that one invocation slides over in the passes for a wide box. */
  static final int RUN = 128;

  private static final int EVEN_BYTES = 0x00FF00FF;

  private static final int BOTH_HALVES = 0x00010001;

  private BlurKernel() {}

  /** Returns the columns that a workgroup writes; its other invocations sum the margins. */
  static int stripWidth(TileShape shape, int radius) {
    return (shape.threads() - 2 * radius) / shape.items() * shape.items();
  }

  /** Whether a box is so wide that it pays to sum each part of a row once, for all who need it. */
  static boolean sharesParts(TileShape shape, int radius) {
    return 2 * radius >= 5 * shape.items();
  }

  /** Rows are one element longer than the workgroup, so that a column spans all memory banks. */
  static int pitch(TileShape shape) {
    return shape.threads() + 1;
  }

  /**
   * Does both directions in one pass. Each invocation slides down one column and leaves a band of
   * sums in shared memory, two 16-bit channels to a word. Then each slides along part of a row.
   * With {@code vectors}, which needs a width that four divides, it stores four pixels at a time.
   */
  @Kernel(xFrom = "threads")
  static void fused(
      Invocation at,
      int[] pixels,
      int[] blurred,
      int width,
      int height,
      int bands,
      @Shared(times = "band") Int2[] columns,
      @Shared(times = "parts") Int4[] partSums,
      @Specialized(name = "threads", value = 128) int threads,
      @Specialized(name = "parts", value = 1) int parts,
      @Specialized(name = "band", value = 1032) int band,
      TileShape shape,
      int radius,
      boolean vectors) {
    int thread = at.localIndex();
    int rows = shape.items();
    int strip = stripWidth(shape, radius);
    int left = at.workgroupId().x() * strip;
    int firstRow = at.workgroupId().y() * bands * rows;
    int endRow = Math.min(firstRow + bands * rows, height);
    int x = ShaderMath.clamp(left + thread - radius, 0, width - 1);
    int[] entering = new int[rows];
    int[] leaving = new int[rows];
    fetch(pixels, width, height, x, firstRow + radius, entering);
    fetch(pixels, width, height, x, firstRow - radius, leaving);
    Int2 column = sumColumn(pixels, width, height, x, firstRow - radius, 2 * radius);
    for (int top = firstRow; top < endRow; top += rows) {
      for (int row = 0; row < rows; row++) {
        Hints.unroll();
        column = column.plus(split(entering[row]));
        columns[row * pitch(shape) + thread] = column;
        column = column.minus(split(leaving[row]));
      }
      // The next band's pixels arrive while this one is summed.
      if (top + rows < endRow) {
        fetch(pixels, width, height, x, top + rows + radius, entering);
        fetch(pixels, width, height, x, top + rows - radius, leaving);
      }
      at.sharedBarrier();
      int start = (thread & (rows - 1)) * pitch(shape) + (thread & -rows);
      if (sharesParts(shape, radius)) {
        partSums[thread] = sum(columns, start, 0, rows, radius);
        at.sharedBarrier();
      }
      int[] means = new int[rows];
      if (thread < strip) {
        int whole = sharesParts(shape, radius) ? 2 * radius / rows : 0;
        Int4 sums = sum(columns, start, whole * rows, 2 * radius, radius);
        for (int part = 0; part < whole; part++) {
          Hints.unroll();
          sums = sums.plus(partSums[thread + part * rows]);
        }
        slide(sums, columns, start, radius, means);
      }
      int end = Math.min(left + strip, width);
      // Invocations read back only the column that they write next, so no barrier need follow.
      if (vectors && rows == 4) {
        if (left + (thread & -4) < end && top + (thread & 3) < height) {
          Int4 four = new Int4(means[0], means[1], means[2], means[3]);
          Int4.store(blurred, ((top + (thread & 3)) * width + left + (thread & -4)) >> 2, four);
        }
        at.sharedBarrier();
      } else if (vectors) {
        tradeFours(at, means, columns, shape);
        for (int row = 0; row < rows; row += 4) {
          Hints.unroll();
          Int2 low = columns[row * pitch(shape) + thread];
          Int2 high = columns[(row + 1) * pitch(shape) + thread];
          int y = top + row + (thread & 3);
          if (left + (thread & -4) < end && y < height) {
            Int4 four = new Int4(low.x(), low.y(), high.x(), high.y());
            Int4.store(blurred, (y * width + left + (thread & -4)) >> 2, four);
          }
        }
      } else {
        at.sharedBarrier();
        for (int i = 0; i < rows; i++) {
          Hints.unroll();
          columns[start + i] = Int2.all(means[i]);
        }
        at.sharedBarrier();
        if (left + thread < end) {
          storeColumn(
              blurred, top * width + left + thread, width, height - top, columns, thread, shape);
        }
      }
    }
  }

  /**
   * Hands each four pixels to the invocation that would have them in a band of four rows, so that
   * neighbours store whole lines of memory.
   */
  private static void tradeFours(Invocation at, int[] means, Int2[] columns, TileShape shape) {
    int row = at.localIndex() & (means.length - 1);
    int first = (row & -4) * pitch(shape) + (at.localIndex() & -means.length) + (row & 3);
    at.sharedBarrier();
    for (int i = 0; i < means.length; i += 4) {
      Hints.unroll();
      columns[first + i] = new Int2(means[i], means[i + 1]);
      columns[first + i + pitch(shape)] = new Int2(means[i + 2], means[i + 3]);
    }
    at.sharedBarrier();
  }

  /** A whole band has no test for each row, so that its loads can be in flight together. */
  private static void storeColumn(
      int[] blurred, int at, int width, int room, Int2[] band, int column, TileShape shape) {
    if (room < shape.items()) {
      for (int row = 0; row < room; row++) {
        blurred[at + row * width] = band[row * pitch(shape) + column].x();
      }
      return;
    }
    int[] means = new int[shape.items()];
    for (int row = 0; row < means.length; row++) {
      Hints.unroll();
      means[row] = band[row * pitch(shape) + column].x();
    }
    for (int row = 0; row < means.length; row++) {
      Hints.unroll();
      blurred[at + row * width] = means[row];
    }
  }

  private static Int2 sumColumn(int[] pixels, int width, int height, int x, int top, int count) {
    Int2 sums = Int2.all(0);
    if (top >= 0 && top + count <= height) {
      for (int row = 0; row < count; row++) {
        Hints.unroll();
        sums = sums.plus(splitLoosely(pixels[top * width + x + row * width]));
      }
    } else {
      for (int row = 0; row < count; row++) {
        Hints.unroll();
        sums =
            sums.plus(splitLoosely(pixels[ShaderMath.clamp(top + row, 0, height - 1) * width + x]));
      }
    }
    return new Int2(sums.x(), sums.y() - (sums.x() >>> 16 << 8));
  }

  /** As {@link #split}, but it leaves the third byte in the odd word, to be subtracted later. */
  private static Int2 splitLoosely(int pixel) {
    return new Int2(pixel & EVEN_BYTES, pixel >>> 8);
  }

  private static void fetch(int[] pixels, int width, int height, int x, int top, int[] into) {
    if (top >= 0 && top + into.length <= height) {
      for (int row = 0; row < into.length; row++) {
        Hints.unroll();
        into[row] = pixels[top * width + x + row * width];
      }
    } else {
      for (int row = 0; row < into.length; row++) {
        Hints.unroll();
        into[row] = pixels[ShaderMath.clamp(top + row, 0, height - 1) * width + x];
      }
    }
  }

  private static Int4 sum(Int2[] columns, int start, int from, int to, int radius) {
    Int4 sums = Int4.all(0);
    // This many columns can be added before a half overflows.
    int group = Math.min(257 / (2 * radius + 1), Math.max(to - from, 1));
    for (int first = from; first < to; first += group) {
      Hints.unroll();
      Int2 words = Int2.all(0);
      for (int i = 0; i < group; i++) {
        Hints.unroll();
        if (first + i < to) {
          words = words.plus(columns[start + first + i]);
        }
      }
      sums = sums.plus(widen(words, radius));
    }
    return sums;
  }

  /** Starts from the sums of all but the last column of the first box. */
  private static void slide(Int4 first, Int2[] columns, int start, int radius, int[] means) {
    int half = area(radius) / 2;
    Int4 sums = first.plus(widen(Int2.all(half * BOTH_HALVES), radius));
    for (int i = 0; i < means.length; i++) {
      Hints.unroll();
      sums = sums.plus(widen(columns[start + i + 2 * radius], radius));
      Int2 words = sums.xy();
      Int2 upper =
          fitsHalfWords(radius)
              ? new Int2(words.x() >>> 16, words.y() >>> 16)
              : new Int2(sums.z(), sums.w());
      Int2 lower = words.minus(upper.times(1 << 16));
      means[i] = quotients(new Int4(lower.x(), lower.y(), upper.x(), upper.y()), area(radius));
      sums = sums.minus(widen(columns[start + i], radius));
    }
  }

  /** The first pass for a box too wide for shared memory. */
  @Kernel(x = 128)
  static void columns(Invocation at, int[] pixels, int[] sums, int width, int height, int radius) {
    int x = at.globalId().x();
    if (x >= width) {
      return;
    }
    int top = at.globalId().y() * RUN;
    Int4 sum = Int4.all(0);
    for (int y = top - radius; y < top + radius; y++) {
      sum = sum.plus(channels(pixels[ShaderMath.clamp(y, 0, height - 1) * width + x]));
    }
    for (int y = top; y < Math.min(top + RUN, height); y++) {
      sum = sum.plus(channels(pixels[Math.min(y + radius, height - 1) * width + x]));
      Int4.store(sums, y * width + x, sum);
      sum = sum.minus(channels(pixels[Math.max(y - radius, 0) * width + x]));
    }
  }

  /** The second pass for a wide box. */
  @Kernel(x = 128)
  static void rows(Invocation at, int[] sums, int[] blurred, int width, int height, int radius) {
    if (at.globalId().x() >= height) {
      return;
    }
    int row = at.globalId().x() * width;
    int left = at.globalId().y() * RUN;
    Int4 sum = Int4.all(0);
    for (int x = left - radius; x < left + radius; x++) {
      sum = sum.plus(Int4.load(sums, row + ShaderMath.clamp(x, 0, width - 1)));
    }
    for (int x = left; x < Math.min(left + RUN, width); x++) {
      sum = sum.plus(Int4.load(sums, row + Math.min(x + radius, width - 1)));
      blurred[row + x] = quotients(sum.plus(area(radius) / 2), area(radius));
      sum = sum.minus(Int4.load(sums, row + Math.max(x - radius, 0)));
    }
  }

  private static Int2 split(int pixel) {
    return new Int2(pixel & EVEN_BYTES, pixel >>> 8 & EVEN_BYTES);
  }

  /** Where halves would overflow, the upper ones are summed again beside the whole words. */
  private static Int4 widen(Int2 words, int radius) {
    int even = words.x();
    int odd = words.y();
    return fitsHalfWords(radius)
        ? new Int4(even, odd, 0, 0)
        : new Int4(even, odd, even >>> 16, odd >>> 16);
  }

  private static boolean fitsHalfWords(int radius) {
    return 256 * area(radius) <= 1 << 16;
  }

  private static int area(int radius) {
    return (2 * radius + 1) * (2 * radius + 1);
  }

  private static Int4 channels(int pixel) {
    return new Int4(pixel & 255, pixel >>> 8 & 255, pixel >>> 16 & 255, pixel >>> 24);
  }

  /** Divides four sums, each below {@code 256 * area}, and packs the results. */
  private static int quotients(Int4 sums, int area) {
    // Nested, since shifting the top byte of a product into a word is one instruction.
    int upper = divide(sums.w(), area) << 8 | divide(sums.z(), area);
    return (upper << 8 | divide(sums.y(), area)) << 8 | divide(sums.x(), area);
  }

  private static int divide(int sum, int area) {
    int reciprocal = ((1 << 24) + area - 1) / area;
    // Rounding the reciprocal up adds sum * excess / area to the product. A small excess cannot
    // carry into the quotient (Granlund and Montgomery, 1994).
    int excess = reciprocal * area - (1 << 24);
    return excess <= (1 << 16) / area
        ? (sum * reciprocal) >>> 24
        : Integer.divideUnsigned(sum, area);
  }
}
