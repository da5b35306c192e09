import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Image2D;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.ShaderMath;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceRecords;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Sequence;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/**
 * One particle for each pixel of a picture drifts on curl noise and settles into a second picture.
 * Writes four of the frames to particles.png.
 *
 * <pre>jspirv java Particles.java [SIDE [FRAMES [FROM_PICTURE TO_PICTURE]]]</pre>
 */
public final class Particles {
  private static final int STILLS = 4;

  private Particles() {}

  /** Where a particle ends, and its colour at the start and at the end. */
  public record Journey(Float2 goal, int firstColour, int lastColour) {}

  /** Moves each particle, and lets it claim the pixel that it is on. Time runs from 0 to 1. */
  @Kernel(x = 256, fastMath = true)
  public static void move(
      Invocation at,
      Float2[] places,
      Journey[] journeys,
      int[] owners,
      int side,
      float time,
      float step) {
    int i = at.globalId().x();
    if (i >= places.length) return;
    float wind = 1 - ShaderMath.smoothstep(0.3f, 0.9f, time);
    Float2 drifted = places[i].plus(curl(places[i], time).times(0.22f * wind * step));
    float pull =
        time >= 1 ? 1 : 1 - ShaderMath.exp(-30 * ShaderMath.smoothstep(0.3f, 1, time) * step);
    Float2 place = drifted.mix(journeys[i].goal(), pull);
    places[i] = place;

    Int2 pixel = place.times(side).floor().toInt();
    if (pixel.x() >= 0 && pixel.x() < side && pixel.y() >= 0 && pixel.y() < side) {
      // The highest index wins, whichever comes first, so a frame never depends on timing.
      Atomics.max(owners, pixel.y() * side + pixel.x(), i + 1);
    }
  }

  /** Colours each pixel by its owner, and frees it for the next frame. */
  @Kernel(x = 16, y = 16)
  public static void draw(
      Invocation at, int[] owners, Journey[] journeys, Image2D frame, float time) {
    int x = at.globalId().x();
    int y = at.globalId().y();
    if (x >= frame.width() || y >= frame.height()) return;
    int pixel = y * frame.width() + x;
    Float4 colour = new Float4(0, 0, 0, 1);
    if (owners[pixel] > 0) {
      Journey journey = journeys[owners[pixel] - 1];
      colour =
          fromArgb(journey.firstColour())
              .mix(fromArgb(journey.lastColour()), ShaderMath.smoothstep(0.4f, 0.9f, time));
    }
    frame.store(x, y, colour);
    owners[pixel] = 0;
  }

  private static Float4 fromArgb(int argb) {
    Float4 bgra = ShaderMath.unpackUnorm4x8(argb);
    return new Float4(bgra.z(), bgra.y(), bgra.x(), bgra.w());
  }

  /** The gradient of a noise field, turned by a right angle: a flow that never bunches up. */
  private static Float2 curl(Float2 place, float time) {
    Float2 slope =
        noiseSlope(place.times(3).plus(time))
            .plus(noiseSlope(place.times(7).minus(time)).times(0.5f));
    return new Float2(slope.y(), -slope.x());
  }

  /** The gradient of value noise, which blends a random height at each corner of a square. */
  private static Float2 noiseSlope(Float2 place) {
    Int2 cell = place.floor().toInt();
    Float2 within = place.fract();
    Float2 blend = within.smoothstep(0, 1);
    Float2 rate = within.times(Float2.all(1).minus(within)).times(6);
    float a = height(cell.x(), cell.y());
    float b = height(cell.x() + 1, cell.y());
    float c = height(cell.x(), cell.y() + 1);
    float d = height(cell.x() + 1, cell.y() + 1);
    return rate.times(
        new Float2(
            ShaderMath.mix(b - a, d - c, blend.y()), ShaderMath.mix(c - a, d - b, blend.x())));
  }

  private static float height(int x, int y) {
    int hash = x * 0x2C1B3C6D + y * 0x297A2D39;
    hash = (hash ^ (hash >>> 15)) * 0x5BD1E995;
    return hash * 0x1p-30f;
  }

  public static void main(String[] args) throws IOException {
    if (args.length == 3 || args.length > 4) {
      fail(2, "usage: Particles.java [SIDE [FRAMES [FROM_PICTURE TO_PICTURE]]]");
    }
    try (Device device = Device.auto()) {
      DeviceInfo.Kind kind = device.info().kind();
      int side =
          args.length > 0
              ? number("SIDE", args[0], 1, 2048)
              : kind == DeviceInfo.Kind.CHECKER ? 64 : 512;
      int usualFrames =
          kind == DeviceInfo.Kind.CHECKER || kind == DeviceInfo.Kind.CPU ? 40 : 10_000;
      int frames = args.length > 1 ? number("FRAMES", args[1], STILLS, 1_000_000) : usualFrames;
      int[] from = args.length == 4 ? square(read(args[2]), side) : paint(side, Particles::sunset);
      int[] to = args.length == 4 ? square(read(args[3]), side) : paint(side, Particles::flower);

      List<int[]> stills = animate(device, from, to, side, frames);
      if (!Arrays.equals(stills.getLast(), to)) fail(1, "the last frame is not the second picture");
      System.out.println("checked: the last frame is the second picture, pixel for pixel");
      int[] strip = new int[STILLS * side * side];
      Arrays.setAll(
          strip, i -> stills.get(i / side % STILLS)[i / (side * STILLS) * side + i % side]);
      write("particles.png", STILLS * side, side, strip);
    }
  }

