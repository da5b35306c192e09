import dev.jspirv.kernels.Parallel;
import dev.jspirv.vulkan.DeviceInfo;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/**
 * The usual recursive path tracer, written for the JVM and moved to the GPU by one {@code forEach}.
 * It writes spheres.png, and compares that with the picture which the JVM's threads make.
 *
 * <p>{@code ./jspirv java examples/PathTracer.java [WIDTH [SAMPLES]]}
 */
public class PathTracer {
  static final int BOUNCES = 12;

  record Vec(float x, float y, float z) {
    static final Vec BLACK = new Vec(0, 0, 0);
    static final Vec WHITE = new Vec(1, 1, 1);

    Vec plus(Vec o) {
      return new Vec(x + o.x, y + o.y, z + o.z);
    }

    Vec minus(Vec o) {
      return new Vec(x - o.x, y - o.y, z - o.z);
    }

    Vec times(Vec o) {
      return new Vec(x * o.x, y * o.y, z * o.z);
    }

    Vec times(float k) {
      return new Vec(x * k, y * k, z * k);
    }

    float dot(Vec o) {
      return x * o.x + y * o.y + z * o.z;
    }

    Vec cross(Vec o) {
      return new Vec(y * o.z - z * o.y, z * o.x - x * o.z, x * o.y - y * o.x);
    }

    Vec unit() {
      return times(1 / (float) Math.sqrt(dot(this)));
    }

    Vec min(Vec o) {
      return new Vec(Math.min(x, o.x), Math.min(y, o.y), Math.min(z, o.z));
    }

    Vec max(Vec o) {
      return new Vec(Math.max(x, o.x), Math.max(y, o.y), Math.max(z, o.z));
    }

    Vec reflected(Vec normal) {
      return minus(normal.times(2 * dot(normal)));
    }

    static Vec inCube(Random random) {
      return new Vec(random.nextFloat(), random.nextFloat(), random.nextFloat());
    }

    static Vec inBall(Random random) {
      while (true) {
        Vec point = inCube(random).times(2).minus(WHITE);
        if (point.dot(point) < 1) return point;
      }
    }
  }

  record Ray(Vec origin, Vec direction) {
    Vec at(float distance) {
      return origin.plus(direction.times(distance));
    }
  }

  record Hit(float distance, Vec point, Vec normal, Material material) {}

  record Bounce(Ray ray, Vec tint) {}

  interface Material {
    /** Null if the ray is absorbed. */
    Bounce scatter(Ray ray, Hit hit, Random random);
  }

  record Matte(Vec color) implements Material {
    @Override
    public Bounce scatter(Ray ray, Hit hit, Random random) {
      return new Bounce(new Ray(hit.point, hit.normal.plus(Vec.inBall(random)).unit()), color);
    }
  }

  record Metal(Vec color, float fuzz) implements Material {
    @Override
    public Bounce scatter(Ray ray, Hit hit, Random random) {
      Vec out = ray.direction.reflected(hit.normal).plus(Vec.inBall(random).times(fuzz));
      return out.dot(hit.normal) > 0 ? new Bounce(new Ray(hit.point, out.unit()), color) : null;
    }
  }

  record Glass(float index) implements Material {
    @Override
    public Bounce scatter(Ray ray, Hit hit, Random random) {
      boolean enters = ray.direction.dot(hit.normal) < 0;
      Vec normal = enters ? hit.normal : hit.normal.times(-1);
      float ratio = enters ? 1 / index : index;
      float cos = -ray.direction.dot(normal);
      float cosOutSquared = 1 - ratio * ratio * (1 - cos * cos);
      // Schlick's approximation of how much is reflected.
      float headOn = (1 - index) * (1 - index) / ((1 + index) * (1 + index));
      float slant = 1 - cos;
      float reflects = headOn + (1 - headOn) * slant * slant * slant * slant * slant;
      Vec out =
          cosOutSquared < 0 || random.nextFloat() < reflects
              ? ray.direction.reflected(normal)
              : ray.direction
                  .times(ratio)
                  .plus(normal.times(ratio * cos - (float) Math.sqrt(cosOutSquared)));
      return new Bounce(new Ray(hit.point, out.unit()), Vec.WHITE);
    }
  }

