package dev.jspirv.cli.data;

import dev.jspirv.cli.io.Failure;
import dev.jspirv.cli.io.UserFiles;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** The red, green, blue and alpha samples of a picture, as stored: no gamma is applied. */
public final class Bitmap {
  public static final int CHANNELS = 4;

  private static final Set<String> FORMATS =
      Set.of("png", "jpg", "jpeg", "gif", "bmp", "tif", "tiff");
  private static final Set<String> OTHER_FORMATS =
      Set.of("webp", "avif", "heic", "jxl", "exr", "hdr", "tga", "pgm", "ppm", "svg");
  private static final long MAX_PIXELS = 1L << 28;

  private final int width;
  private final int height;
  private final int max;
  private final char[] samples;

  /** A transparent black picture whose samples have 8 or 16 bits. */
  Bitmap(int width, int height, boolean deep) {
    requireSize(width, height);
    this.width = width;
    this.height = height;
    this.max = deep ? 0xffff : 0xff;
    this.samples = new char[width * height * CHANNELS];
  }

  /** Whether the extension is that of a picture; one that cannot be handled is refused. */
  public static boolean isPicture(Path file) {
    String extension = UserFiles.extension(file);
    if (OTHER_FORMATS.contains(extension)) {
      throw Failure.input(
              "." + extension + " pictures are not supported; use PNG, JPEG, GIF, BMP or TIFF")
          .at(file);
    }
    return FORMATS.contains(extension);
  }

  private static void requireSize(int width, int height) {
    if ((long) width * height > MAX_PIXELS || width < 1 || height < 1) {
      throw Failure.input(
          "is " + width + "x" + height + ", but a picture has from 1 to 2^28 pixels");
    }
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** The value of a sample at full intensity. */
  int max() {
    return max;
  }

  int sample(int pixel, int channel) {
    return samples[pixel * CHANNELS + channel];
  }

  void setSample(int pixel, int channel, int value) {
    samples[pixel * CHANNELS + channel] = (char) value;
  }

  /** The sample on a scale of 0 to 255. */
  int sample8(int pixel, int channel) {
    return rescale(sample(pixel, channel), max, 0xff);
  }

  /** The pixel as {@code 0xAARRGGBB}. */
  int argb(int pixel) {
    return sample8(pixel, 3) << 24
        | sample8(pixel, 0) << 16
        | sample8(pixel, 1) << 8
        | sample8(pixel, 2);
  }

  void setArgb(int pixel, int argb) {
    setSample(pixel, 0, argb >> 16 & 0xff);
    setSample(pixel, 1, argb >> 8 & 0xff);
    setSample(pixel, 2, argb & 0xff);
    setSample(pixel, 3, argb >>> 24);
  }

  /** The brightness by the weights of BT.601; a grey sample stays as it is. */
  int luma(int pixel) {
    return (299 * sample(pixel, 0) + 587 * sample(pixel, 1) + 114 * sample(pixel, 2) + 500) / 1000;
  }

  static int rescale(int value, int from, int to) {
    return from == to ? value : (int) (((long) value * to + from / 2) / from);
  }

  public static Bitmap read(byte[] file) {
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) throw Failure.input("is not a PNG, JPEG, GIF, BMP or TIFF picture");
      ImageReader reader = readers.next();
      try {
        return read(reader, in);
      } finally {
        reader.dispose();
      }
    } catch (Failure e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // The JDK's decoders meet damage with unchecked exceptions too.
      throw Failure.input("is a damaged or unsupported picture: " + e.getMessage());
    }
  }

  private static Bitmap read(ImageReader reader, ImageInputStream in) throws IOException {
    List<String> warnings = new ArrayList<>();
    reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
    reader.setInput(in);
    requireSize(reader.getWidth(0), reader.getHeight(0));
    BufferedImage image = reader.read(0);
    for (String warning : warnings) {
      // The JPEG decoder fills in what is missing with grey, and only warns.
      if (warning.matches("(?i).*(truncated|premature).*")) throw new IOException(warning);
    }
    return of(image);
  }

  private static Bitmap of(BufferedImage image) {
    ColorModel model = image.getColorModel();
    if (model instanceof IndexColorModel) {
      Bitmap picture = new Bitmap(image.getWidth(), image.getHeight(), false);
      for (int pixel = 0; pixel < picture.width * picture.height; pixel++) {
        picture.setArgb(pixel, image.getRGB(pixel % picture.width, pixel / picture.width));
      }
      return picture;
    }
    int space = model.getColorSpace().getType();
    if (space != ColorSpace.TYPE_RGB && space != ColorSpace.TYPE_GRAY) {
      throw Failure.input("is in CMYK or another colour space; convert it to RGB");
    }
    if (model.getComponentSize(0) > 16) {
      throw Failure.input("has samples of more than 16 bits; save it as .npy");
    }
    image.coerceData(false);
    Bitmap picture = new Bitmap(image.getWidth(), image.getHeight(), model.getComponentSize(0) > 8);
    picture.copySamples(image);
    return picture;
  }

  /** Reads the raster itself, because getRGB takes grey for linear light and brightens it. */
  private void copySamples(BufferedImage image) {
    ColorModel model = image.getColorModel();
    int colours = model.getNumColorComponents();
    int[] row = new int[width];
    for (int channel = 0; channel < CHANNELS; channel++) {
      boolean absent = channel == 3 && !model.hasAlpha();
      int band = channel == 3 ? colours : Math.min(channel, colours - 1);
      int full = absent ? 1 : (1 << model.getComponentSize(band)) - 1;
      for (int y = 0; y < height; y++) {
        if (!absent) image.getRaster().getSamples(0, y, width, 1, band, row);
        for (int x = 0; x < width; x++) {
          setSample(y * width + x, channel, absent ? max : rescale(row[x], full, max));
        }
      }
    }
  }

  /** Writes the format that the extension names. Only PNG and TIFF keep alpha and 16 bits. */
  public void write(String extension, OutputStream file) throws IOException {
    boolean rich = extension.equals("png") || extension.startsWith("tif");
    boolean deep = rich && max > 0xff;
    ColorModel model =
        new ComponentColorModel(
            ColorSpace.getInstance(ColorSpace.CS_sRGB),
            rich,
            false,
            rich ? Transparency.TRANSLUCENT : Transparency.OPAQUE,
            deep ? DataBuffer.TYPE_USHORT : DataBuffer.TYPE_BYTE);
    WritableRaster raster = model.createCompatibleWritableRaster(width, height);
    for (int pixel = 0; pixel < width * height; pixel++) {
      for (int channel = 0; channel < raster.getNumBands(); channel++) {
        int value = deep ? sample(pixel, channel) : sample8(pixel, channel);
        raster.setSample(pixel % width, pixel / width, channel, value);
      }
    }
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
      if (!ImageIO.write(new BufferedImage(model, raster, false, null), extension, out)) {
        throw new IOException("this JDK has no encoder for ." + extension);
      }
    }
  }
}
