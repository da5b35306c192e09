import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.ShaderMath;
import dev.jspirv.kernel.Shared;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceRecords;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.Sequence;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.imageio.ImageIO;

/**
 * A box blur three ways, each giving the same picture, with their times. Writes blurred.png.
 *
 * <pre>jspirv java Blur.java [RADIUS [PICTURE | SIDE]]</pre>
 */
public final class Blur {
  private static final int MAX_RADIUS = 64;

  /** The pixels along the blur that one workgroup makes. */
  private static final int ROW_TILE = 256;

  private static final int COLUMN_TILE = 64;

  private Blur() {}

  /** Reads the whole square for each pixel. */
  @Kernel(x = 16, y = 16)
  public static void naive(
      Invocation at, int[] pixels, int[] blurred, int width, int height, int radius) {
    int x = at.globalId().x();
    int y = at.globalId().y();
    if (x >= width || y >= height) return;
    Int4 sum = Int4.all(0);
    for (int dy = -radius; dy <= radius; dy++) {
      for (int dx = -radius; dx <= radius; dx++) {
        sum = sum.plus(widen(spread(pixels[clamped(x + dx, y + dy, width, height)])));
      }
    }
    blurred[y * width + x] = mean(sum, radius);
  }

  /** A square's sum is a column of row sums: two short loops in place of one nested pair. */
  @Kernel(x = 16, y = 16)
  public static void rows(
      Invocation at, int[] pixels, Int2[] sums, int width, int height, int radius) {
    int x = at.globalId().x();
    int y = at.globalId().y();
    if (x >= width || y >= height) return;
    Int2 sum = Int2.all(0);
    for (int d = -radius; d <= radius; d++) {
      sum = sum.plus(spread(pixels[clamped(x + d, y, width, height)]));
    }
    sums[y * width + x] = sum;
  }

  @Kernel(x = 16, y = 16)
  public static void columns(
      Invocation at, Int2[] sums, int[] blurred, int width, int height, int radius) {
    int x = at.globalId().x();
    int y = at.globalId().y();
    if (x >= width || y >= height) return;
    Int4 sum = Int4.all(0);
    for (int d = -radius; d <= radius; d++) {
      sum = sum.plus(widen(sums[clamped(x, y + d, width, height)]));
    }
    blurred[y * width + x] = mean(sum, radius);
  }

  /** The workgroup reads its tile, and a halo of {@code radius} at each end, from memory once. */
  @Kernel(x = ROW_TILE)
  public static void sharedRows(
      Invocation at,
      int[] pixels,
      Int2[] sums,
      @Shared(ROW_TILE + 2 * MAX_RADIUS) Int2[] tile,
      int width,
      int height,
      int radius) {
    int x = at.globalId().x();
    int y = at.globalId().y();
    int start = at.workgroupId().x() * ROW_TILE - radius;
    for (int i = at.localIndex(); i < ROW_TILE + 2 * radius; i += ROW_TILE) {
      tile[i] = spread(pixels[clamped(start + i, y, width, height)]);
    }
    // Those beyond the edge help to fill the tile, so they leave only after the barrier.
    at.sharedBarrier();
    if (x >= width) return;
    Int2 sum = Int2.all(0);
    for (int d = 0; d <= 2 * radius; d++) sum = sum.plus(tile[at.localIndex() + d]);
    sums[y * width + x] = sum;
  }

  /** The tile is 16 columns wide, so that neighbouring invocations read neighbouring memory. */
  @Kernel(x = 16, y = 16)
  public static void sharedColumns(
      Invocation at,
      Int2[] sums,
      int[] blurred,
      @Shared(16 * (COLUMN_TILE + 2 * MAX_RADIUS)) Int2[] tile,
      int width,
      int height,
      int radius) {
    int x = at.globalId().x();
    int column = at.localId().x();
    int top = at.workgroupId().y() * COLUMN_TILE;
    for (int row = at.localId().y(); row < COLUMN_TILE + 2 * radius; row += 16) {
      tile[row * 16 + column] = sums[clamped(x, top - radius + row, width, height)];
    }
    at.sharedBarrier();
    for (int row = at.localId().y();
        row < COLUMN_TILE && top + row < height && x < width;
        row += 16) {
      Int4 sum = Int4.all(0);
      for (int d = 0; d <= 2 * radius; d++) sum = sum.plus(widen(tile[(row + d) * 16 + column]));
      blurred[(top + row) * width + x] = mean(sum, radius);
    }
  }

