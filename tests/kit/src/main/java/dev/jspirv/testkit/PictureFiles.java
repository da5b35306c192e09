package dev.jspirv.testkit;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Pictures as PNG. */
final class PictureFiles {
  private static final int MOST = 0xFF;

  private PictureFiles() {}

  static byte[] encode(Picture picture) throws IOException {
    var image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, picture.width(), picture.height(), picture.argb(), 0, picture.width());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(image, "png", bytes);
    return bytes.toByteArray();
  }

  static Picture read(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    BufferedImage image;
    try {
      image = ImageIO.read(new ByteArrayInputStream(bytes));
    } catch (IOException e) {
      throw new IOException(file + " is a damaged picture: " + e.getMessage(), e);
    }
    if (image == null) throw new IOException(file + " is not a PNG, JPEG, GIF or BMP picture");
    ColorModel model = image.getColorModel();
    boolean grey =
        model.getColorSpace().getType() == ColorSpace.TYPE_GRAY
            && !(model instanceof IndexColorModel);
    return Picture.of(
        image.getWidth(),
        image.getHeight(),
        (x, y) -> grey ? grey(image, x, y) : image.getRGB(x, y));
  }

  /**
   * Java takes grey to be linear and would brighten it, so that saving a picture as grey changed
   * it.
   */
  private static int grey(BufferedImage image, int x, int y) {
    float most = (1 << image.getColorModel().getComponentSize(0)) - 1;
    int level = Math.round(image.getRaster().getSample(x, y, 0) / most * MOST);
    return (image.getRGB(x, y) & 0xFF000000) | level * 0x010101;
  }
}
