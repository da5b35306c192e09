package dev.jspirv.kernel;

import dev.jspirv.spirv.TexelFormat;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The size of an image on the JVM, with its checks. */
record Extent(int width, int height) {
  Extent {
    if (width < 1 || height < 1 || (long) width * height > Integer.MAX_VALUE / 4) {
      throw new IllegalArgumentException(
          "an image of " + width + "x" + height + " is empty or has 2^29 texels or more");
    }
  }

  /** The numbers that an image of this size holds, in a format that kernels can have. */
  static <T> List<T> slices(int depth, Supplier<T> slice) {
    if (depth < 1) throw new IllegalArgumentException("an image cannot have the depth " + depth);
    return Stream.generate(slice).limit(depth).toList();
  }

  int channels(TexelFormat format) {
    if (!Format.SUPPORTED.contains(format)) {
      throw new IllegalArgumentException(format + " is not one of " + Format.SUPPORTED);
    }
    return width * height * format.channels();
  }

  int index(int x, int y) {
    if (x < 0 || x >= width || y < 0 || y >= height) {
      throw new IndexOutOfBoundsException(
          "texel (" + x + ", " + y + ") is outside an image of " + width + "x" + height);
    }
    return y * width + x;
  }
}
