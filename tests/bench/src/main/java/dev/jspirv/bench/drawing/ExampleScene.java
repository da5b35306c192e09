package dev.jspirv.bench.drawing;

import dev.jspirv.kernel.Float3;
import dev.jspirv.kernel.Matrix4;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.Sequence;
import java.io.File;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * The scene of examples/Cubes.java itself, which is in no module: it is compiled here and called by
 * reflection.
 */
final class ExampleScene {
  static final Path SOURCE = Path.of("examples", "Cubes.java");

  private final Object scene;
  private final MethodHandle show;

  /**
   * A moment of the film. {@code numbers} are those of the view, as the shaders are pushed them.
   */
  record Shot(float time, Object view, FloatBuffer numbers) {}

  ExampleScene(Device device, int side) throws IOException, ReflectiveOperationException {
    Path classes = Files.createTempDirectory("cubes");
    if (ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                null,
                "-proc:none",
                "-parameters",
                "-d",
                classes.toString(),
                SOURCE.toString())
        != 0) {
      throw new IllegalStateException(
          "cannot compile " + SOURCE + ": run this in the project's root");
    }
    classes.toFile().deleteOnExit();
    try (Stream<Path> files = Files.list(classes)) {
      files.map(Path::toFile).forEach(File::deleteOnExit);
    }
    Class<?> cubes =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())
            .loadClass("Cubes");
    scene =
        cubes
            .getClassLoader()
            .loadClass("Cubes$Scene")
            .getConstructors()[0]
            .newInstance(
                device,
                method(cubes, "first").invoke(null, side),
                method(cubes, "last").invoke(null, side));
    show =
        MethodHandles.lookup()
            .unreflect(method(scene.getClass(), "show"))
            .bindTo(scene)
            .asType(MethodType.methodType(void.class, float.class, Object.class));
  }

  DeviceBuffer<?> cubes() throws ReflectiveOperationException {
    return (DeviceBuffer<?>) scene.getClass().getField("cubes").get(scene);
  }

  /** The sequence of one frame. */
  Sequence frame() throws ReflectiveOperationException {
    Field frame = scene.getClass().getDeclaredField("frame");
    frame.setAccessible(true);
    return (Sequence) frame.get(scene);
  }

  DeviceImage resize(int width, int height, int samples) throws ReflectiveOperationException {
    return (DeviceImage) method(scene.getClass(), "resize").invoke(scene, width, height, samples);
  }

  /** The whole flight, there and back, so that it can be repeated. */
  List<Shot> film(int frames, float zoom) throws ReflectiveOperationException {
    List<Shot> shots = new ArrayList<>();
    for (int i = 0; i < frames; i++) {
      float time = 1 - Math.abs(2f * (i + 1) / frames - 1);
      Object view = method(scene.getClass(), "view").invoke(scene, time, 16f / 9, 0f, 0f, zoom);
      Matrix4 camera = (Matrix4) method(view.getClass(), "camera").invoke(view);
      Float3 eye = (Float3) method(view.getClass(), "eye").invoke(view);
      float radius = (Float) method(view.getClass(), "radius").invoke(view);
      shots.add(
          new Shot(
              time,
              view,
              FloatBuffer.allocate(20)
                  .put(camera.toColumns())
                  .put(new float[] {eye.x(), eye.y(), eye.z(), radius})
                  .flip()));
    }
    return shots;
  }

  void show(Shot shot) {
    try {
      show.invokeExact(shot.time, shot.view);
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  private static Method method(Class<?> type, String name) {
    return Stream.of(type.getMethods())
        .filter(method -> method.getName().equals(name))
        .findFirst()
        .orElseThrow();
  }
}
