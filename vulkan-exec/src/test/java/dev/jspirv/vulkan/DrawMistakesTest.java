package dev.jspirv.vulkan;

import static dev.jspirv.vulkan.OnDevices.assertFails;
import static dev.jspirv.vulkan.OnDevices.assertRefused;
import static dev.jspirv.vulkan.Pictures.COVER;
import static dev.jspirv.vulkan.Pictures.PAINT;
import static dev.jspirv.vulkan.Pictures.PLACE;
import static dev.jspirv.vulkan.Pictures.RED;
import static dev.jspirv.vulkan.Pictures.canvas;
import static dev.jspirv.vulkan.Pictures.fragment;
import static dev.jspirv.vulkan.Pictures.text;
import static dev.jspirv.vulkan.Pictures.vertex;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TexelFormat;
import org.junit.jupiter.api.Test;

/** Each mistake in a draw gets one message, and the advice in it works. */
class DrawMistakesTest {
  record Wide(float x, float y, float z) {}

  record Whole(int x, int y) {}

  private static final SpirvModule SAMPLE =
      fragment(
          """
      layout(binding = 0) uniform sampler2D source;
      layout(location = 0) out vec4 color;
      void main() { color = texture(source, vec2(0.5)); }
      """);

  private final Device device = OnDevices.best();
  private final DeviceImage picture = canvas(device);
  private final Draw cover = device.drawProgram(COVER, PAINT).vertices(3).args(0f, RED);

  @Test
  void stagesThatDoNotMatch() {
    String writes = " layout(location = 0) out vec4 color; void main() { color = vec4(a); }";
    assertRefused(
        "the stages do not match: the fragment shader reads f32 a at location 1, but the vertex shader writes nothing there",
        () -> device.drawProgram(COVER, fragment("layout(location = 1) in float a;" + writes)));
    assertRefused(
        "reads f32x4 a at location 0, but the vertex shader writes f32x2 uv at location 0",
        () -> device.drawProgram(COVER, fragment("layout(location = 0) in vec4 a;" + writes)));
    assertRefused(
        "reads i32 a at location 0",
        () -> device.drawProgram(COVER, fragment("layout(location = 0) flat in int a;" + writes)));
    assertRefused(
        "pushes f32 depth at byte 0, which overlaps f32x4 a at byte 0 of the fragment shader: both read one block, so give them different offsets",
        () ->
            device.drawProgram(
                COVER, fragment("layout(push_constant) uniform P { vec4 a; };" + writes)));
    SpirvModule buffered =
        vertex(
            "layout(binding = 0) readonly buffer B { vec4 at; } places; void main() { gl_Position = places.at; }");
    assertRefused(
        "binding 0 is the storage buffer places", () -> device.drawProgram(buffered, SAMPLE));
    assertFails(DeviceException.Reason.UNSUPPORTED, () -> device.drawProgram(PAINT, COVER))
        .hasMessageContaining("has no vertex entry point: it is a fragment shader");
    assertFails(DeviceException.Reason.UNSUPPORTED, () -> device.program(COVER))
        .hasMessageContaining("it is a vertex shader, for drawProgram");
  }

  @Test
  void wrongAttributes() {
    DrawProgram program = device.drawProgram(PLACE, PAINT);
    Draw three = program.vertices(3).into(picture).args(RED);
    assertRefused("got no buffer for f32x2 at at location 0: give one with attributes", three::run);
    assertRefused(
        "reads f32x2 at at location 0, but Whole[3] has i32 Whole.x there",
        () -> three.attributes(device.records(Whole.class, 3)));
    assertRefused(
        "has no attribute for f32 Wide.z of Wide[3]",
        () -> three.attributes(device.records(Wide.class, 3)));
    assertRefused("but int[6] has i32x2 there", () -> three.attributes(device.ints(6)));
    assertRefused("reads 2 numbers at a time", () -> three.attributes(device.floats(7)));
    assertRefused("use attribute with a layout", () -> three.attributes(device.bytes(24)));
    assertRefused(
        "has no attributes left for float[6]",
        () -> three.attributes(device.floats(6), device.floats(6)));
    assertRefused(
        "for vertex 2, but its buffer has only 2", () -> three.attributes(device.floats(4)).run());
    assertRefused(
        "for instance 4, but its buffer has only 3",
        () -> three.instanceAttributes(device.floats(6)).instances(5).run());
    assertRefused(
        "has no attribute at location 3",
        () -> three.attribute(3, device.floats(6), AttributeLayout.of(TexelFormat.RG32F)));
    assertRefused(
        "but got RG32I",
        () -> three.attribute(0, device.floats(6), AttributeLayout.of(TexelFormat.RG32I)));
    assertRefused(
        "not a whole number of RG32F channels",
        () -> AttributeLayout.of(TexelFormat.RG32F).withStride(6));
    assertRefused(
        "indices are ints, shorts, chars or bytes, not float[3]",
        () -> program.indexed(device.floats(3)));
    assertRefused(
        "needs 5 aligned words, but got int[4]",
        () -> program.indexedIndirect(device.ints(3), device.ints(4)));
    assertRefused(
        "takes its instances from its buffer", () -> program.indirect(device.ints(4)).instances(2));
    assertRefused("cannot draw -1 vertices", () -> program.vertices(-1));
    try (Device other = Device.checker()) {
      assertRefused("belongs to another Device", () -> three.attributes(other.floats(6)));
    }
  }

