package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float4;
import dev.jspirv.shader.Fragment;
import dev.jspirv.shader.Position;
import dev.jspirv.shader.Vertex;
import dev.jspirv.shader.VertexShader;
import dev.jspirv.spirv.ShaderPair;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DrawProgram;
import dev.jspirv.vulkan.Validator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Draws fragment shaders over a small picture, and holds each pixel to what the JVM gives. */
final class Canvas {
  static final int SIDE = 8;

  /** What a pixel holds if nothing is drawn there. */
  static final Float4 BLANK = Float4.all(0);

  record Screen(@Position Float4 clip, Float2 uv) {}

  private Canvas() {}

  @VertexShader
  static Screen cover(Vertex at) {
    Float2 uv = new Float2(at.index() & 2, at.index() << 1 & 2);
    return new Screen(uv.times(2).minus(1).extend(0.5f).extend(1), uv);
  }

  static List<Device> devices() {
    return List.of(Twice.CHECKER, Twice.driver());
  }

  /** The varyings that {@link #cover} gives a fragment. */
  static Screen screen(Fragment at) {
    return new Screen(Float4.all(0), at.position().xy().dividedBy(SIDE));
  }

  static List<Float4> pixels(DeviceImage picture) {
    float[] channels = picture.readFloats();
    return IntStream.range(0, channels.length / 4).mapToObj(i -> Float4.load(channels, i)).toList();
  }

  static List<Float4> draw(Device device, ShaderPair pair, Object... arguments) {
    Validator.validate(pair.vertex()).orThrow();
    Validator.validate(pair.fragment()).orThrow();
    try (DrawProgram program = device.drawProgram(pair);
        DeviceImage picture = device.image(TexelFormat.RGBA32F, SIDE, SIDE)) {
      program.vertices(3).into(picture).run(arguments);
      return pixels(picture);
    }
  }

  /** Requires a picture of every device, with and without checks. */
  static void agree(
      Class<?> owner,
      String name,
      float tolerance,
      Function<Fragment, Float4> onJvm,
      Function<Device, List<Object>> arguments) {
    for (Device device : devices()) {
      for (KernelCompiler compiler : List.of(Twice.PLAIN, Twice.CHECKED.withDebugInfo(true))) {
        assertShows(
            draw(device, compiler.compileShaders(owner, name), arguments.apply(device).toArray()),
            tolerance,
            onJvm);
      }
    }
  }

  static void assertShows(List<Float4> pixels, float tolerance, Function<Fragment, Float4> onJvm) {
    for (int i = 0; i < SIDE * SIDE; i++) {
      Fragment at = Fragment.at(i % SIDE, i / SIDE);
      Float4 expected = orBlank(onJvm, at);
      assertThat(pixels.get(i).minus(expected).abs().maxComponent())
          .as("%s is %s, and %s on the JVM", at, pixels.get(i), expected)
          .isLessThanOrEqualTo(tolerance);
    }
  }

  private static Float4 orBlank(Function<Fragment, Float4> shader, Fragment at) {
    try {
      return shader.apply(at);
    } catch (Fragment.Discarded discarded) {
      return BLANK;
    }
  }
}
