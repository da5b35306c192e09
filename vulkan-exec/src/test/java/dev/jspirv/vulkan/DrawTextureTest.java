package dev.jspirv.vulkan;

import static dev.jspirv.vulkan.Pictures.BLUE;
import static dev.jspirv.vulkan.Pictures.COVER;
import static dev.jspirv.vulkan.Pictures.GREEN;
import static dev.jspirv.vulkan.Pictures.PAINT;
import static dev.jspirv.vulkan.Pictures.RED;
import static dev.jspirv.vulkan.Pictures.fragment;
import static dev.jspirv.vulkan.Pictures.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TexelFormat;

/** Mip levels, cubes, layers and depths, as targets and as textures. */
class DrawTextureTest {
  /**
   * Draws a row of pixels, each of which is an expression of {@code source} and the column {@code
   * x}.
   */
  private static DeviceImage sampled(
      Device device, int width, String type, String expression, Object source) {
    SpirvModule stage =
        fragment(
            """
        layout(binding = 0) uniform %s source;
        layout(location = 0) out vec4 color;
        void main() { int x = int(gl_FragCoord.x); color = vec4(%s); }
        """
                .formatted(type, expression));
    DeviceImage row = device.image(TexelFormat.RGBA8, width, 1);
    device.drawProgram(COVER, stage).vertices(3).into(row).run(0f, source);
    return row;
  }

  @OnDevices.All
  void levelsAreGeneratedReadWrittenAndCopied(Device device) {
    ImageShape shape = ImageShape.plane(4, 2).withAllLevels();
    DeviceImage image =
        device.image(TexelFormat.R32F, shape).write(new float[] {0, 2, 4, 6, 8, 10, 12, 14});
    DeviceImage copy = device.image(TexelFormat.R32F, shape);
    try (Sequence passes = device.sequence()) {
      passes.generateLevels(image).copy(image, copy).run();
    }
    assertThat(shape.levels()).isEqualTo(3);
    assertThat(copy.level(1).readFloats()).containsExactly(5, 9);
    assertThat(copy.levels(1, 2).level(1).readFloats()).containsExactly(7);
    copy.level(2).write(new float[] {1});
    assertThat(
            text(
                sampled(
                    device,
                    1,
                    "sampler2D",
                    "texelFetch(source, ivec2(0), 2)",
                    copy.sampledBy(Sampling.NEAREST))))
        .isEqualTo("r");
  }

  @OnDevices.All
  void aSamplerChoosesAmongLevels(Device device) {
    DeviceImage image = device.image(TexelFormat.RGBA8, ImageShape.plane(4, 4).withAllLevels());
    Draw cover = device.drawProgram(COVER, PAINT).vertices(3).args(0f);
    try (Sequence passes = device.sequence()) {
      passes
          .draw(cover.into(image).args(RED))
          .fill(image.level(1), 0, 1, 0, 1)
          .draw(cover.into(image.level(2)).args(BLUE))
          .run();
    }
    String byColumn = "textureLod(source, vec2(0.5), x)";
    assertThat(text(sampled(device, 4, "sampler2D", byColumn, image.sampledBy(Sampling.NEAREST))))
        .isEqualTo("rgbb");
    assertThat(
            text(
                sampled(
                    device,
                    4,
                    "sampler2D",
                    byColumn,
                    image.sampledBy(Sampling.LINEAR.withLevelRange(0, 1)))))
        .isEqualTo("rggg");
    assertThat(
            text(
                sampled(
                    device,
                    4,
                    "sampler2D",
                    byColumn,
                    image.levels(1, 2).sampledBy(Sampling.NEAREST))))
        .isEqualTo("gbbb");
    assertThat(
            text(
                sampled(
                    device,
                    2,
                    "sampler2D",
                    "texture(source, gl_FragCoord.xy / 2)",
                    image.sampledBy(Sampling.NEAREST))))
        .isEqualTo("gg");
    int between =
        sampled(
                device,
                1,
                "sampler2D",
                "textureLod(source, vec2(0.5), 0.5)",
                image.sampledBy(Sampling.LINEAR))
            .readArgb()[0];
    assertThat(between >> 8 & 0xFF).isCloseTo(128, within(2));
  }