  record Box(Vec low, Vec high) {
    Box around(Box other) {
      return new Box(low.min(other.low), high.max(other.high));
    }

    boolean isCrossedBy(Ray ray, float limit) {
      Vec inverse = new Vec(1 / ray.direction.x, 1 / ray.direction.y, 1 / ray.direction.z);
      Vec a = low.minus(ray.origin).times(inverse);
      Vec b = high.minus(ray.origin).times(inverse);
      Vec in = a.min(b);
      Vec out = a.max(b);
      return Math.max(Math.max(in.x, in.y), Math.max(in.z, 0))
          <= Math.min(Math.min(out.x, out.y), Math.min(out.z, limit));
    }
  }

  interface Shape {
    /** The first hit that is nearer than a limit, or null. */
    Hit hit(Ray ray, float limit);

    Box box();
  }

  record Sphere(Vec center, float radius, Material material) implements Shape {
    @Override
    public Hit hit(Ray ray, float limit) {
      Vec offset = center.minus(ray.origin);
      float along = offset.dot(ray.direction);
      float square = along * along - offset.dot(offset) + radius * radius;
      if (square < 0) return null;
      float half = (float) Math.sqrt(square);
      float distance = along - half > 0.01f ? along - half : along + half;
      if (distance <= 0.01f || distance >= limit) return null;
      Vec point = ray.at(distance);
      return new Hit(distance, point, point.minus(center).times(1 / radius), material);
    }

    @Override
    public Box box() {
      Vec corner = Vec.WHITE.times(radius);
      return new Box(center.minus(corner), center.plus(corner));
    }
  }

  /** A node of the hierarchy of boxes. */
  record Group(Box box, Shape left, Shape right) implements Shape {
    static Shape of(List<Shape> shapes, boolean byX) {
      if (shapes.size() == 1) return shapes.getFirst();
      shapes.sort(Comparator.comparing(shape -> byX ? shape.box().low.x : shape.box().low.z));
      Shape left = of(shapes.subList(0, shapes.size() / 2), !byX);
      Shape right = of(shapes.subList(shapes.size() / 2, shapes.size()), !byX);
      return new Group(left.box().around(right.box()), left, right);
    }

    @Override
    public Hit hit(Ray ray, float limit) {
      if (!box.isCrossedBy(ray, limit)) return null;
      Hit first = left.hit(ray, limit);
      Hit nearer = right.hit(ray, first == null ? limit : first.distance);
      return nearer != null ? nearer : first;
    }
  }

  static Vec trace(Shape world, Ray ray, int bounces, Random random) {
    if (bounces == 0) return Vec.BLACK;
    Hit hit = world.hit(ray, Float.MAX_VALUE);
    if (hit == null) {
      float up = (ray.direction.y + 1) / 2;
      return Vec.WHITE.times(1 - up).plus(new Vec(0.5f, 0.7f, 1).times(up));
    }
    Bounce bounce = hit.material.scatter(ray, hit, random);
    return bounce == null
        ? Vec.BLACK
        : bounce.tint.times(trace(world, bounce.ray, bounces - 1, random));
  }

  final Shape world = scene();
  final Vec eye = new Vec(13, 2, 3);
  final Vec ahead = eye.times(-1).unit();
  final Vec right = ahead.cross(new Vec(0, 1, 0)).unit();
  final Vec down = ahead.cross(right);
  final int width;
  final int height;
  final int samples;

  PathTracer(int width, int samples) {
    this.width = width;
    this.height = width * 9 / 16;
    this.samples = samples;
  }

