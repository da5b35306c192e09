import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float3;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.ShaderMath;
import dev.jspirv.kernel.Uniform;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceRecords;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.Sequence;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * Draws a city of boxes with compute kernels alone: culling, a depth buffer, and a work queue for
 * large triangles. Writes the last frame to city.png.
 *
 * <pre>jspirv java Rasterizer.java [WIDTH HEIGHT [BLOCKS_A_SIDE [FRAMES]]]</pre>
 */
public final class Rasterizer {
  private static final float NEAR = 1;
  private static final float ZOOM = 1.9f;
  private static final int SMALL_AREA = 256;
  private static final int QUEUE_CAPACITY = 65_535;

  private Rasterizer() {}

  public record Box(Float3 centre, Float3 halfSize, int hue) {}

  public record Camera(Float3 eye, Float3 right, Float3 up, Float3 forward, int width, int height) {
    Float3 toView(Float3 point) {
      Float3 ray = point.minus(eye);
      return new Float3(ray.dot(right), ray.dot(up), ray.dot(forward));
    }

    /** A pixel's x and y, and 1 over the depth, which is linear across the screen. */
    Float3 toScreen(Float3 view) {
      float scale = 0.5f * ZOOM * height / view.z();
      return new Float3(
          0.5f * width + view.x() * scale, 0.5f * height - view.y() * scale, NEAR / view.z());
    }

    /** Whether the sphere around a box may reach into the view. It errs toward yes. */
    boolean sees(Box box) {
      Float3 view = toView(box.centre());
      float radius = box.halfSize().sum();
      float reach = (view.z() + radius) * height;
      return view.z() + radius > NEAR
          && (Math.abs(view.x()) - radius) * ZOOM * height < (view.z() + radius) * width
          && (Math.abs(view.y()) - radius) * ZOOM * height < reach;
    }
  }

  /** The layout of Vulkan's indirect draw, which a graphics pipeline could take as it is. */
  public record Draw(int vertexCount, int instanceCount, int firstVertex, int firstInstance) {}

  public record Triangle(
      Float3 a, Float3 b, Float3 c, Int2 low, Int2 high, float perArea, int colour) {}

  /** {@code work} holds two indirect dispatches, and then the length of the queue. */
  @Kernel
  public static void reset(Draw[] draw, int[] work) {
    draw[0] = new Draw(36, 0, 0, 0);
    for (int i = 0; i < 7; i++) work[i] = i % 3 == 0 ? 0 : 1;
  }

  /** Lists the boxes in view, and grows the next dispatch to one invocation for each triangle. */
  @Kernel(x = 64)
  public static void cull(
      Invocation at,
      Box[] boxes,
      Draw[] draw,
      int[] visible,
      int[] work,
      @Uniform Camera camera,
      boolean keepAll) {
    int i = at.globalId().x();
    if (i >= boxes.length || !(keepAll || camera.sees(boxes[i]))) return;
    int slot = Atomics.intField(draw, 0, Draw::instanceCount).add(1);
    visible[slot] = i;
    Atomics.max(work, 0, ((slot + 1) * 12 + 63) / 64);
  }

  /** Draws each small triangle at once, and queues each large one for a whole workgroup. */
  @Kernel(x = 64)
  public static void triangles(
      Invocation at,
      Box[] boxes,
      Draw[] draw,
      int[] visible,
      int[] work,
      Triangle[] queue,
      int[] pixels,
      @Uniform Camera camera,
      int smallArea) {
    int i = at.globalId().x();
    if (i >= draw[0].instanceCount() * 12) return;
    Box box = boxes[visible[i / 12]];
    int face = i % 12 / 2;
    Float3 a = camera.toView(corner(box, face, 0));
    Float3 b = camera.toView(corner(box, face, 1 + i % 2));
    Float3 c = camera.toView(corner(box, face, 2 + i % 2));
    if (Math.min(a.z(), Math.min(b.z(), c.z())) < NEAR) return;

    Triangle triangle =
        onScreen(
            camera,
            camera.toScreen(a),
            camera.toScreen(b),
            camera.toScreen(c),
            box.hue() * 8 + face);
    Int2 size = triangle.high().minus(triangle.low());
    if (triangle.perArea() <= 0 || size.x() <= 0 || size.y() <= 0) return;
    int slot = size.x() * size.y() > smallArea ? Atomics.add(work, 6, 1) : queue.length;
    if (slot < queue.length) {
      queue[slot] = triangle;
      Atomics.max(work, 3, slot + 1);
    } else {
      fill(triangle, pixels, camera.width(), Int2.all(0), 1);
    }
  }

