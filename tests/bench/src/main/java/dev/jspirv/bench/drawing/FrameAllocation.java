package dev.jspirv.bench.drawing;

import com.sun.management.ThreadMXBean;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Sequence;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * The heap that one frame of the cubes allocates, once it is compiled. The optional argument is the
 * number of frames.
 */
public final class FrameAllocation {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private FrameAllocation() {}

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    int frames = args.length > 0 ? Integer.parseInt(args[0]) : 20_000;
    try (Device device = Device.vulkan()) {
      ExampleScene scene = new ExampleScene(device, 4);
      scene.resize(16, 9, 1);
      Sequence frame = scene.frame();
      List<ExampleScene.Shot> film = scene.film(100, 1);
      System.out.println(device + ", bytes a frame");
      System.out.println("replayed: " + bytesEach(frames, number -> frame.submit()));
      System.out.println(
          "with a new time, step and camera: "
              + bytesEach(frames, number -> scene.show(film.get(number % film.size()))));
    }
  }

  private static long bytesEach(int frames, IntConsumer frame) {
    for (int i = 0; i < frames; i++) frame.accept(i);
    long before = THREADS.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < frames / 4; i++) frame.accept(i);
    return (THREADS.getCurrentThreadAllocatedBytes() - before) / (frames / 4);
  }
}
