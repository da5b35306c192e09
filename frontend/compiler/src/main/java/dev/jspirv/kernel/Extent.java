package dev.jspirv.kernel;

/** The size of an image on the JVM, with its checks. */
record Extent(int width, int height) {
  Extent {
    if (width < 1 || height < 1 || (long) width * height > Integer.MAX_VALUE / 4) {
      throw new IllegalArgumentException(
          "an image of " + width + "x" + height + " is empty or has 2^29 texels or more");
    }
  }

  int texels() {
    return width * height;
  }

  int index(int x, int y) {
    if (x < 0 || x >= width || y < 0 || y >= height) {
      throw new IndexOutOfBoundsException(
          "texel (" + x + ", " + y + ") is outside an image of " + width + "x" + height);
    }
    return y * width + x;
  }
}