  @Kernel(x = 8, y = 8)
  public static void drain(Invocation at, Triangle[] queue, int[] pixels, int width) {
    fill(queue[at.workgroupId().x()], pixels, width, at.localId().xy(), 8);
  }

  /** One of a face's four corners, which go round the same way on every face. */
  private static Float3 corner(Box box, int face, int number) {
    float out = face % 2 == 0 ? 1 : -1;
    float u = number == 1 || number == 2 ? out : -out;
    float v = number >= 2 ? 1 : -1;
    Float3 unit =
        face < 2 ? new Float3(out, u, v) : face < 4 ? new Float3(v, out, u) : new Float3(u, v, out);
    return box.centre().plus(unit.times(box.halfSize()));
  }

  private static Triangle onScreen(Camera camera, Float3 a, Float3 b, Float3 c, int colour) {
    Float2 screen = new Float2(camera.width(), camera.height());
    Int2 low = a.min(b).min(c).xy().floor().clamp(Float2.all(0), screen).toInt();
    Int2 high = a.max(b).max(c).xy().ceil().clamp(Float2.all(0), screen).toInt();
    // A triangle that faces away has a negative area.
    float area = edge(a, b, c.xy());
    return new Triangle(a, b, c, low, high, area > 0 ? 1 / area : 0, colour);
  }

  private static float edge(Float3 from, Float3 to, Float2 point) {
    return from.xy().minus(point).cross(to.xy().minus(point));
  }

  private static void fill(Triangle t, int[] pixels, int width, Int2 first, int stride) {
    for (int y = t.low().y() + first.y(); y < t.high().y(); y += stride) {
      for (int x = t.low().x() + first.x(); x < t.high().x(); x += stride) {
        Float2 point = new Float2(x, y).plus(0.5f);
        Float3 weights =
            new Float3(
                edge(t.b(), t.c(), point), edge(t.c(), t.a(), point), edge(t.a(), t.b(), point));
        if (weights.x() < 0 || weights.y() < 0 || weights.z() < 0) continue;
        float nearness = weights.dot(new Float3(t.a().z(), t.b().z(), t.c().z())) * t.perArea();
        // Depth is in the high bits, so one atomic both tests it and writes the colour.
        int depth = (int) (Math.min(nearness, 1) * 0x7FFFFF);
        Atomics.max(pixels, y * width + x, depth << 8 | t.colour());
      }
    }
  }

  public static void main(String[] args) throws IOException {
    if (args.length == 1 || args.length > 4) {
      fail(2, "usage: Rasterizer.java [WIDTH HEIGHT [BLOCKS_A_SIDE [FRAMES]]]");
    }
    try (Device device = Device.auto()) {
      boolean small = device.info().kind() == DeviceInfo.Kind.CHECKER;
      int width = args.length > 1 ? number("WIDTH", args[0], 1, 4096) : small ? 160 : 800;
      int height = args.length > 1 ? number("HEIGHT", args[1], 1, 4096) : small ? 90 : 450;
      int blocks = args.length > 2 ? number("BLOCKS_A_SIDE", args[2], 1, 400) : small ? 16 : 64;
      int frames = args.length > 3 ? number("FRAMES", args[3], 1, 100_000) : 3;
      write(
          "city.png",
          width,
          height,
          shade(render(device, city(blocks), width, height, frames), width));
    }
  }

