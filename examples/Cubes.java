import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float3;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Int3;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Matrix4;
import dev.jspirv.kernel.ShaderMath;
import dev.jspirv.shader.Attributes;
import dev.jspirv.shader.Flat;
import dev.jspirv.shader.FragmentShader;
import dev.jspirv.shader.Position;
import dev.jspirv.shader.VertexShader;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DeviceRecords;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Draw;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Sequence;
import dev.jspirv.window.Key;
import dev.jspirv.window.MouseButton;
import dev.jspirv.window.Window;
import dev.jspirv.window.WindowEvent;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/**
 * One lit cube for each pixel of a picture flies on curl noise to a second picture. A kernel moves
 * them, another counts those in view, and one indirect draw shows them: nothing is read back.
 * Writes cubes-1.png to cubes-4.png, or plays in a window, where dragging turns the camera, the
 * wheel zooms and the space bar pauses.
 *
 * <pre>jspirv java Cubes.java [--window] [SIDE [FRAMES [FROM_PICTURE TO_PICTURE]]]</pre>
 */
public final class Cubes {
  private static final float[] STILLS = {0, 0.3f, 0.52f, 1};

  /**
   * Each picture is 1 wide. The first ends this far left of 0, and the second starts as far right.
   */
  private static final float GAP = 0.12f;

  private static final Float3 SUN = new Float3(-0.45f, 0.8f, 0.4f);
  private static final Float3 NIGHT = new Float3(0.03f, 0.035f, 0.07f);

  private Cubes() {}

  /** A particle. It has drifted from the straight way, and has a colour from each picture. */
  public record Cube(Float3 centre, int firstColour, Float3 drift, int lastColour) {}

  /** The five words of an indexed indirect draw. */
  public record Counts(int indices, int instances, int first, int baseVertex, int firstInstance) {}

  /** Where the cubes are seen from, and how large they are. */
  public record View(Matrix4 camera, Float3 eye, float radius) {}

  /** A corner of the three faces that are turned to the eye. */
  public record Corner(Float3 at) {}

  /** {@code light} has the brightness of each of the three faces. */
  public record Varyings(
      @Position Float4 clip, Float3 at, @Flat Float3 colour, @Flat Float3 light) {}

  /** Moves each cube. Time runs from 0 to 1, or back, and has just changed by {@code step}. */
  @Kernel(x = 256, fastMath = true)
  public static void move(Invocation at, Cube[] cubes, int side, float time, float step) {
    int i = at.globalId().x();
    if (i >= cubes.length) return;
    Cube cube = cubes[i];
    Float3 start = home(i, side, cube.firstColour(), -1 - GAP);
    Float3 goal = home(i, side, cube.lastColour(), GAP);
    float late =
        0.34f * (-GAP - start.x())
            + 0.025f * ShaderMath.sin(9 * start.z())
            + 0.002f * random(i, 0, 0).x()
            + 0.03f;
    float progress = ShaderMath.saturate((time - late) / 0.6f);
    float aloft = 4 * progress * (1 - progress);
    Float3 way =
        start
            .mix(goal, ShaderMath.smoothstep(0, 1, progress))
            .plus(new Float3(0, 0.22f * aloft * aloft, 0));
    Float3 here = way.plus(cube.drift());
    Float3 wind =
        curl(here.times(2.5f).plus(time)).plus(curl(here.times(8).minus(time)).times(0.35f));
    Float3 drift = aloft == 0 ? Float3.all(0) : cube.drift().plus(wind.times(2.2f * aloft * step));
    drift = drift.times(ShaderMath.exp(-12 * step * (1 - aloft)));
    cubes[i] = new Cube(way.plus(drift.times(aloft)), cube.firstColour(), drift, cube.lastColour());
  }

  /** Lists the cubes that are in view, and counts them as the draw's instances. */
  @Kernel(x = 256, fastMath = true)
  public static void cull(Invocation at, Cube[] cubes, Cube[] visible, Counts[] counts, View view) {
    int i = at.globalId().x();
    if (i >= cubes.length || !isVisible(cubes[i], view)) return;
    visible[Atomics.intField(counts, 0, Counts::instances).add(1)] = cubes[i];
  }

