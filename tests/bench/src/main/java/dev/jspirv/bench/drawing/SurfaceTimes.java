package dev.jspirv.bench.drawing;

import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernel.Float3;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.Draw;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Sampling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times two Java fragment shaders beside their GLSL twins, by the device's clock, after comparing
 * their pictures. The optional argument divides the width and the height.
 */
public final class SurfaceTimes {
  private static final int RUNS = 41;
  private static final int LIGHTS = 8;

  private SurfaceTimes() {}

  public static void main(String[] args) {
    int shrink = args.length > 0 ? Integer.parseInt(args[0]) : 1;
    try (Device device = Device.vulkan()) {
      DeviceImage target = device.image(TexelFormat.RGBA8, 1920 / shrink, 1080 / shrink);
      System.out.println(device + ", " + target.shape() + "; milliseconds, median of " + RUNS);
      System.out.println("| shader | Java | GLSL | ratio |");
      DeviceImage noise =
          device.image(TexelFormat.RGBA8, ImageShape.plane(512, 512).withAllLevels());
      device.sequence().generateLevels(noise.write(new Random(1).ints(512 * 512).toArray())).run();
      Surfaces.Light[] lights =
          IntStream.range(0, LIGHTS)
              .mapToObj(
                  i ->
                      new Surfaces.Light(
                          new Float3((i + 0.5f) / LIGHTS, i % 3 * 0.4f, 0.2f),
                          new Float3(1, i % 2, 0.5f)))
              .toArray(Surfaces.Light[]::new);
      Float3 eye = new Float3(0.1f, 1, 0.7f);
      race(
          "lit",
          target,
          noise,
          noise,
          Sampling.of(Sampling.Filter.LINEAR, Sampling.Edge.REPEAT),
          device.upload(lights),
          eye);
      race("march", target, eye);
    }
  }

  private static void race(String name, DeviceImage target, Object... arguments) {
    Device device = target.device();
    List<Draw> draws =
        Stream.of(
                device.drawProgram(new KernelCompiler().compileShaders(Surfaces.class, name)),
                device.drawProgram(
                    TwinSources.compile("cover.vert"), TwinSources.compile(name + ".frag")))
            .map(program -> program.vertices(3).into(target).args(arguments))
            .toList();
    List<int[]> pictures = new ArrayList<>();
    for (Draw draw : draws) {
      device.sequence().clear(target).draw(draw).run();
      pictures.add(target.readArgb());
    }
    TwinSources.requireAlike(name, pictures.getFirst(), pictures.getLast());
    // The first half of the runs brings an idle GPU up to its clock.
    double[][] times = new double[2][RUNS];
    for (int run = 0; run < 2 * RUNS; run++) {
      for (int turn = 0; turn < 2; turn++) {
        times[(run + turn) % 2][run % RUNS] = draws.get((run + turn) % 2).time().millis();
      }
    }
    for (double[] each : times) Arrays.sort(each);
    double java = times[0][RUNS / 2];
    double glsl = times[1][RUNS / 2];
    System.out.printf(Locale.ROOT, "| %s | %.4f | %.4f | %.3f |%n", name, java, glsl, java / glsl);
  }
}
