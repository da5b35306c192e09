package dev.jspirv.bench.drawing;

import dev.jspirv.bench.runtime.LeakRun;
import dev.jspirv.vulkan.Device;
import java.io.IOException;
import java.util.List;

/**
 * Shows a small scene of cubes again and again, each time with new push constants, and fails if the
 * heap or the process grows. The optional argument is the number of frames. Give the JVM the
 * options of {@link LeakRun}.
 */
public final class FrameLeakRun {
  private FrameLeakRun() {}

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    int frames = args.length > 0 ? Integer.parseInt(args[0]) : 100_000;
    try (Device device = Device.vulkan()) {
      ExampleScene scene = new ExampleScene(device, 16);
      scene.resize(160, 90, 4);
      List<ExampleScene.Shot> film = scene.film(100, 1);
      LeakRun.requireNoGrowth(device, frames, number -> scene.show(film.get(number % film.size())));
    }
  }
}