  /** Mirrors the three faces toward the eye, so that the other three need never be drawn. */
  @VertexShader
  public static Varyings place(
      @Attributes Corner corner, @Attributes(perInstance = true) Cube cube, View view) {
    Float4 turn = cube.drift().times(12).extend(1).normalize();
    Float4 back = turn.xyz().negate().extend(turn.w());
    Float3 mirror = rotate(view.eye().minus(cube.centre()), back).step(0).times(2).minus(1);
    Float3 world = cube.centre().plus(rotate(corner.at().times(mirror), turn).times(view.radius()));
    Float3 light = rotate(SUN, back).times(mirror).times(0.5f).plus(0.55f);
    Float3 colour =
        fromArgb(cube.firstColour())
            .mix(fromArgb(cube.lastColour()), ShaderMath.smoothstep(-GAP, GAP, cube.centre().x()));
    return new Varyings(
        view.camera().times(world.extend(1)), corner.at(), colour, light.times(light).plus(0.2f));
  }

  /** Near an edge the light of two faces mixes, which rounds the cube. */
  @FragmentShader
  public static Float4 shade(Varyings in) {
    Float3 nearness = in.at().smoothstep(0.6f, 1);
    float light = nearness.dot(in.light()) / nearness.sum();
    return in.colour().times(light).plus(NIGHT).extend(1);
  }

  private static boolean isVisible(Cube cube, View view) {
    Float4 clip = view.camera().times(cube.centre().extend(1));
    return clip.xy().abs().maxComponent() < clip.w() + 8 * view.radius();
  }

  /** The place of a pixel in a picture that lies flat, with its bright parts raised. */
  private static Float3 home(int pixel, int side, int argb, float left) {
    int row = pixel / side;
    float height = 0.03f * fromArgb(argb).dot(new Float3(0.3f, 0.6f, 0.1f));
    return new Float3(left + (pixel % side + 0.5f) / side, height, (row + 0.5f) / side - 0.5f);
  }

  private static Float3 rotate(Float3 v, Float4 quaternion) {
    Float3 axis = quaternion.xyz();
    return v.plus(axis.cross(axis.cross(v).plus(v.times(quaternion.w()))).times(2));
  }

  private static Float3 fromArgb(int argb) {
    Float4 bgra = ShaderMath.unpackUnorm4x8(argb);
    return new Float3(bgra.z(), bgra.y(), bgra.x());
  }

  /**
   * The curl of a field that blends a random vector at each corner of a cell: it never bunches up.
   */
  private static Float3 curl(Float3 place) {
    Int3 cell = place.floor().toInt();
    Float3 within = place.fract();
    Float3 blend = within.smoothstep(0, 1);
    Float3 rate = within.times(Float3.all(1).minus(within)).times(6);
    Float3 sum = Float3.all(0);
    for (int corner = 0; corner < 8; corner++) {
      Int3 step = new Int3(corner & 1, corner >> 1 & 1, corner >> 2);
      Float3 sign = step.toFloat().times(2).minus(1);
      Float3 weight = blend.minus(0.5f).times(sign).plus(0.5f);
      Float3 others =
          new Float3(weight.y() * weight.z(), weight.x() * weight.z(), weight.x() * weight.y());
      Int3 at = cell.plus(step);
      sum = sum.plus(rate.times(sign).times(others).cross(random(at.x(), at.y(), at.z())));
    }
    return sum;
  }

  /** Each component is from -1 to 1. */
  private static Float3 random(int x, int y, int z) {
    int hash = x * 0x2C1B3C6D + y * 0x297A2D39 + z * 0x1B873593 + 0x3C6EF372;
    hash = (hash ^ (hash >>> 15)) * 0x5BD1E995;
    return fromArgb(hash ^ (hash >>> 13)).times(2).minus(1);
  }

  /** The cubes on a device, and the passes of a frame. */
  public static final class Scene {
    public final DeviceRecords<Cube> cubes;
    private final Device device;
    private final DeviceRecords<Counts> counts;
    private final Dispatch move;
    private final Dispatch cull;
    private final Draw draw;
    private final float radius;
    private final List<DeviceImage> targets = new ArrayList<>();
    private Sequence frame;
    private float time;