  private static int[] render(Device device, Box[] city, int width, int height, int frames) {
    Function<String, Program> kernel =
        name -> device.program(new KernelCompiler().compile(Rasterizer.class, name));
    DeviceRecords<Box> boxes = device.upload(city);
    DeviceRecords<Draw> draw = device.records(Draw.class, 1);
    DeviceRecords<Triangle> queue =
        device.records(Triangle.class, Math.min(QUEUE_CAPACITY, city.length * 6));
    DeviceInts visible = device.scratch(city.length);
    DeviceInts work = device.scratch(7);
    DeviceInts pixels = device.scratch((long) width * height);
    Camera camera = orbit(0, width, height);
    Sequence frame =
        device
            .sequence()
            .clear(pixels)
            .dispatch(kernel.apply("reset").groups(1).args(draw, work))
            .dispatch(
                kernel
                    .apply("cull")
                    .threads(city.length)
                    .args(boxes, draw, visible, work, camera, false))
            .dispatch(
                kernel
                    .apply("triangles")
                    .indirect(work, 0)
                    .args(boxes, draw, visible, work, queue, pixels, camera, SMALL_AREA))
            .dispatch(kernel.apply("drain").indirect(work, 3).args(queue, pixels, width));

    for (int number = 1; number <= frames; number++) {
      camera = orbit(0.2f * number, width, height);
      double millis = frame.set("camera", camera).time().millis();
      int count = draw.get(0).instanceCount();
      System.out.printf(
          "frame %d: %,d of %,d boxes in view, %,d triangles queued, %.2f ms%n",
          number, count, city.length, work.get(3), millis);
      if (count != Stream.of(city).filter(camera::sees).count()) {
        fail(1, "the JVM sees other boxes");
      }
    }
    int[] picture = pixels.read();
    frame.set("keepAll", true).set("smallArea", Integer.MAX_VALUE).run();
    if (!Arrays.equals(picture, pixels.read())) fail(1, "culling or the queue changed the picture");
    System.out.println(
        "checked: the same picture comes with no culling and no queue, on " + device.info().name());
    return picture;
  }

  private static Camera orbit(float angle, int width, int height) {
    Float3 eye = new Float3(18 * ShaderMath.sin(angle), 13, -18 * ShaderMath.cos(angle));
    Float3 forward = new Float3(0, 5, 0).minus(eye).normalize();
    Float3 right = new Float3(0, 1, 0).cross(forward).normalize();
    return new Camera(eye, right, forward.cross(right), forward, width, height);
  }

  /** A paving slab and a building for each block. */
  private static Box[] city(int blocks) {
    Random random = new Random(1);
    List<Box> boxes = new ArrayList<>();
    for (int row = 0; row < blocks; row++) {
      for (int column = 0; column < blocks; column++) {
        Float3 ground = new Float3(column - blocks / 2f, 0, row - blocks / 2f).times(3);
        float half = 0.3f + 3.5f * (float) Math.pow(random.nextFloat(), 4);
        boxes.add(new Box(ground, new Float3(1.5f, 0.01f, 1.5f), 0));
        boxes.add(
            new Box(
                ground.plus(new Float3(0, half, 0)),
                new Float3(0.9f, half, 0.9f),
                1 + random.nextInt(31)));
      }
    }
    return boxes.toArray(Box[]::new);
  }

  /** Turns depth, hue and face into a colour, fading into the sky with distance. */
  private static int[] shade(int[] pixels, int width) {
    float[] light = {0.75f, 0.45f, 1, 0.3f, 0.45f, 0.6f};
    int[] argb = new int[pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      int hue = (pixels[i] & 0xFF) / 8;
      float brightness = light[pixels[i] & 7] * (hue == 0 ? 0.25f : 1);
      Float4 paint =
          ShaderMath.unpackUnorm4x8(
              Color.HSBtoRGB(0.45f + hue / 50f, hue == 0 ? 0.1f : 0.55f, brightness));
      float distance = NEAR * 0x7FFFFF / Math.max(1, pixels[i] >>> 8);
      float up = Math.max(0, 0.3f - (float) (i - i % width) / pixels.length);
      Float4 sky = new Float4(0.93f, 0.88f - up * 0.6f, 0.85f - up * 1.2f, 1);
      argb[i] = ShaderMath.packUnorm4x8(paint.mix(sky, ShaderMath.smoothstep(15, 110, distance)));
    }
    return argb;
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
