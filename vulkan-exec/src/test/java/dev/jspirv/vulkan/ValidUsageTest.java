package dev.jspirv.vulkan;

import static dev.jspirv.vulkan.OnDevices.assertFails;
import static dev.jspirv.vulkan.OnDevices.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.DeviceException.Reason;
import java.util.ArrayList;
import java.util.List;

/** Modules that SPIRV-Tools accepts, in uses that Vulkan's valid-usage rules forbid. */
class ValidUsageTest {
  private static final String RESULT = "layout(binding = 9) buffer B { int b[]; };\n";

  private static SpirvModule glsl(String source) {
    return Shaders.glsl(source.replaceFirst("layout|void", RESULT + "$0"));
  }

  private static SpirvModule declaring(String extension) {
    return Shaders.edited(
        Shaders.SCALE, "OpCapability Shader", "$0\nOpExtension \"" + extension + "\"");
  }

  private static int result(Device device, SpirvModule module, Object... resources) {
    int[] found = new int[1];
    device.program(module).groups(1).args(resources).run(found);
    return found[0];
  }

  /** Whether it ran; if not, it was refused before the validation layer had cause to speak. */
  private static boolean runsOrIsUnsupported(String subject, Runnable use) {
    try {
      use.run();
      return true;
    } catch (DeviceException e) {
      assertThat(e.reason()).as(e.getMessage()).isEqualTo(Reason.UNSUPPORTED);
      assertThat(e).hasMessageContaining(subject);
      return false;
    }
  }

  @OnDevices.Drivers
  void anExtensionThatTheDeviceWasNotOpenedForIsRefused(Device device) {
    for (String name : List.of("SPV_KHR_ray_query", "SPV_INTEL_subgroups", "SPV_unheard_of")) {
      assertFails(Reason.UNSUPPORTED, () -> device.program(declaring(name)))
          .hasMessageContaining(name);
    }
  }

  @OnDevices.Drivers
  void theExtensionsOfOlderAndNewerCompilersRun(Device device) {
    for (String name :
        List.of(
            "SPV_KHR_variable_pointers",
            "SPV_EXT_physical_storage_buffer",
            "SPV_KHR_relaxed_extended_instruction")) {
      int[] values = {2};
      boolean ran =
          runsOrIsUnsupported(name, () -> device.program(declaring(name)).groups(1).run(values, 3));
      if (name.contains("relaxed") && !ran && !device.info().name().startsWith("llvmpipe")) {
        continue;
      }
      assertThat(values).as(name).containsExactly(6);
    }
  }