    /** {@code from} and {@code to} are square pictures of one size. */
    public Scene(Device device, int[] from, int[] to) {
      this.device = device;
      int side = (int) Math.sqrt(from.length);
      radius = 0.48f / side;
      Float3 zero = Float3.all(0);
      cubes =
          device.upload(
              IntStream.range(0, from.length)
                  .mapToObj(i -> new Cube(zero, from[i], zero, to[i]))
                  .toArray(Cube[]::new));
      DeviceRecords<Cube> visible = device.records(Cube.class, from.length);
      // Six triangles around the corner that is nearest to the eye.
      float[] corners = {1, 1, 1, 1, 1, -1, -1, 1, -1, -1, 1, 1, -1, -1, 1, 1, -1, 1, 1, -1, -1};
      short[] indices = {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5, 0, 5, 6, 0, 6, 1};
      counts = device.upload(new Counts[] {new Counts(indices.length, 0, 0, 0, 0)});

      KernelCompiler compiler = new KernelCompiler();
      View view = view(0, 1, 0, 0, 1);
      move =
          device
              .program(compiler.compile(Cubes::move))
              .threads(from.length)
              .args(cubes, side, 0f, 0f);
      cull =
          device
              .program(compiler.compile(Cubes::cull))
              .threads(from.length)
              .args(cubes, visible, counts, view);
      draw =
          device
              .drawProgram(compiler.compileShaders(Cubes.class))
              .indexedIndirect(device.upload(indices), counts)
              .attributes(device.upload(corners), visible)
              .args(view);
      frame = device.sequence();
    }

    /** Records a frame of this size, and gives the image that each one ends up in. */
    public DeviceImage resize(int width, int height, int samples) {
      frame.close();
      targets.forEach(DeviceImage::close);
      targets.clear();
      ImageShape shape = ImageShape.plane(width, height).withSamples(samples);
      DeviceImage depth = device.image(TexelFormat.D32F, shape);
      DeviceImage colour = device.image(TexelFormat.RGBA8, shape);
      targets.addAll(List.of(depth, colour));
      frame =
          device
              .sequence()
              .fill(counts.asInts().slice(1, 1), 0)
              .dispatch(move)
              .dispatch(cull)
              .fill(colour, NIGHT.x(), NIGHT.y(), NIGHT.z(), 1)
              .clear(depth)
              .draw(draw.into(colour, depth));
      if (samples > 1) {
        targets.add(device.image(TexelFormat.RGBA8, width, height));
        frame.resolve(colour, targets.getLast());
      }
      return targets.getLast();
    }

    /** Starts a frame, and does not wait for it. */
    public void show(float now, View view) {
      frame.set("time", now).set("step", Math.abs(now - time)).set("view", view).submit();
      time = now;
    }

    /**
     * A camera that follows the cubes from one picture to the other, turned and zoomed by the user.
     */
    public View view(float now, float aspect, float yaw, float pitch, float zoom) {
      float along = 2 * ShaderMath.smoothstep(0, 1, now) - 1;
      float flight = 1 - along * along;
      Float3 target = new Float3((0.5f + GAP) * along, 0.2f * flight - 0.06f, 0.05f);
      float around = yaw - 0.35f * along - 0.25f * flight;
      float above = Math.clamp(pitch + 0.8f - 0.3f * flight, 0.05f, 1.5f);
      Float3 away =
          new Float3(ShaderMath.sin(around), ShaderMath.tan(above), ShaderMath.cos(around));
      return view(
          target.plus(away.normalize().times(zoom * (1.1f - 0.1f * flight))),
          target,
          new Float3(0, 1, 0),
          aspect);
    }

    private View view(Float3 eye, Float3 target, Float3 up, float aspect) {
      Matrix4 lens = Matrix4.perspective(0.75f, aspect, 0.002f, 20);
      return new View(lens.times(Matrix4.lookAt(eye, target, up)), eye, radius);
    }
  }

