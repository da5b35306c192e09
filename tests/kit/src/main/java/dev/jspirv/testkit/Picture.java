package dev.jspirv.testkit;

import dev.jspirv.vulkan.DeviceImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntBinaryOperator;

/** An immutable image of 8-bit channels: the argument for an rgba8 image or a sampled one. */
public final class Picture {
  private final int width;
  private final int height;
  private final int[] argb;

  private Picture(int width, int height, int[] argb) {
    this.width = width;
    this.height = height;
    this.argb = argb;
  }

  /** A picture whose pixel at x and y is {@code argb.applyAsInt(x, y)}, as 0xAARRGGBB. */
  public static Picture of(int width, int height, IntBinaryOperator argb) {
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException("a picture cannot be " + width + " by " + height);
    }
    int[] pixels = new int[Math.multiplyExact(width, height)];
    Arrays.setAll(pixels, i -> argb.applyAsInt(i % width, i / width));
    return new Picture(width, height, pixels);
  }

  /** The first level of an image of 8-bit red, green, blue and alpha, as it is now. */
  public static Picture of(DeviceImage image) {
    int[] argb = image.readArgb();
    return of(image.width(), image.height(), (x, y) -> argb[y * image.width() + x]);
  }

  /**
   * The picture in a PNG, JPEG, GIF or BMP file.
   *
   * @throws UncheckedIOException if the file cannot be read, or is no such picture
   */
  public static Picture read(Path file) {
    try {
      return PictureFiles.read(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Writes it as a PNG file, such as one that later runs are compared with.
   *
   * @throws UncheckedIOException if the file cannot be written
   */
  public void write(Path file) {
    try {
      Files.write(file, PictureFiles.encode(this));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A picture of zeros, for a kernel to write. */
  public static Picture blank(int width, int height) {
    return of(width, height, (x, y) -> 0);
  }

  /** The pixels in a row. */
  public int width() {
    return width;
  }

  /** The number of rows. */
  public int height() {
    return height;
  }

  /** One pixel, as 0xAARRGGBB. */
  public int argb(int x, int y) {
    return argb[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)];
  }

  /** A copy of all pixels, row after row from the top. */
  public int[] argb() {
    return argb.clone();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Picture that && width == that.width && Arrays.equals(argb, that.argb);
  }

  @Override
  public int hashCode() {
    return 31 * width + Arrays.hashCode(argb);
  }

  @Override
  public String toString() {
    return width
        + "x"
        + height
        + " "
        + AnyArray.show(argb, pixel -> "%08X".formatted((Integer) pixel));
  }
}
