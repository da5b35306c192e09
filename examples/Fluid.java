import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Matrix2;
import dev.jspirv.kernel.ShaderMath;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceRecords;
import dev.jspirv.vulkan.Sequence;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * A dam breaks in a particle-in-cell fluid. Writes four moments of it to fluid.png.
 *
 * <pre>jspirv java Fluid.java [CELLS_A_SIDE [STEPS]]</pre>
 */
public final class Fluid {
  /**
   * A particle's mass. Integer atomics add exactly and in any order, so the grid is fixed-point.
   */
  private static final int MASS = 256 * 256;

  private static final float SPEED_SCALE = 256;
  private static final float STIFFNESS = 0.12f;
  private static final int WALL = 3;
  private static final int STILLS = 4;
  private static final int STILL_SIDE = 256;

  private Fluid() {}

  /** Lengths are in cells, and times in steps. {@code shear} is how the velocity varies nearby. */
  public record Particle(Float2 place, Float2 velocity, Matrix2 shear, float volume) {}

  public record Cell(int mass, int momentumX, int momentumY) {}

  /** Shares each particle's mass and momentum among the nine cells around it. */
  @Kernel(x = 64)
  public static void scatter(Invocation at, Particle[] particles, Cell[] grid, int side) {
    int i = at.globalId().x();
    if (i >= particles.length) return;
    Particle particle = particles[i];
    // A squeezed particle pushes its cells outward.
    float pressure = 4 * STIFFNESS * (1 - particle.volume());
    for (int corner = 0; corner < 9; corner++) {
      Int2 cell = neighbour(particle.place(), corner);
      Float2 offset = cell.toFloat().minus(particle.place());
      int mass = share(particle.place(), corner);
      Float2 velocity =
          particle.velocity().plus(particle.shear().times(offset)).plus(offset.times(pressure));
      Int2 momentum = velocity.times(mass * SPEED_SCALE).toInt();
      int index = cell.y() * side + cell.x();
      Atomics.intField(grid, index, Cell::mass).add(mass);
      Atomics.intField(grid, index, Cell::momentumX).add(momentum.x());
      Atomics.intField(grid, index, Cell::momentumY).add(momentum.y());
    }
  }

  /** Gives each particle the velocity of its cells, and moves it. */
  @Kernel(x = 64)
  public static void gather(Invocation at, Particle[] particles, Cell[] grid, int side) {
    int i = at.globalId().x();
    if (i >= particles.length) return;
    Float2 place = particles[i].place();
    Float2 velocity = Float2.all(0);
    Matrix2 shear = new Matrix2(Float2.all(0), Float2.all(0));
    for (int corner = 0; corner < 9; corner++) {
      Int2 cell = neighbour(place, corner);
      Float2 offset = cell.toFloat().minus(place).times(4);
      Float2 part =
          velocityOf(grid[cell.y() * side + cell.x()], cell, side)
              .times((float) share(place, corner) / MASS);
      velocity = velocity.plus(part);
      shear = shear.plus(new Matrix2(part.times(offset.x()), part.times(offset.y())));
    }
    float volume =
        ShaderMath.clamp(particles[i].volume() * (1 + shear.x().x() + shear.y().y()), 0.5f, 1.01f);
    particles[i] = new Particle(place.plus(velocity).clamp(1, side - 2), velocity, shear, volume);
  }

  /** A cell's velocity after gravity, with nothing flowing into a wall. */
  private static Float2 velocityOf(Cell cell, Int2 at, int side) {
    float scale = Math.max(cell.mass(), 1) * SPEED_SCALE;
    float x = cell.momentumX() / scale;
    float y = cell.momentumY() / scale + 0.01f / side;
    return new Float2(stopped(x, at.x(), side), stopped(y, at.y(), side));
  }

  private static float stopped(float speed, int cell, int side) {
    return (speed < 0 ? cell < WALL : cell >= side - WALL) ? 0 : speed;
  }

  private static Int2 neighbour(Float2 place, int corner) {
    return place.minus(0.5f).toInt().plus(new Int2(corner % 3, corner / 3));
  }

