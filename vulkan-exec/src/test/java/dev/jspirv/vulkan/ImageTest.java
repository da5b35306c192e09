package dev.jspirv.vulkan;

import static dev.jspirv.vulkan.OnDevices.assertFails;
import static dev.jspirv.vulkan.OnDevices.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.DeviceException.Reason;
import java.util.List;
import java.util.Map;

class ImageTest {
  private static final SpirvModule INVERT =
      Shaders.glsl(
          """
          layout(binding = 0, rgba8) uniform readonly image2D source;
          layout(binding = 1, rgba8) uniform writeonly image2D target;
          void main() {
            vec4 texel = imageLoad(source, ivec2(ID.xy));
            imageStore(target, ivec2(ID.xy), vec4(1 - texel.r, texel.gba));
          }
          """);

  @OnDevices.All
  void argbPixelsKeepTheirChannels(Device device) {
    DeviceImage source =
        device.image(TexelFormat.RGBA8, 1, 2).writeArgb(new int[] {0x80102030, 0xff000001});
    DeviceImage target = device.image(TexelFormat.RGBA8, 1, 2);
    assertThat(source.readBytes()).startsWith(0x10, 0x20, 0x30, -0x80);
    assertThat(target.readInts()).containsOnly(0);
    device.program(INVERT).threads(1, 2).run(source, target);
    assertThat(target.readArgb()).containsExactly(0x80ef2030, 0xffff0001);
  }

  @OnDevices.All
  void everyFormatAndShapeKeepsItsBytes(Device device) {
    List<ImageShape> shapes =
        List.of(
            ImageShape.line(5),
            ImageShape.plane(3, 5),
            ImageShape.layers(3, 2, 3),
            ImageShape.volume(3, 2, 5));
    for (TexelFormat format : TexelFormat.values()) {
      if (!format.isStorable()) continue;
      ImageShape shape = shapes.get(format.ordinal() % shapes.size());
      try (DeviceImage first = device.image(format, shape);
          DeviceImage second = device.image(format, shape);
          Sequence sequence = device.sequence()) {
        byte[] texels = new byte[(int) first.byteSize()];
        for (int i = 0; i < texels.length; i++) texels[i] = (byte) (1 + i % 101);
        DeviceBytes back = device.bytes(texels.length);
        sequence.copy(device.upload(texels), first).copy(first, second).copy(second, back).run();
        assertThat(second.readBytes()).as("%s", format).isEqualTo(texels).isEqualTo(back.read());
      }
    }
  }

  @OnDevices.All
  void samplersFilterAndWrap(Device device) {
    Program program =
        device.program(
            Shaders.glsl(
                """
                layout(binding = 0) uniform sampler2D combined;
                layout(binding = 1) uniform texture2D image;
                layout(binding = 2) uniform sampler separate;
                layout(binding = 3) buffer Out { float result[]; };
                void main() {
                  result[0] = textureLod(combined, vec2(0.5), 0).r * 255;
                  result[1] = textureLod(sampler2D(image, separate), vec2(-0.75, 0.5), 0).r * 255;
                  result[2] = textureLod(sampler2D(image, separate), vec2(1.25, 0.5), 0).r * 255;
                }
                """));
    DeviceImage image = device.image(TexelFormat.RGBA8, 2, 1).write(new int[] {10, 30});
    Map<Sampling.Edge, float[]> expected =
        Map.of(
            Sampling.Edge.CLAMP, new float[] {20, 10, 30},
            Sampling.Edge.REPEAT, new float[] {20, 10, 10},
            Sampling.Edge.MIRROR, new float[] {20, 30, 30},
            Sampling.Edge.ZERO, new float[] {20, 0, 0});
    expected.forEach(
        (edge, values) -> {
          float[] result = new float[3];
          program
              .groups(1)
              .run(
                  image.sampledBy(Sampling.LINEAR),
                  image,
                  Sampling.of(Sampling.Filter.NEAREST, edge),
                  result);
          assertThat(result)
              .as("%s", edge)
              .containsExactly(values, org.assertj.core.data.Offset.offset(0.6f));
        });
  }

  @OnDevices.All
  void texelBuffersConvertTheirFormat(Device device) {
    Program program =
        device.program(
            Shaders.glsl(
                """
                layout(binding = 0) uniform usamplerBuffer source;
                layout(binding = 1, r32ui) uniform writeonly uimageBuffer target;
                void main() { imageStore(target, int(ID.x), texelFetch(source, int(ID.x)).gggg); }
                """));
    DeviceInts target = device.ints(2);
    program
        .threads(2)
        .run(
            new TexelBuffer(device.upload(new int[] {0x0500, 0x0900}), TexelFormat.RGBA8UI),
            target);
    assertThat(target.read()).containsExactly(5, 9);
    assertRefused("source is a TexelBuffer", () -> program.threads(2).args(target));
  }