  private static int clamped(int x, int y, int width, int height) {
    return ShaderMath.clamp(y, 0, height - 1) * width + ShaderMath.clamp(x, 0, width - 1);
  }

  /** Gives each channel 16 bits, which is room for a row's sum. */
  private static Int2 spread(int pixel) {
    return new Int2(pixel & 0xFF00FF, (pixel >>> 8) & 0xFF00FF);
  }

  private static Int4 widen(Int2 spread) {
    return new Int4(spread.x() & 0xFFFF, spread.y() & 0xFFFF, spread.x() >>> 16, spread.y() >>> 16);
  }

  private static int mean(Int4 sum, int radius) {
    int area = (2 * radius + 1) * (2 * radius + 1);
    Int4 mean = sum.plus(area / 2).dividedBy(area);
    return mean.x() | mean.y() << 8 | mean.z() << 16 | mean.w() << 24;
  }

  public static void main(String[] args) throws IOException {
    if (args.length > 2) fail(2, "usage: Blur.java [RADIUS [PICTURE | SIDE]]");
    int radius = args.length > 0 ? number("RADIUS", args[0], 0, MAX_RADIUS) : 8;
    try (Device device = Device.auto()) {
      int side =
          switch (device.info().kind()) {
            case CHECKER -> 72;
            case CPU -> 384;
            default -> 2048;
          };
      BufferedImage picture;
      if (args.length < 2) picture = tiles(side);
      else {
        picture =
            args[1].matches("-?\\d+") ? tiles(number("SIDE", args[1], 1, 8192)) : read(args[1]);
      }
      int width = picture.getWidth();
      int height = picture.getHeight();
      int[] original = picture.getRGB(0, 0, width, height, null, 0, width);
      System.out.printf("%dx%d, radius %d, on %s%n", width, height, radius, device.info().name());
      write("blurred.png", width, height, blurThreeWays(device, original, width, height, radius));
    }
  }

  private static int[] blurThreeWays(
      Device device, int[] original, int width, int height, int radius) {
    Function<String, Program> kernel =
        name -> device.program(new KernelCompiler().compile(Blur.class, name));
    DeviceInts pixels = device.upload(original);
    DeviceRecords<Int2> sums = device.records(Int2.class, original.length);
    DeviceInts blurred = device.ints(original.length);

    Map<String, List<Dispatch>> ways = new LinkedHashMap<>();
    ways.put("naive", List.of(kernel.apply("naive").threads(width, height).args(pixels, blurred)));
    ways.put(
        "separable",
        List.of(
            kernel.apply("rows").threads(width, height).args(pixels, sums),
            kernel.apply("columns").threads(width, height).args(sums, blurred)));
    ways.put(
        "separable, shared halo",
        List.of(
            kernel.apply("sharedRows").threads(width, height).args(pixels, sums),
            kernel
                .apply("sharedColumns")
                .groups(Math.ceilDiv(width, 16), Math.ceilDiv(height, COLUMN_TILE))
                .args(sums, blurred)));

    // The naive kernel is plain Java too, so the JVM can vouch for a few of its pixels.
    int[] corner = new int[original.length];
    JvmKernel.of(Blur.class, "naive").groups(1).run(original, corner, width, height, radius);
    List<int[]> results = new ArrayList<>();
    ways.forEach(
        (name, passes) -> {
          device.sequence().clear(sums).clear(blurred).run();
          Sequence sequence = device.sequence();
          for (Dispatch pass : passes) sequence.dispatch(pass.args(width, height, radius));
          sequence.run();
          System.out.printf("%-24s %9.3f ms%n", name, sequence.time().millis());
          results.add(blurred.read());
          if (!Arrays.equals(results.getFirst(), results.getLast())) {
            fail(1, name + " gives another picture");
          }
        });
    int few = Math.min(16, width);
    if (!Arrays.equals(corner, 0, few, results.getFirst(), 0, few)) {
      fail(1, "the JVM gives another picture");
    }
    System.out.println("checked: all three give the same picture");
    return results.getFirst();
  }

  private static BufferedImage tiles(int side) {
    BufferedImage picture = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        int across = x * 8 / side;
        int down = y * 8 / side;
        picture.setRGB(
            x,
            y,
            Color.HSBtoRGB((across + 3 * down) / 13f, 0.8f, (across + down) % 2 == 0 ? 1 : 0.2f));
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