  @Test
  void wrongTargets() {
    assertRefused("has no target: name an image with into", cover::run);
    assertRefused(
        "has targets of unequal size: RGBA8 4x4 and D16 4x5",
        () -> cover.into(picture, device.image(TexelFormat.D16, 4, 5)));
    assertRefused(
        "unequal samples",
        () ->
            cover.into(
                picture, device.image(TexelFormat.D16, ImageShape.plane(4, 4).withSamples(4))));
    assertRefused("has the target RGBA8 4x4 twice", () -> cover.into(picture, picture.layer(0)));
    assertRefused(
        "two depth targets",
        () -> cover.into(device.image(TexelFormat.D16, 4, 4), device.image(TexelFormat.D16, 4, 4)));
    assertRefused(
        "writes f32x4 color at location 0, but that target is R32I",
        () -> cover.into(device.image(TexelFormat.R32I, 4, 4)));
    assertRefused(
        "pass one of its layers",
        () -> cover.into(device.image(TexelFormat.RGBA8, ImageShape.cube(4))));
    SpirvModule second =
        fragment("layout(location = 1) out ivec4 id; void main() { id = ivec4(1); }");
    Draw ids = device.drawProgram(COVER, second).vertices(3).args(0f);
    assertRefused("at location 1, but has no colour target for that", () -> ids.into(picture));
    assertRefused(
        "for depth alone, use depthProgram", () -> cover.into(device.image(TexelFormat.D16, 4, 4)));
    assertRefused(
        "cannot blend into the integers of target 1",
        () -> ids.blend(Blend.ADD).into(picture, device.image(TexelFormat.R32I, 4, 4)).run());
    assertRefused(
        "1 colour targets, but 2 blends",
        () -> cover.blend(Blend.ADD, Blend.ADD).into(picture).run());
    assertRefused(
        "no depth image among its targets",
        () -> cover.depthTest(DepthTest.GREATER).into(picture).run());
    assertRefused(
        "has no fragment shader", () -> device.depthProgram(COVER).vertices(3).into(picture));
    assertRefused("a viewport cannot be 0.0 by 1.0", () -> cover.viewport(0, 0, 0, 1));
    assertFails(
        DeviceException.Reason.LIMIT, () -> cover.viewport(0, 0, 1e9f, 1).into(picture).run());
    Draw aimed = cover.into(picture);
    picture.close();
    assertThatIllegalStateException()
        .isThrownBy(aimed::run)
        .withMessage("the image RGBA8 4x4 is closed");
  }

  @Test
  void aTextureThatIsAlsoTheTarget() {
    Draw sample = device.drawProgram(COVER, SAMPLE).vertices(3).into(picture).args(0f);
    String message =
        "source is also a target of the draw: copy it first, or draw into another image";
    assertRefused(message, () -> sample.run(picture.sampledBy(Sampling.NEAREST)));
    DeviceImage mipped = device.image(TexelFormat.RGBA8, ImageShape.plane(4, 4).withAllLevels());
    assertRefused(
        message, () -> sample.into(mipped.level(1)).run(mipped.sampledBy(Sampling.NEAREST)));
    DeviceImage copy = canvas(device);
    try (Sequence frame = device.sequence()) {
      frame
          .fill(picture, 0, 0, 1, 1)
          .copy(picture, copy)
          .clear(picture)
          .draw(sample.args(copy.sampledBy(Sampling.NEAREST)))
          .run();
      assertThat(text(picture)).isEqualTo("bbbb bbbb bbbb bbbb");
      assertRefused(message, () -> frame.set("source", picture.sampledBy(Sampling.NEAREST)).run());
    }
  }

  @Test
  void wrongSamplersAndImagePasses() {
    SpirvModule shadow =
        fragment(
            """
        layout(binding = 0) uniform texture2D map;
        layout(binding = 1) uniform samplerShadow test;
        layout(location = 0) out vec4 color;
        void main() { color = vec4(texture(sampler2DShadow(map, test), vec3(0.5))); }
        """);
    Draw compare = device.drawProgram(COVER, shadow).vertices(3);
    Sampling comparing = Sampling.NEAREST.withComparison(DepthTest.LESS);
    assertRefused(
        "test compares depths, so it needs a Sampling from withComparison",
        () -> compare.arg("test", Sampling.NEAREST));
    assertRefused(
        "map is compared as depths, but got the format RGBA8", () -> compare.arg("map", picture));
    assertRefused(
        "source does not compare depths",
        () -> device.drawProgram(COVER, SAMPLE).vertices(3).args(picture.sampledBy(comparing)));
    assertRefused("from 1 to 3 mip levels, not 4", () -> ImageShape.plane(4, 4).withLevels(4));
    assertRefused(
        "a CUBE image cannot be 4x2x6", () -> ImageShape.of(ImageShape.Kind.CUBE, 4, 2, 6));
    try (Sequence frame = device.sequence()) {
      assertRefused("with 3 values: it has 4 channels", () -> frame.fill(picture, 0, 0, 0));
      assertRefused(
          "with 255.0: it holds values from 0 to 1", () -> frame.fill(picture, 255, 0, 0, 255));
      assertRefused("make it with ImageShape.withAllLevels", () -> frame.generateLevels(picture));
      assertRefused("the first must be multisampled", () -> frame.resolve(picture, canvas(device)));
    }
  }
}
