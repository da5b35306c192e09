package dev.jspirv.kernels.internal.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.kernels.Parallel;
import dev.jspirv.vulkan.Device;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShapeCacheTest {
  private static final String PLUGIN =
      """
      import dev.jspirv.kernels.Parallel;

      public class Plugin implements java.util.function.Function<Parallel, Object> {
        enum Mode { UP, DOWN }
        record Point(float x, float y) {}
        static class Cell { int count; Mode mode = Mode.UP; }
        static int step = 2;

        public Object apply(Parallel gpu) {
          Cell[] cells = {new Cell(), new Cell()};
          Point[] points = {new Point(1, 2), new Point(3, 4)};
          gpu.forEach(2, i -> cells[i].count += cells[i].mode == Mode.UP ? step : -step);
          try (var kept = gpu.keep(points)) {
            gpu.forEach(2, i -> points[i] = new Point(points[i].y(), points[i].x()));
          }
          Point sum = gpu.reduce(5000, new Point(0, 0), i -> points[i % 2], (a, b) -> new Point(a.x() + b.x(), a.y() + b.y()));
          return cells[1].count + " " + sum.x();
        }
      }
      """;

  private static Parallel.Body scaling(float[] from, float[] to, float factor) {
    return i -> to[i] = from[i] * factor;
  }

  private static List<LoopShape> shapesOf(Parallel.Body body) {
    return ShapeCache.SHARED.familyOf(body.getClass()).shapes;
  }

  @Test
  void threadsWithAnyValuesAndLengthsShareOneShapeForEachAliasing() {
    try (Device checker = Device.checker()) {
      Parallel gpu = Parallel.on(checker);
      IntStream.rangeClosed(1, 24)
          .parallel()
          .forEach(
              n -> {
                float[] from = new float[n];
                Arrays.fill(from, 2);
                float[] to = n % 2 == 0 ? from : new float[n];
                gpu.forEach(n, scaling(from, to, n));
                assertThat(to).containsOnly(2f * n);
              });
    }
    assertThat(shapesOf(scaling(new float[0], new float[0], 0))).hasSize(2);
  }

  @Test
  void theShapeThatWentUnusedLongestIsDropped() {
    Parallel.Body body = i -> {};
    List<LoopShape> shapes =
        IntStream.of(1, 2, 3)
            .mapToObj(
                depth -> BoundLoop.of(body, body, new int[] {1}, depth, array -> false).shape())
            .toList();
    ShapeCache cache = new ShapeCache(2);
    ShapeCache.Family family = cache.familyOf(body.getClass());
    cache.add(family, shapes.get(0));
    cache.add(family, shapes.get(1));
    cache.noteUse(shapes.get(0));
    cache.add(family, shapes.get(2));
    assertThat(family.shapes).containsExactlyInAnyOrder(shapes.get(0), shapes.get(2));
  }

  @Test
  void anOpenDeviceKeepsNoArrayAlive() throws InterruptedException {
    try (Device checker = Device.checker()) {
      assertCollected(loopOverNewArray(Parallel.on(checker)));
    }
  }

  private static Reference<?> loopOverNewArray(Parallel gpu) {
    int[] values = new int[64];
    for (int round = 0; round < 3; round++) gpu.forEach(64, i -> values[i]++);
    return new WeakReference<>(values);
  }

  @Test
  void anOpenDeviceKeepsNoClassLoaderAlive(@TempDir Path folder) throws Exception {
    Path source = Files.writeString(folder.resolve("Plugin.java"), PLUGIN);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-cp",
                    System.getProperty("java.class.path"),
                    source.toString()))
        .isZero();
    try (Device checker = Device.checker()) {
      assertCollected(runPlugin(folder, Parallel.on(checker)));
    }
  }

  private static Reference<?> runPlugin(Path folder, Parallel gpu) throws Exception {
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, Parallel.class.getClassLoader())) {
      @SuppressWarnings("unchecked")
      var plugin =
          (Function<Parallel, Object>) loader.loadClass("Plugin").getConstructor().newInstance();
      assertThat(plugin.apply(gpu)).isEqualTo("2 15000.0");
      return new WeakReference<>(loader);
    }
  }

  /** Only what is strongly held counts: the JDK itself keeps soft references to classes. */
  private static void assertCollected(Reference<?> reference) throws InterruptedException {
    for (int attempt = 0; attempt < 10 && !reference.refersTo(null); attempt++) {
      System.gc();
      Thread.sleep(10);
    }
    assertThat(reference.get()).isNull();
  }
}
