import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernel.Float3;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Image2D;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.Timings;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/**
 * Inverts the colours of a picture, and writes inverted.png.
 *
 * <pre>jspirv java Invert.java [PICTURE | WIDTH HEIGHT]</pre>
 */
public final class Invert {
  private Invert() {}

  /** The kernel never writes {@code source}, so the module marks it read-only. */
  @Kernel(x = 8, y = 8)
  public static void invert(Invocation at, Image2D source, Image2D target) {
    int x = at.globalId().x();
    int y = at.globalId().y();
    // The last workgroups of each row and column hang over the edge.
    if (x >= source.width() || y >= source.height()) return;
    Float4 texel = source.load(x, y);
    target.store(x, y, Float3.all(1).minus(texel.xyz()).extend(texel.w()));
  }

  public static void main(String[] args) throws IOException {
    if (args.length > 2) fail(2, "usage: Invert.java [PICTURE | WIDTH HEIGHT]");
    try (Device device = Device.auto()) {
      BufferedImage picture;
      if (args.length == 1) picture = read(args[0]);
      else if (args.length == 2) {
        picture = rings(number("WIDTH", args[0], 1, 8192), number("HEIGHT", args[1], 1, 8192));
      } else {
        picture =
            device.info().kind() == DeviceInfo.Kind.CHECKER ? rings(479, 270) : rings(1920, 1080);
      }
      int width = picture.getWidth();
      int height = picture.getHeight();
      int[] before = picture.getRGB(0, 0, width, height, null, 0, width);

      DeviceImage source = device.image(TexelFormat.RGBA8, width, height).writeArgb(before);
      DeviceImage target = device.image(TexelFormat.RGBA8, width, height);
      Program invert = device.program(new KernelCompiler().compile(Invert::invert));
      Timings time = invert.threads(width, height).time(source, target);
      int[] after = target.readArgb();
      System.out.printf(
          "%dx%d in %.3f ms on %s%n", width, height, time.millis(), device.info().name());

      for (int i = 0; i < before.length; i++) {
        if (after[i] != (before[i] ^ 0xFFFFFF)) fail(1, "pixel " + i + " is wrong");
      }
      System.out.println("checked: every pixel is inverted");
      write("inverted.png", width, height, after);
    }
  }

  private static BufferedImage rings(int width, int height) {
    BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int ring = (int) (Math.hypot(x - width / 2.0, y - height / 2.0) * 16 / height);
        picture.setRGB(x, y, Color.HSBtoRGB(ring / 16f, 0.7f, ring % 2 == 0 ? 1 : 0.6f));
      }
    }
    return picture;
  }

  private static BufferedImage read(String file) {
    String problem = "not a PNG, JPEG, GIF or BMP picture";
    try {
      BufferedImage picture = ImageIO.read(new File(file));
      if (picture != null) return picture;
    } catch (IOException e) {
      problem = Files.exists(Path.of(file)) ? e.getMessage() : "no such file";
    }
    fail(1, file + ": " + problem);
    throw new AssertionError();
  }

  private static void write(String file, int width, int height, int[] argb) throws IOException {
    BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    picture.setRGB(0, 0, width, height, argb, 0, width);
    ImageIO.write(picture, "png", new File(file));
    System.out.println("wrote " + file);
  }

  private static int number(String name, String text, int min, int max) {
    long value = text.matches("-?\\d{1,10}") ? Long.parseLong(text) : min - 1L;
    if (value < min || value > max) {
      fail(2, "%s must be from %d to %d, but is %s".formatted(name, min, max, text));
    }
    return (int) value;
  }

  private static void fail(int status, String message) {
    System.err.println(message);
    System.exit(status);
  }
}
