package dev.jspirv.bench.drawing;

import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * The frame rate of examples/Cubes.java, with its simulation, beside a GLSL twin that calls Vulkan
 * by hand. Run it in the project's root. The optional argument divides every size.
 */
public final class CubesBenchmark {
  private static final int ROUNDS = 3;

  /** From this far, every cube is in view. */
  private static final float FAR = 2.2f;

  private CubesBenchmark() {}

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    int shrink = args.length > 0 ? Integer.parseInt(args[0]) : 1;
    int side = 512 / shrink;
    try (Device device = Device.vulkan()) {
      System.out.printf(
          Locale.ROOT,
          "%s, %,d cubes; frames/s, median of %d flights%n",
          device,
          side * side,
          ROUNDS);
      System.out.println("| picture | samples | drawn in mid-flight | Java | twin | ratio |");
      ExampleScene scene = new ExampleScene(device, side);
      for (int samples : new int[] {1, 4}) {
        DeviceImage screen = scene.resize(1920 / shrink, 1080 / shrink, samples);
        try (BareCubes twin =
            new BareCubes(scene.cubes(), side, screen.shape().withSamples(samples))) {
          for (float zoom : new float[] {1, FAR}) {
            race(scene, twin, screen, samples, scene.film(Math.max(8, 120 / shrink), zoom));
          }
        }
      }
    }
  }

  private static void race(
      ExampleScene scene,
      BareCubes twin,
      DeviceImage screen,
      int samples,
      List<ExampleScene.Shot> film) {
    // The first shots warm both up, and end in mid-flight, where the pictures must agree.
    List<ExampleScene.Shot> first = film.subList(0, film.size() / 4);
    first.forEach(scene::show);
    int[] ours = screen.readInts();
    first.forEach(twin::show);
    TwinSources.requireAlike("the cubes", ours, twin.picture());
    int drawn = twin.drawn();
    double[][] rates = new double[2][ROUNDS];

    for (int round = 0; round < ROUNDS; round++) {

      rates[0][round] = rate(film, scene::show, screen.device()::finish);

      rates[1][round] = rate(film, twin::show, twin::finish);
    }
    for (double[] each : rates) Arrays.sort(each);
    double java = rates[0][ROUNDS / 2];
    double bare = rates[1][ROUNDS / 2];
    System.out.printf(
        Locale.ROOT,
        "| %s | %d | %,d | %.1f | %.1f | %.3f |%n",
        screen.shape(),
        samples,
        drawn,
        java,
        bare,
        java / bare);
  }

  private static double rate(
      List<ExampleScene.Shot> film, Consumer<ExampleScene.Shot> show, Runnable finish) {
    long start = System.nanoTime();
    film.forEach(show);
    finish.run();
    return film.size() * 1e9 / (System.nanoTime() - start);
  }
}