  static Shape scene() {
    List<Shape> shapes = new ArrayList<>();
    shapes.add(new Sphere(new Vec(0, 1, 0), 1, new Glass(1.5f)));
    shapes.add(new Sphere(new Vec(-4, 1, 0), 1, new Matte(new Vec(0.4f, 0.2f, 0.1f))));
    shapes.add(new Sphere(new Vec(4, 1, 0), 1, new Metal(new Vec(0.7f, 0.6f, 0.5f), 0)));
    Random random = new Random(1);
    for (int x = -9; x < 9; x++) {
      for (int z = -9; z < 9; z++) {
        Vec color = Vec.inCube(random);
        Material material =
            switch (random.nextInt(10)) {
              case 0 -> new Glass(1.5f);
              case 1, 2 -> new Metal(color.plus(Vec.WHITE).times(0.5f), random.nextFloat() / 2);
              default -> new Matte(color.times(color));
            };
        shapes.add(
            new Sphere(
                new Vec(x + random.nextFloat(0.6f), 0.2f, z + random.nextFloat(0.6f)),
                0.2f,
                material));
      }
    }
    Shape ground = new Sphere(new Vec(0, -300, 0), 300, new Matte(new Vec(0.5f, 0.5f, 0.5f)));
    Shape balls = Group.of(shapes, true);
    return new Group(ground.box().around(balls.box()), ground, balls);
  }

  int pixel(int index) {
    Random random = new Random(index * 0x9E3779B97F4A7C15L);
    Vec sum = Vec.BLACK;
    for (int i = 0; i < samples; i++) {
      float x = (index % width + random.nextFloat() - width / 2f) / height * 0.35f;
      float y = (index / width + random.nextFloat() - height / 2f) / height * 0.35f;
      Ray ray = new Ray(eye, ahead.plus(right.times(x)).plus(down.times(y)).unit());
      sum = sum.plus(trace(world, ray, BOUNCES, random));
    }
    Vec mean = sum.times(1f / samples);
    return level(mean.x) << 16 | level(mean.y) << 8 | level(mean.z);
  }

  static int level(float light) {
    return (int) (255 * (float) Math.sqrt(Math.min(light, 1)));
  }

  public static void main(String[] args) throws IOException {
    if (args.length > 2) fail(2, "usage: PathTracer.java [WIDTH [SAMPLES]]");
    Parallel gpu = Parallel.auto();
    DeviceInfo.Kind kind = gpu.device().map(d -> d.info().kind()).orElse(DeviceInfo.Kind.CPU);
    int usualWidth = kind == DeviceInfo.Kind.CHECKER ? 32 : kind == DeviceInfo.Kind.CPU ? 160 : 960;
    int width = args.length > 0 ? number("WIDTH", args[0], 16, 3840) : usualWidth;
    int samples = args.length > 1 ? number("SAMPLES", args[1], 1, 1024) : usualWidth / 30;
    PathTracer tracer = new PathTracer(width, samples);
    int[] expected = new int[tracer.width * tracer.height];
    int[] pixels = new int[expected.length];

    long start = System.nanoTime();
    IntStream.range(0, expected.length).parallel().forEach(i -> expected[i] = tracer.pixel(i));
    System.out.printf("the JVM's threads: %d ms%n", (System.nanoTime() - start) / 1_000_000);
    for (String run : List.of("first, with compiling", "again")) {
      start = System.nanoTime();
      gpu.forEach(pixels.length, i -> pixels[i] = tracer.pixel(i));
      System.out.printf("the device, %s: %d ms%n", run, (System.nanoTime() - start) / 1_000_000);
    }

    // A device may round a quotient or a root the other way, and now and then that sends a ray
    // elsewhere.
    long apart = 0;
    for (int i = 0; i < pixels.length; i++) {
      for (int shift = 0; shift < 24; shift += 8) {
        apart += Math.abs((pixels[i] >> shift & 255) - (expected[i] >> shift & 255));
      }
    }
    double mean = apart / (3.0 * pixels.length);
    if (mean > 2) fail(1, "the device's picture is not the JVM's");
    System.out.printf("checked: the pictures differ by %.3f levels of 255 on average%n", mean);

    BufferedImage image =
        new BufferedImage(tracer.width, tracer.height, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, tracer.width, tracer.height, pixels, 0, tracer.width);
    ImageIO.write(image, "png", new File("spheres.png"));
    System.out.println("wrote spheres.png");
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