  public static void main(String[] arguments) throws IOException {
    List<String> args = new ArrayList<>(List.of(arguments));
    boolean windowed = args.remove("--window");
    if (args.size() == 3 || args.size() > 4) {
      fail(2, "usage: Cubes.java [--window] [SIDE [FRAMES [FROM_PICTURE TO_PICTURE]]]");
    }
    try (Device device = Device.auto()) {
      int scale =
          switch (device.info().kind()) {
            case CHECKER -> 16;
            case CPU -> 4;
            default -> 1;
          };
      int side = args.isEmpty() ? 512 / scale : number("SIDE", args.get(0), 1, 2048);
      int frames =
          args.size() > 1
              ? number("FRAMES", args.get(1), STILLS.length, 1_000_000)
              : scale == 1 ? 600 : 8;
      int[] from = args.size() == 4 ? square(read(args.get(2)), side) : first(side);
      int[] to = args.size() == 4 ? square(read(args.get(3)), side) : last(side);
      Scene scene = new Scene(device, from, to);
      int samples = device.info().kind() == DeviceInfo.Kind.CHECKER ? 1 : 4;
      if (windowed) {
        play(device, scene, samples, args.size() > 1 ? frames : Long.MAX_VALUE);
        return;
      }
      DeviceImage screen = scene.resize(1920 / scale, 1080 / scale, samples);
      film(scene, screen, frames);
      check(scene, screen, side);
    }
  }

  /** Flies there and back until the window is closed, or has shown so many frames. */
  private static void play(Device device, Scene scene, int samples, long frames) {
    try (Window window = Window.open(device, "Cubes", 1280, 720)) {
      DeviceImage screen = scene.resize(window.width(), window.height(), samples);
      Float2 mouse = Float2.all(0);
      Float2 turn = Float2.all(0);
      float zoom = 1;
      boolean paused = false;
      double seconds = 0;
      long clock = System.nanoTime();
      for (long shown = 0;
          shown < frames && window.isOpen() && !window.isDown(Key.ESCAPE);
          shown++) {
        for (WindowEvent event : window.events()) {
          switch (event) {
            case WindowEvent.Resized(int width, int height) ->
                screen = scene.resize(width, height, samples);
            case WindowEvent.KeyPressed(Key key) -> paused ^= key == Key.SPACE;
            case WindowEvent.Scrolled(double dx, double dy) ->
                zoom = Math.clamp(zoom * (float) Math.pow(0.9, dy), 0.02f, 5);
            case WindowEvent.MouseMoved(double x, double y) -> {
              Float2 now = new Float2((float) x, (float) y);
              if (window.isDown(MouseButton.LEFT)) turn = turn.plus(now.minus(mouse).times(0.004f));
              mouse = now;
            }
            default -> {}
          }
        }
        long now = System.nanoTime();
        if (!paused) seconds += (now - clock) / 1e9;
        clock = now;
        float time = (float) (0.5 - 0.5 * Math.cos(seconds / 5));
        scene.show(
            time,
            scene.view(time, (float) screen.width() / screen.height(), -turn.x(), turn.y(), zoom));
        window.present(screen);
      }
    } catch (DeviceException e) {
      fail(1, e.getMessage());
    }
  }

  private static void film(Scene scene, DeviceImage screen, int frames) throws IOException {
    Device device = screen.device();
    // Stills are copied on the device: nothing is read back until the last frame is drawn.
    List<DeviceImage> stills = new ArrayList<>();
    long start = System.nanoTime();
    for (int number = 0; number < frames; number++) {
      float time = number / (frames - 1f);
      scene.show(time, scene.view(time, (float) screen.width() / screen.height(), 0, 0, 1));
      while (stills.size() < STILLS.length && time >= STILLS[stills.size()]) {
        stills.add(device.image(screen.format(), screen.shape()));
        device.sequence().copy(screen, stills.getLast()).run();
      }
    }
    System.out.printf(
        "%,d cubes, %s, %,d frames, %,.0f frames/s on %s%n",
        scene.cubes.length(),
        screen.shape(),
        frames,
        frames * 1e9 / (System.nanoTime() - start),
        device.info().name());
    for (int i = 0; i < stills.size(); i++) write("cubes-" + (i + 1) + ".png", stills.get(i));
  }