  /** A neighbour's part of {@link #MASS}. The nine parts add up to it exactly. */
  private static int share(Float2 place, int corner) {
    Float2 within = place.minus(0.5f).fract();
    return weight(within.x(), corner % 3) * weight(within.y(), corner / 3);
  }

  /** A quadratic B-spline in 256ths, whose middle takes what rounding leaves. */
  private static int weight(float within, int which) {
    int before = (int) (128 * (1 - within) * (1 - within) + 0.5f);
    int after = (int) (128 * within * within + 0.5f);
    return which == 0 ? before : which == 2 ? after : 256 - before - after;
  }

  public static void main(String[] args) throws IOException {
    if (args.length > 2) fail(2, "usage: Fluid.java [CELLS_A_SIDE [STEPS]]");
    try (Device device = Device.auto()) {
      int usual =
          switch (device.info().kind()) {
            case CHECKER -> 20;
            case CPU -> 64;
            default -> 256;
          };
      int side = args.length > 0 ? number("CELLS_A_SIDE", args[0], 16, 1024) : usual;
      int steps = args.length > 1 ? number("STEPS", args[1], STILLS, 10_000_000) : 28 * side;
      DeviceRecords<Particle> particles = device.upload(column(side));
      DeviceRecords<Cell> grid = device.records(Cell.class, (long) side * side);
      System.out.printf(
          "%,d particles in %d by %d cells on %s%n",
          particles.length(), side, side, device.info().name());

      KernelCompiler compiler = new KernelCompiler();
      Sequence step =
          device
              .sequence()
              .clear(grid)
              .dispatch(
                  device
                      .program(compiler.compile(Fluid::scatter))
                      .threads(particles.length())
                      .args(particles, grid, side))
              .dispatch(
                  device
                      .program(compiler.compile(Fluid::gather))
                      .threads(particles.length())
                      .args(particles, grid, side));

      int[] strip = new int[STILLS * STILL_SIDE * STILL_SIDE];
      Arrays.fill(strip, 0xFF0B1020);
      int done = 0;
      for (int still = 0; still < STILLS; still++) {
        for (; done < steps * (still + 1) / STILLS; done++) step.submit();
        long mass = Stream.of(grid.read()).mapToLong(Cell::mass).sum();
        System.out.printf(
            "step %,d of %,d: the grid holds the mass of %,.4f particles%n",
            done, steps, (double) mass / MASS);
        if (mass != particles.length() * MASS) fail(1, "mass is not conserved");
        paint(strip, still, particles.read(), side);
      }
      System.out.println("checked: mass is conserved exactly");
      write("fluid.png", STILLS * STILL_SIDE, STILL_SIDE, strip);
    }
  }

  /** Still water against the left wall, four particles to a cell. */
  private static Particle[] column(int side) {
    int across = (side - 2 * WALL) * 4 / 5;
    int up = (side - 2 * WALL) * 7 / 5;
    Random jitter = new Random(1);
    Float2 rest = Float2.all(0);
    Particle[] particles = new Particle[across * up];
    for (int i = 0; i < particles.length; i++) {
      int row = i / across;
      Float2 place =
          new Float2(
              WALL + (i % across + jitter.nextFloat()) / 2,
              side - 1 - WALL - (row + jitter.nextFloat()) / 2);
      particles[i] = new Particle(place, rest, new Matrix2(rest, rest), 1);
    }
    return particles;
  }

  /** Draws the particles into one still of the strip: the faster, the whiter. */
  private static void paint(int[] strip, int still, Particle[] particles, int side) {
    int dot = Math.max(1, STILL_SIDE / side * 3 / 4);
    for (Particle particle : particles) {
      Int2 pixel = particle.place().times((float) STILL_SIDE / side).toInt();
      int colour = Color.HSBtoRGB(0.57f, 1 - Math.min(1, particle.velocity().length() * 7), 1);
      for (int row = pixel.y(); row < pixel.y() + dot; row++) {
        int start = (row * STILLS + still) * STILL_SIDE + pixel.x();
        Arrays.fill(strip, start, start + dot, colour);
      }
    }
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