  private static List<int[]> animate(Device device, int[] from, int[] to, int side, int frames) {
    // The darkest pixel of one picture goes to the darkest of the other, and so on up.
    int[] starts = byBrightness(from);
    int[] goals = byBrightness(to);
    DeviceRecords<Float2> places =
        device.upload(
            IntStream.of(starts).mapToObj(pixel -> centre(pixel, side)).toArray(Float2[]::new));
    DeviceRecords<Journey> journeys =
        device.upload(
            IntStream.range(0, from.length)
                .mapToObj(i -> new Journey(centre(goals[i], side), from[starts[i]], to[goals[i]]))
                .toArray(Journey[]::new));
    DeviceInts owners = device.ints(from.length);
    DeviceImage screen = device.image(TexelFormat.RGBA8, side, side);

    KernelCompiler compiler = new KernelCompiler();
    Dispatch move = device.program(compiler.compile(Particles::move)).threads(from.length);
    Dispatch draw = device.program(compiler.compile(Particles::draw)).threads(side, side);
    Sequence frame =
        device
            .sequence()
            .dispatch(move.args(places, journeys, owners, side, 0f, 1f / frames))
            .dispatch(draw.args(owners, journeys, screen, 0f));

    // Stills are copied on the device: nothing is read back until the last frame is drawn.
    List<DeviceImage> stills = new ArrayList<>();
    float[] stillTimes = {0, 0.25f, 0.62f, 1};
    long start = System.nanoTime();
    for (int number = 1; number <= frames; number++) {
      float time = (float) number / frames;
      frame.set("time", time).submit();
      while (stills.size() < STILLS && time >= stillTimes[stills.size()]) {
        stills.add(device.image(TexelFormat.RGBA8, side, side));
        device.sequence().copy(screen, stills.getLast()).run();
        System.err.printf("frame %,d of %,d%n", number, frames);
      }
    }
    device.finish();
    double seconds = (System.nanoTime() - start) / 1e9;
    System.out.printf(
        "%,d particles, %,d frames, %,.0f frames/s on %s%n",
        from.length, frames, frames / seconds, device.info().name());
    return stills.stream().map(DeviceImage::readArgb).toList();
  }

  private static Float2 centre(int pixel, int side) {
    int row = pixel / side;
    return new Float2(pixel % side, row).plus(0.5f).dividedBy(side);
  }

  private static int[] byBrightness(int[] argb) {
    return IntStream.range(0, argb.length)
        .mapToLong(i -> (long) (fromArgb(argb[i]).dot(new Float4(2, 7, 1, 0)) * 255) << 32 | i)
        .sorted()
        .mapToInt(brightnessAndIndex -> (int) brightnessAndIndex)
        .toArray();
  }

  private static int[] paint(int side, ToIntFunction<Float2> colourAt) {
    return IntStream.range(0, side * side)
        .map(pixel -> colourAt.applyAsInt(centre(pixel, side)))
        .toArray();
  }

  private static int sunset(Float2 place) {
    float sun = place.distance(new Float2(0.5f, 0.45f));
    if (place.y() > 0.68f + 0.04f * Math.sin(place.x() * 11)) {
      return Color.HSBtoRGB(0.62f, 0.8f, 1.1f - place.y());
    }
    return sun < 0.2f
        ? Color.HSBtoRGB(0.14f - sun / 4, 0.7f, 1)
        : Color.HSBtoRGB(0.75f + place.y() / 2.5f, 0.75f, 0.4f + place.y() * 0.8f);
  }

  private static int flower(Float2 place) {
    Float2 offset = place.minus(0.5f);
    float reach =
        (float)
            (offset.length() / (0.32 + 0.13 * Math.cos(7 * Math.atan2(offset.y(), offset.x()))));
    if (offset.length() < 0.08f) return Color.HSBtoRGB(0.13f, 0.8f, 1);
    return reach < 1
        ? Color.HSBtoRGB(0.5f + reach / 5, reach * 0.7f, 1)
        : Color.HSBtoRGB(0.45f, 0.8f, 0.35f - offset.length() / 3);
  }

  /** The picture stretched to a square, by its nearest pixels. */
  private static int[] square(BufferedImage picture, int side) {
    return paint(
        side,
        place ->
            picture.getRGB(
                (int) (place.x() * picture.getWidth()), (int) (place.y() * picture.getHeight())));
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
