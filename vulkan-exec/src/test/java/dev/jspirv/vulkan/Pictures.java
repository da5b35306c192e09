package dev.jspirv.vulkan;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.internal.tools.Glslang;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Stages from glslang, and small pictures as text, for the tests of drawing. */
final class Pictures {
  private static final Map<String, SpirvModule> COMPILED = new ConcurrentHashMap<>();
  private static final Map<Integer, Character> LETTERS =
      Map.of(
          0,
          '.',
          0xFFFF0000,
          'r',
          0xFF00FF00,
          'g',
          0xFF0000FF,
          'b',
          0xFFFFFF00,
          'y',
          0xFFFFFFFF,
          'w',
          0xFF000000,
          'k');

  static final float[] RED = {1, 0, 0, 1};
  static final float[] GREEN = {0, 1, 0, 1};
  static final float[] BLUE = {0, 0, 1, 1};

  /** Its three vertices cover the target at a depth, and give it coordinates from 0 to 1. */
  static final SpirvModule COVER =
      vertex(
          """
      layout(push_constant) uniform Push { float depth; };
      layout(location = 0) out vec2 uv;
      void main() {
        uv = vec2(gl_VertexIndex & 2, gl_VertexIndex << 1 & 2);
        gl_Position = vec4(uv * 2 - 1, depth, 1);
      }
      """);

  /** Its attribute is a place in a picture of 4 by 4 pixels. Each instance lies a row lower. */
  static final SpirvModule PLACE =
      vertex(
          """
      layout(location = 0) in vec2 at;
      void main() { gl_Position = vec4((at + vec2(0, gl_InstanceIndex)) / 2 - 1, 0.5, 1); }
      """);

  static final SpirvModule PAINT =
      fragment(
          """
      layout(push_constant) uniform Paint { layout(offset = 16) vec4 paint; };
      layout(location = 0) out vec4 color;
      void main() { color = paint; }
      """);

  private Pictures() {}

  static SpirvModule vertex(String source) {
    return compile(source, Glslang.Option.VERTEX);
  }

  static SpirvModule fragment(String source) {
    return compile(source, Glslang.Option.FRAGMENT);
  }

  static DeviceImage canvas(Device device) {
    return device.image(TexelFormat.RGBA8, 4, 4);
  }

  /** A letter for each pixel, with a space between rows. */
  static String text(DeviceImage image) {
    StringBuilder text = new StringBuilder();
    int[] pixels = image.readArgb();
    for (int i = 0; i < pixels.length; i++) {
      if (i > 0 && i % image.width() == 0) text.append(' ');
      text.append(LETTERS.getOrDefault(pixels[i], '?'));
    }
    return text.toString();
  }

  /** Two triangles, anticlockwise, for {@link #PLACE}. */
  static float[] rectangle(float left, float top, float right, float bottom) {
    return new float[] {
      left, top, left, bottom, right, top, right, top, left, bottom, right, bottom
    };
  }

  private static SpirvModule compile(String source, Glslang.Option stage) {
    return COMPILED.computeIfAbsent(
        source,
        key ->
            Glslang.compile(
                "#version 450\n" + source, "test", "main", TargetEnv.VULKAN_1_1, stage));
  }
}