  /** Looks straight down on one cube, and asks the same methods on the JVM what should be seen. */
  private static void check(Scene scene, DeviceImage screen, int side) {
    Cube[] cubes = scene.cubes.read();
    for (int i = 0; i < cubes.length; i++) {
      if (cubes[i].centre().distance(home(i, side, cubes[i].lastColour(), GAP)) > 1e-5) {
        fail(1, "cube " + i + " has not landed");
      }
    }
    Cube middle = cubes[side / 2 * side + side / 2];
    Float3 eye = middle.centre().plus(new Float3(0, 0.003f + 12 * scene.radius, 0));
    View view = scene.view(eye, middle.centre(), new Float3(0, 0, -1), 1);
    scene.show(1, view);
    long inView = Arrays.stream(cubes).filter(cube -> isVisible(cube, view)).count();
    int counted = scene.counts.get(0).instances();
    if (Math.abs(counted - inView) > 1 + inView / 50) {
      fail(1, counted + " cubes were drawn, but " + inView + " are in view");
    }
    Float3 expected = shade(place(new Corner(new Float3(0, 1, 0)), middle, view)).xyz().saturate();
    Float3 seen =
        fromArgb(screen.readArgb()[screen.height() / 2 * screen.width() + screen.width() / 2]);
    if (seen.distance(expected) > 0.02) fail(1, "the middle cube is " + seen + ", not " + expected);
    System.out.println("checked: all cubes have landed, and are culled and lit as on the JVM");
  }

  /** The sun sets behind ridges. */
  public static int[] first(int side) {
    return paint(
        side,
        place -> {
          float sun = place.distance(new Float2(0.55f, 0.42f));
          Float3 colour =
              new Float3(0.3f, 0.1f, 0.55f)
                  .mix(new Float3(1, 0.35f, 0.35f), ShaderMath.smoothstep(0, 0.45f, place.y()));
          colour =
              sun < 0.15f
                  ? new Float3(1, 0.95f, 0.7f)
                  : colour.mix(new Float3(1, 0.75f, 0.25f), ShaderMath.exp(-7 * (sun - 0.15f)));
          for (int ridge = 0; ridge < 5; ridge++) {
            float crest = 0.5f + 0.1f * ridge;
            for (float waves = 2; waves < 40; waves *= 2.3f) {
              crest += 0.05f / waves * curl(new Float3(place.x() * waves, ridge + 0.4f, 0.3f)).x();
            }
            if (place.y() < crest) continue;
            Float3 rock =
                new Float3(0.85f, 0.25f, 0.35f).mix(new Float3(0.16f, 0.06f, 0.32f), ridge / 4f);
            colour =
                rock.mix(new Float3(1, 0.55f, 0.4f), ShaderMath.saturate(2 * (place.y() - crest)));
          }
          return colour;
        });
  }

  /** A Julia set, coloured by how slowly each point escapes. */
  public static int[] last(int side) {
    return paint(
        side,
        place -> {
          Float2 z = place.minus(0.5f).times(1.7f);
          int steps = 0;
          for (; steps < 300 && z.dot(z) < 256; steps++) {
            z = new Float2(z.x() * z.x() - z.y() * z.y() - 0.7269f, 2 * z.x() * z.y() + 0.1889f);
          }
          float slowness =
              ShaderMath.sqrt(
                  Math.max(0, steps + 2 - ShaderMath.log2(ShaderMath.log2(z.dot(z) + 2))) / 300);
          Float3 sea =
              new Float3(0.03f, 0.12f, 0.4f)
                  .mix(
                      new Float3(0.05f, 0.8f, 0.85f), ShaderMath.smoothstep(0.1f, 0.55f, slowness));
          return sea.mix(new Float3(1, 0.95f, 0.7f), ShaderMath.smoothstep(0.55f, 1, slowness));
        });
  }

  private static int[] paint(int side, Function<Float2, Float3> colourAt) {
    return IntStream.range(0, side * side)
        .mapToObj(
            pixel ->
                colourAt.apply(
                    new Float2(pixel % side, Math.floorDiv(pixel, side))
                        .plus(0.5f)
                        .dividedBy(side)))
        .mapToInt(
            colour -> ShaderMath.packUnorm4x8(new Float4(colour.z(), colour.y(), colour.x(), 1)))
        .toArray();
  }

  /** The picture stretched to a square, by its nearest pixels. */
  private static int[] square(BufferedImage picture, int side) {
    return paint(
        side,
        place ->
            fromArgb(
                picture.getRGB(
                    (int) (place.x() * picture.getWidth()),
                    (int) (place.y() * picture.getHeight()))));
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

  private static void write(String file, DeviceImage image) throws IOException {
    BufferedImage picture =
        new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_INT_RGB);
    picture.setRGB(0, 0, image.width(), image.height(), image.readArgb(), 0, image.width());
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
