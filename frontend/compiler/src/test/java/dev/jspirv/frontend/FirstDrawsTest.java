package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Matrix4;
import dev.jspirv.kernel.Sampler;
import dev.jspirv.kernel.ShaderMath;
import dev.jspirv.kernel.Texture2D;
import dev.jspirv.kernel.Uniform;
import dev.jspirv.shader.Attributes;
import dev.jspirv.shader.FragmentShader;
import dev.jspirv.shader.Position;
import dev.jspirv.shader.VertexShader;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.AttributeLayout;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DeviceRecords;
import dev.jspirv.vulkan.Draw;
import dev.jspirv.vulkan.Sampling;
import dev.jspirv.vulkan.ShaderLanguage;
import dev.jspirv.vulkan.Topology;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What someone who comes from OpenGL tries first either works, or gets advice that does. */
class FirstDrawsTest {
  record Corner(Float2 at, Float4 tint) {}

  record Varyings(@Position Float4 clip, Float4 tint) {}

  record Apart(@Position Float4 clip, Float4 tint) {}

  @AutoClose private final Device device = Device.checker();
  private final KernelCompiler compiler = new KernelCompiler();
  private final DeviceImage dot = device.image(TexelFormat.RGBA32F, 1, 1);
  private final DeviceRecords<Corner> corners =
      device.upload(new Corner[] {new Corner(Float2.all(0), new Float4(1, 2, 3, 4))});

  @VertexShader
  static Float4 shadow(@Attributes Float2 at) {
    return at.extend(0).extend(1);
  }

  @VertexShader
  static Varyings place(@Attributes Corner corner) {
    return new Varyings(shadow(corner.at()), corner.tint());
  }

  @VertexShader
  static Apart placeApart(@Attributes Float2 at, @Attributes Float4 tint) {
    return new Apart(shadow(at), tint.times(2));
  }

  @FragmentShader
  static Float4 shade(Varyings in) {
    return in.tint();
  }

  @FragmentShader
  static Float4 shadeApart(Apart in) {
    return in.tint();
  }

  @FragmentShader(vertex = "shadow")
  static Float4 textured(Texture2D image, Sampler sampler) {
    return image.sample(sampler, Float2.all(0.5f));
  }

  @FragmentShader(vertex = "shadow")
  static Float4 pushed(Matrix4 a, Matrix4 b, Matrix4 c, Matrix4 d, Matrix4 e) {
    return a.plus(b).plus(c).plus(d).plus(e).x();
  }

  @FragmentShader(vertex = "shadow")
  static Float4 uniform(
      @Uniform Matrix4 a, @Uniform Matrix4 b, @Uniform Matrix4 c, Matrix4 d, Matrix4 e) {
    return pushed(a, b, c, d, e);
  }

  @FragmentShader(vertex = "shadow")
  static float inDoubles(float time) {
    return (float) (0.5 + 0.5 * Math.sin(time));
  }

  @FragmentShader(vertex = "shadow")
  static float inFloats(float time) {
    return 0.5f + 0.5f * ShaderMath.sin(time);
  }

  @FragmentShader(vertex = "shadow")
  static Float4 fromArray(Float4[] palette, int entry) {
    return palette[entry];
  }

  @FragmentShader(vertex = "shadow")
  static Float4 fromTexture(Texture2D palette, int entry, boolean dim) {
    return palette.fetch(entry, 0).times(dim ? 0.5f : 1);
  }

  /** As javac names it when it is given neither -parameters nor -g. */
  @FragmentShader(vertex = "shadow")
  static float nameless(float arg0) {
    return arg0;
  }

  private Draw point(String fragmentShader) {
    return device
        .drawProgram(compiler.compileShaders(FirstDrawsTest.class, fragmentShader))
        .vertices(1)
        .topology(Topology.POINTS)
        .into(dot);
  }

  private String glsl(String shader) {
    return ShaderLanguage.GLSL_330.translate(compiler.compile(FirstDrawsTest.class, shader));
  }

  @Test
  void theVaryingsTellWhichVertexShaderIsMeant() {
    point("shade").attributes(corners).run();
    assertThat(dot.readFloats()).containsExactly(1, 2, 3, 4);
    point("shadeApart").attributes(device.floats(2), device.upload(new float[] {1, 2, 3, 4})).run();
    assertThat(dot.readFloats()).containsExactly(2, 4, 6, 8);
  }

  @Test
  void buffersThatAreCutDifferentlyFromTheParameters() {
    assertThatThrownBy(
            () ->
                point("shade")
                    .attributes(device.records(Float2.class, 1), device.records(Float4.class, 1)))
        .hasMessageContaining("take a parameter for each buffer");
    assertThatThrownBy(() -> point("shade").attributes(corners).attributes(corners))
        .hasMessageContaining("adds buffers, and replaces none");

    DeviceImage depth = device.image(TexelFormat.D32F, 1, 1);
    Draw shadow =
        device
            .depthProgram(compiler.compile(FirstDrawsTest::shadow))
            .vertices(1)
            .topology(Topology.POINTS)
            .into(depth);
    assertThatThrownBy(() -> shadow.attributes(corners))
        .hasMessageContainingAll("take the whole record", "attribute with a layout");
    shadow.attribute(0, corners, AttributeLayout.of(TexelFormat.RG32F).withStride(32)).run();
    assertThatThrownBy(depth::readArgb).hasMessageContaining("use readFloats");
    assertThat(depth.readFloats()).containsExactly(0);
  }

  @Test
  void theTexturesAndSamplersOfAUnitTestAreNoArguments() {
    Draw draw = point("textured").attributes(device.floats(2));
    DeviceImage image = device.image(TexelFormat.RGBA8, 1, 1).writeArgb(new int[] {0xFF00FF00});
    assertThatThrownBy(() -> draw.args(Texture2D.of(Float4.all(1))))
        .hasMessageContaining("pass a DeviceImage, from device.image");
    assertThatThrownBy(
            () -> draw.args(image, new Sampler(Sampler.Filter.LINEAR, Sampler.Edge.CLAMP)))
        .hasMessageContaining("such as Sampling.LINEAR");
    draw.run(image, Sampling.LINEAR);
    assertThat(dot.readFloats()).containsExactly(0, 1, 0, 1);
  }

  @Test
  void tooManyMatricesToPush() {
    assertThatThrownBy(() -> point("pushed")).hasMessageContainingAll("320 bytes", "@Uniform");
    Matrix4 one = Matrix4.identity();
    point("uniform").attributes(device.floats(2)).arg("d", one).arg("e", one).run(one, one, one);
    assertThat(dot.readFloats()).containsExactly(5, 0, 0, 0);
  }

  @Test
  void lostNamesAreExplained() {
    assertThatThrownBy(() -> point("nameless").arg("time", 1f))
        .hasMessageContaining("only with -parameters or -g");
    assertThatThrownBy(() -> point("inFloats").arg("tim", 1f))
        .hasMessageContaining("has no parameter `tim`; it takes (f32 time)");
  }

  @Test
  void whatOpenGlLacks() {
    assertThatThrownBy(() -> glsl("inDoubles")).hasMessageContaining("ShaderMath.sin for Math.sin");
    assertThat(glsl("inFloats")).contains("sin(time)");
    assertThatThrownBy(() -> glsl("fromArray"))
        .hasMessageContaining("fetch the data from a texture");
    assertThat(glsl("fromTexture")).contains("texelFetch(palette", "uniform uint dim;");
  }
}