  @OnDevices.Drivers
  void aComparisonOfDepthsThroughAPlainSamplerIsRefused(Device device) {
    SpirvModule module =
        glsl(
            """
            layout(binding = 0) uniform sampler2DShadow s;
            void main() { b[0] = int(textureLod(s, vec3(0.5), 0)); }
            """);
    DeviceImage image = device.image(TexelFormat.D32F, 1, 1);
    assertThatThrownBy(() -> result(device, module, image.sampledBy(Sampling.NEAREST)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("compares depths");
  }

  @OnDevices.Drivers
  void aTexelOffsetBeyondTheDevicesRangeIsRefused(Device device) {
    DeviceImage image = device.image(TexelFormat.R32F, 8, 1);
    image.write(new float[] {0, 0, 0, 0, 0, 0, 0, 5});
    for (String call :
        List.of(
            "texelFetchOffset(s, ivec2(0), 0, ivec2(7, 0))",
            "textureLodOffset(s, vec2(0), 0, ivec2(7, 0))",
            "textureGradOffset(s, vec2(0), vec2(0), vec2(0), ivec2(7, 0))",
            "textureGatherOffset(s, vec2(0.1), ivec2(7, 0))")) {
      SpirvModule module =
          glsl(
              "layout(binding = 0) uniform sampler2D s; void main() { b[0] = int(%s.x); }"
                  .formatted(call));
      assertThat(result(device, module, image.sampledBy(Sampling.NEAREST))).as(call).isEqualTo(5);
      for (int far : new int[] {1000, -1000}) {
        SpirvModule beyond = Shaders.edited(module, "(OpConstant %int) 7", "$1 " + far);
        assertFails(Reason.LIMIT, () -> device.program(beyond))
            .hasMessageContaining("texel offset of " + far);
      }
    }
  }

  @OnDevices.Drivers
  void aWriteNeedsEveryChannelOfItsOwnImage(Device device) {
    String source =
        """
        layout(binding = 0 FORMAT) uniform writeonly image2D narrow;
        layout(binding = 1) uniform writeonly image2D wide;
        void put(writeonly image2D to) { imageStore(to, ivec2(0), vec4(2)); }
        void main() { imageStore(narrow, ivec2(0), vec4(1)); put(wide); b[0] = 1; }
        """;
    String write = "(OpImageWrite \\S+ \\S+) \\S+";
    SpirvModule declared =
        Shaders.edited(glsl(source.replace("FORMAT", ", rgba32f")), write, "$1 %float_1");
    if (!OnDevices.runsOrRefusesByName(device, declared)) return;
    assertFails(Reason.INVALID_MODULE, () -> device.program(declared))
        .hasMessageContaining("1 of the 4 channels of RGBA32F");

    // lavapipe warns of this decoration on a parameter.
    SpirvModule open =
        Shaders.edited(glsl(source.replace("FORMAT", "")), "OpDecorate %to NonReadable", "");
    SpirvModule direct = Shaders.edited(open, write, "$1 %float_1");
    SpirvModule called = Shaders.edited(open, "(?s)(.*)" + write, "$1$2 %float_2");
    DeviceImage one = device.image(TexelFormat.R32F, 1, 1);
    DeviceImage four = device.image(TexelFormat.RGBA32F, 1, 1);
    assertThat(result(device, direct, one, four)).isEqualTo(1);
    assertThat(one.readFloats()).containsExactly(1);
    assertThat(four.readFloats()).containsOnly(2);
    assertRefused("narrow is written with 1 of the 4", () -> result(device, direct, four, one));
    assertRefused("wide is written with 1 of the 4", () -> result(device, called, one, four));
  }

  @OnDevices.Drivers
  void texelsOfSixtyFourBitsSuitNoFormat(Device device) {
    SpirvModule module =
        glsl(
            """
            #extension GL_EXT_shader_image_int64 : enable
            layout(binding = 0) uniform writeonly u64image2D s;
            void main() { imageStore(s, ivec2(0), u64vec4(1)); }
            """);
    if (!OnDevices.runsOrRefusesByName(device, module)) return;
    DeviceImage image = device.image(TexelFormat.R32UI, 1, 1);
    assertRefused("s has texels of", () -> device.program(module).groups(1).args(image));
  }

  @OnDevices.Drivers
  void everyFormatOfTexelBufferRunsOrIsRefusedByName(Device shared) {
    List<TexelFormat> read = new ArrayList<>();
    try (Device device = Device.open("" + shared.info().index(), OnDevices.layered())) {
      for (TexelFormat format : TexelFormat.values()) {
        if (!format.isStorable()) continue;
        String prefix =
            switch (format.encoding()) {
              case UINT -> "u";
              case SINT -> "i";
              case UNORM, SNORM, FLOAT -> "";
            };
        SpirvModule reads =
            glsl(
                """
                layout(binding = 0) uniform @samplerBuffer s;
                void main() { b[0] = int(texelFetch(s, 0).x); }
                """
                    .replace("@", prefix));
        SpirvModule writes =
            glsl(
                """
                layout(binding = 0) uniform writeonly @imageBuffer s;
                void main() { imageStore(s, 0, @vec4(1)); b[0] = 1; }
                """
                    .replace("@", prefix));
        TexelBuffer texels = new TexelBuffer(device.ints(4), format);
        boolean written =
            OnDevices.runsOrRefusesByName(device, writes)
                && runsOrIsUnsupported(format.name(), () -> result(device, writes, texels));
        Runnable check = () -> assertThat(result(device, reads, texels)).isEqualTo(written ? 1 : 0);
        if (runsOrIsUnsupported(format.name(), check)) read.add(format);
      }
    }
    assertThat(read).contains(TexelFormat.RGBA8, TexelFormat.R32F, TexelFormat.RGBA32UI);
  }

  @OnDevices.Drivers
  void aFormatThatOnlyTheSecondVariableOfABindingNamesIsRequired(Device device) {
    SpirvModule module =
        glsl(
            """
        layout(binding = 0) uniform writeonly iimage2D s;
        layout(binding = 0, r32i) uniform iimage2D t;
        void main() { b[0] = imageSize(s).x; b[0] += imageLoad(t, ivec2(0)).x; }
        """);
    if (!OnDevices.runsOrRefusesByName(device, module)) return;
    DeviceImage right = device.image(TexelFormat.R32I, 1, 1).write(new int[] {6});
    assertThat(result(device, module, right)).isEqualTo(7);
    DeviceImage wrong = device.image(TexelFormat.RGBA32I, 1, 1);
    assertRefused("s is also used as R32I", () -> result(device, module, wrong));
  }

  @OnDevices.Drivers
  void variablesOfOneBindingMustSuitOneArgument(Device device) {
    String images =
        """
        layout(binding = 0, r32i) uniform iimage2D s;
        layout(binding = 0, OTHER t;
        void main() { imageStore(s, ivec2(0), ivec4(3)); b[0] = int(imageSize(t).x); }
        """;
    SpirvModule same = glsl(images.replace("OTHER", "r32i) uniform readonly iimage2D"));
    assertThat(result(device, same, device.image(TexelFormat.R32I, 5, 1))).isEqualTo(5);
    for (String other : List.of("r32i) uniform iimage3D", "rgba32i) uniform iimage2D")) {
      assertFails(Reason.UNSUPPORTED, () -> device.program(glsl(images.replace("OTHER", other))))
          .hasMessageContaining("two types of image at set 0, binding 0");
    }
    String buffers =
        """
        layout(binding = 0) buffer X { int x; } s;
        layout(binding = 0) buffer Y { int y; } t[8];
        void main() { b[0] = s.x; USE }
        """;
    SpirvModule unused = glsl(buffers.replace("USE", ""));
    assertThat(result(device, unused, device.upload(new int[] {4}))).isEqualTo(4);
    assertFails(Reason.UNSUPPORTED, () -> device.program(glsl(buffers.replace("USE", "t[7].y++;"))))
        .hasMessageContaining("arrays of different lengths");
  }
}
