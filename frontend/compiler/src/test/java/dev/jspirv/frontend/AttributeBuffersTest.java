package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float4;
import dev.jspirv.shader.Attributes;
import dev.jspirv.shader.FragmentShader;
import dev.jspirv.shader.Position;
import dev.jspirv.shader.VertexShader;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DeviceRecords;
import dev.jspirv.vulkan.Draw;
import dev.jspirv.vulkan.Topology;
import org.junit.jupiter.api.Test;

/** Each {@code @Attributes} parameter takes one buffer, which must fill it exactly. */
class AttributeBuffersTest {
  record Corner(Float2 at, float depth) {}

  record Flatter(Float2 at) {}

  record Swapped(float depth, Float2 at) {}

  record Varyings(@Position Float4 clip, Float4 tint) {}

  @VertexShader
  static Varyings place(@Attributes Corner corner, @Attributes(perInstance = true) Float4 tint) {
    return new Varyings(corner.at().extend(corner.depth()).extend(1), tint);
  }

  @FragmentShader
  static Float4 shade(Varyings in) {
    return in.tint();
  }

  @Test
  void aBufferFeedsOneParameterAtItsRate() {
    try (Device device = Device.checker()) {
      DeviceImage dot = device.image(TexelFormat.RGBA32F, 1, 1);
      Draw draw =
          device
              .drawProgram(new KernelCompiler().compileShaders(AttributeBuffersTest.class))
              .vertices(1)
              .topology(Topology.POINTS)
              .into(dot);
      DeviceFloats tints = device.upload(new float[] {1, 2, 3, 4, 5, 6, 7, 8});
      DeviceRecords<Corner> corners = device.records(Corner.class, 1);
      draw.attributes(corners, tints).instances(1, 1).run();
      assertThat(dot.readFloats()).containsExactly(5, 6, 7, 8);
      draw.attributes(device.floats(3)).instanceAttributes(tints).run();
      assertThat(dot.readFloats()).containsExactly(1, 2, 3, 4);

      assertThatIllegalArgumentException()
          .isThrownBy(() -> draw.attributes(device.records(Flatter.class, 1)))
          .withMessageContainingAll(
              "AttributeBuffersTest.place+shade reads f32 ",
              "depth at location 1, but Flatter[1] has nothing there");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> draw.attributes(device.records(Swapped.class, 1)))
          .withMessageContaining("but Swapped[1] has f32 Swapped.depth there");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> draw.instanceAttributes(corners))
          .withMessageContaining("for each vertex: mark it @Attributes(perInstance = true)");
    }
  }
}