  @OnDevices.All
  void wrongImagesAreRefused(Device device) {
    Dispatch invert = device.program(INVERT).groups(1);
    assertRefused(
        "source has the format RGBA8, but got R32F",
        () -> invert.args(device.image(TexelFormat.R32F, 1, 1)));
    assertRefused(
        "but got a VOLUME image",
        () -> invert.args(device.image(TexelFormat.RGBA8, ImageShape.volume(1, 1, 1))));
    assertRefused("source is an image, but got a DeviceInts", () -> invert.args(device.ints(1)));
    assertRefused(
        "has 16 bytes, not 12", () -> device.image(TexelFormat.RGBA8, 2, 2).write(new int[3]));
    assertRefused("at least one texel", () -> device.image(TexelFormat.RGBA8, 0, 1));
    assertFails(
        Reason.LIMIT,
        () -> device.image(TexelFormat.RGBA32F, Integer.MAX_VALUE, Integer.MAX_VALUE));
  }

  @OnDevices.Drivers
  void anImageWiderThanTheDeviceAllowsIsRefused(Device device) {
    assertFails(Reason.LIMIT, () -> device.image(TexelFormat.R8, 1 << 24, 1))
        .hasMessageContaining("16777216x1");
  }

  @OnDevices.Drivers
  void aSamplerOfItsOwnCannotFilterIntegers(Device device) {
    String source =
        """
        layout(binding = 0) uniform itexture2D image;
        layout(binding = 1) uniform sampler how;
        layout(binding = 2) buffer Result { int result; };
        void main() { result = textureLod(isampler2D(image, how), vec2(0.5), 0).x; }
        """;
    Dispatch sample = device.program(Shaders.glsl(source)).groups(1);
    DeviceImage image = device.image(TexelFormat.R32I, 1, 1).write(new int[] {7});
    int[] result = {0};
    sample.run(image, Sampling.NEAREST, result);
    assertThat(result).containsExactly(7);
    OnDevices.assertFails(
            DeviceException.Reason.UNSUPPORTED, () -> sample.run(image, Sampling.LINEAR, result))
        .hasMessageContaining("linear filtering of R32I");
  }

  @OnDevices.Drivers
  void aClosedImageIsUsedAgainBlankAndOnlyForItsOwnKind(Device device) {
    DeviceImage old = device.image(TexelFormat.RGBA8, 7, 1);
    old.writeArgb(new int[] {1, 2, 3, 4, 5, 6, 7});
    long handle = old.handle();
    old.close();
    device.finish();
    try (DeviceImage turned = device.image(TexelFormat.RGBA8, 1, 7);
        DeviceImage other = device.image(TexelFormat.R32I, 7, 1);
        DeviceImage same = device.image(TexelFormat.RGBA8, 7, 1);
        DeviceImage second = device.image(TexelFormat.RGBA8, 7, 1)) {
      assertThat(same.handle())
          .isEqualTo(handle)
          .isNotIn(turned.handle(), other.handle(), second.handle());
      assertThat(same.readArgb()).containsOnly(0);
    }
  }

  @OnDevices.Drivers
  void anImageThatIsClosedDuringItsWorkIsNotUsedAgainUntilThatEnds(Device device) {
    DeviceImage source = device.image(TexelFormat.RGBA8, 9, 1);
    DeviceImage old = device.image(TexelFormat.RGBA8, 9, 1);
    try (Sequence invert = device.sequence()) {
      invert.dispatch(device.program(INVERT).groups(9).args(source, old)).run();
      // A transfer waits for the next submission, so it is certain to be pending.
      old.writeArgb(new int[] {1, 2, 3, 4, 5, 6, 7, 8, 9});
      long handle = old.handle();
      old.close();
      assertThat(device.image(TexelFormat.RGBA8, 9, 1).handle()).isNotEqualTo(handle);
      device.finish();
      DeviceImage again = device.image(TexelFormat.RGBA8, 9, 1);
      assertThat(again.handle()).isEqualTo(handle);
      assertThatIllegalStateException().isThrownBy(invert::run).withMessageContaining("closed");
      assertThat(again.readArgb()).containsOnly(0);
    }
  }
}