  @OnDevices.All
  void oneLevelIsSampledWhileTheNextIsDrawn(Device device) {
    SpirvModule swap =
        fragment(
            """
        layout(binding = 0) uniform sampler2D source;
        layout(location = 0) out vec4 color;
        void main() { color = texelFetch(source, ivec2(0), 0).brga; }
        """);
    DeviceImage image = device.image(TexelFormat.RGBA8, ImageShape.plane(4, 4).withAllLevels());
    Draw cover = device.drawProgram(COVER, swap).vertices(3).args(0f);
    try (Sequence passes = device.sequence()) {
      passes.fill(image, 1, 0, 0, 1);
      for (int level = 1; level < 3; level++) {
        passes.draw(
            cover
                .into(image.level(level))
                .args(image.level(level - 1).sampledBy(Sampling.NEAREST)));
      }
      passes.run();
    }
    assertThat(text(image.level(1)) + " " + text(image.level(2))).isEqualTo("gg gg b");
  }

  @OnDevices.All
  void facesAndLayersAreDrawnAndSampled(Device device) {
    DeviceImage cube = device.image(TexelFormat.RGBA8, ImageShape.cube(2));
    DeviceImage layers = device.image(TexelFormat.RGBA8, ImageShape.layers(2, 2, 3));
    Draw cover = device.drawProgram(COVER, PAINT).vertices(3).args(0f);
    cover.into(cube.layer(1)).run(RED);
    cover.into(cube.layer(4)).run(BLUE);
    cover.into(layers.layer(2)).run(GREEN);
    String direction =
        "texture(source, vec3(x / 2 == 0, x / 2 == 1, x / 2 == 2) * (x % 2 == 0 ? 1 : -1))";
    assertThat(text(sampled(device, 6, "samplerCube", direction, cube.sampledBy(Sampling.NEAREST))))
        .isEqualTo(".r..b.");
    assertThat(
            text(
                sampled(
                    device,
                    3,
                    "sampler2DArray",
                    "texture(source, vec3(0.5, 0.5, x))",
                    layers.sampledBy(Sampling.LINEAR))))
        .isEqualTo("..g");
    assertThat(text(layers)).isEqualTo(".. .. .. .. gg gg");
  }

  @OnDevices.All
  void aShadowMapIsCompared(Device device) {
    DeviceImage depth = device.image(TexelFormat.D16, 2, 2);
    device.depthProgram(COVER).vertices(3).into(depth).run(0.5f);
    Sampling shadow =
        Sampling.of(Sampling.Filter.LINEAR, Sampling.Edge.WHITE).withComparison(DepthTest.LESS);
    String lit = "texture(source, vec3(x == 2 ? 3 : 0.5, 0.5, x == 0 ? 0.25 : 0.75))";
    assertThat(text(sampled(device, 3, "sampler2DShadow", lit, depth.sampledBy(shadow))))
        .isEqualTo("w.w");
  }

  @OnDevices.All
  void bgraAndSrgbAreStoredAsTheirNamesSay(Device device) {
    Draw cover =
        device.drawProgram(COVER, PAINT).vertices(3).args(0f, new float[] {1, 0.2159f, 0, 1});
    DeviceImage bgra = device.image(TexelFormat.BGRA8, 1, 1);
    DeviceImage srgb = device.image(TexelFormat.RGBA8_SRGB, 1, 1);
    cover.into(bgra).run();
    cover.into(srgb).run();
    assertThat(bgra.readBytes()).containsExactly(0, 55, -1, -1);
    assertThat(bgra.readArgb()).containsExactly(0xFFFF3700);
    assertThat(srgb.readArgb()).containsExactly(0xFFFF8000);
  }
}
