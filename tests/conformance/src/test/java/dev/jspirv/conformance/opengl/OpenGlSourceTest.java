package dev.jspirv.conformance.opengl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float3;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Length;
import dev.jspirv.kernel.Matrix4;
import dev.jspirv.kernel.Sampler;
import dev.jspirv.kernel.Texture2D;
import dev.jspirv.kernel.Uniform;
import dev.jspirv.shader.Attributes;
import dev.jspirv.shader.Fragment;
import dev.jspirv.shader.FragmentShader;
import dev.jspirv.shader.Vertex;
import dev.jspirv.shader.VertexShader;
import dev.jspirv.spirv.ShaderPair;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.ClipConversion;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.ShaderLanguage;
import dev.jspirv.vulkan.internal.tools.Glslang;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** glslang accepts the GLSL that is written for OpenGL, and links a pair of stages. */
class OpenGlSourceTest {
  private static final Pattern SHADER =
      Pattern.compile("(?ms)^SHADER (vertex|fragment) \\S+ GLSL[^\\n]*\\n(.*?)^END");

  @TempDir private Path folder;

  private static SpirvModule compile(boolean vertex, String source) {
    return Glslang.compile(
        source,
        "shader",
        "main",
        TargetEnv.VULKAN_1_1,
        vertex ? Glslang.Option.VERTEX : Glslang.Option.FRAGMENT);
  }

  private static void glslang(List<?> arguments) {
    Outcome outcome =
        Outcome.of(
            Stream.concat(Stream.of(Prerequisites.tool("glslang")), arguments.stream()).toArray());
    assertThat(outcome.status())
        .as("%s", outcome.out().replaceAll("(?m)^/.*\\R(?!ERROR)", "") + outcome.err())
        .isZero();
  }

  @ParameterizedTest
  @EnumSource(names = {"GLSL_330", "GLSL_ES_300"})
  void stagesThatAreTranslatedApartLinkByName(ShaderLanguage language) throws IOException {
    String vertex =
        language.translate(
            compile(
                true,
                """
            #version 450
            #extension GL_EXT_samplerless_texture_functions : enable
            struct Fog { float near; vec3 tint; };
            layout(location = 3) in vec3 corner;
            layout(location = 0) out Mine { vec2 uv; int id; } mine;
            layout(push_constant) uniform Push { layout(row_major) mat4 camera; Fog fog[2]; } push;
            layout(binding = 0) uniform Anonymous { vec4 offsets[4]; };
            layout(binding = 1) uniform texture2D heights;
            void main() {
              mine.uv = corner.xy * push.fog[gl_InstanceIndex].near;
              mine.id = gl_VertexIndex;
              gl_Position = push.camera * (offsets[gl_InstanceIndex] + texelFetch(heights, ivec2(0), 0));
            }
            """));
    String fragment =
        language.translate(
            compile(
                false,
                """
            #version 450
            #extension GL_EXT_samplerless_texture_functions : enable
            layout(location = 0) in vec2 at;
            layout(location = 1) flat in int number;
            layout(location = 0) out vec4 colour;
            layout(binding = 2) uniform Light { vec4 colour; } light;
            layout(binding = 3) uniform texture2D image;
            layout(binding = 4) uniform texture2D twice;
            layout(binding = 5) uniform sampler linear;
            layout(binding = 6) uniform sampler nearest;
            layout(binding = 7) buffer Unused { int unused; };
            void main() {
              colour = light.colour * number * texture(sampler2D(image, linear), at / textureSize(image, 0))
                  + texture(sampler2D(twice, linear), at) + texture(sampler2D(twice, nearest), at)
                  - dFdy(gl_FragCoord.y) + fma(at.x, at.y, 2);
            }
            """));
    assertThat(vertex.replace("highp ", ""))
        .contains(
            "layout(location = 3) in vec3 corner;",
            "uniform mat4 camera;",
            "uniform Fog fog[2];",
            "uniform vec4 offsets[4];",
            "uniform sampler2D heights;",
            "flat out int varying1;");
    assertThat(fragment.replace("highp ", ""))
        .contains(
            "uniform Light light;",
            "uniform sampler2D image;",
            "sampler2D twice_linear;",
            "sampler2D twice_nearest;",
            "flat in int varying1;");
    glslang(
        List.of(
            "-l",
            Files.writeString(folder.resolve("a.vert"), vertex),
            Files.writeString(folder.resolve("a.frag"), fragment)));
  }

  @Test
  void eachPublicShaderIsAcceptedOrRefusedByName() throws IOException {
    Set<SpirvModule> seen = new LinkedHashSet<>();
    List<Path> written = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Prerequisites.corpus().resolve("draw"))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".amber")).sorted().toList()) {
        for (Matcher shader = SHADER.matcher(Files.readString(file)); shader.find(); ) {
          boolean vertex = shader.group(1).equals("vertex");
          SpirvModule module = compile(vertex, shader.group(2).strip());
          if (!seen.add(module)) continue;
          for (ShaderLanguage language :
              List.of(ShaderLanguage.GLSL_330, ShaderLanguage.GLSL_ES_300)) {
            try {
              String name =
                  file.getFileName() + "." + written.size() + (vertex ? ".vert" : ".frag");
              written.add(Files.writeString(folder.resolve(name), language.translate(module)));
            } catch (DeviceException refusal) {
              assertThat(refusal.reason()).isEqualTo(DeviceException.Reason.UNSUPPORTED);
            }
          }
        }
      }
    }
    System.out.println(seen.size() + " shaders, " + written.size() + " translations");
    assertThat(written).hasSizeGreaterThan(seen.size());
    glslang(written);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          layout(binding = 0) readonly buffer Cells { int x; }; | x              | `Cells` is a storage buffer
          layout(location = 0) flat in int x;                   | bitCount(x)    | nothing like OpBitCount
          layout(location = 0) in float x;                      | double(x) / 3  | nothing like shaderFloat64
          layout(location = 0) in float x;                      | dFdxFine(x)    | would need GL_ARB_derivative_control
          """)
  void whatTheVersionLacksIsRefused(String declaration, String value, String message) {
    SpirvModule module =
        compile(
            false,
            "#version 450\n%s layout(location = 0) out vec4 o; void main() { o = vec4(%s); }"
                .formatted(declaration, value));
    assertThatThrownBy(() -> ShaderLanguage.GLSL_330.translate(module))
        .hasMessageContainingAll("cannot translate to GLSL_330", message);
  }

  /** Java allows names that the other languages keep for themselves. */
  static final class Reserved {
    private Reserved() {}

    @FragmentShader
    static Float4 shade(Texture2D main, Sampler sampler, Sampler second, Float2 texture2D) {
      return main.sample(sampler, texture2D).plus(main.sample(second, texture2D));
    }

    @FragmentShader
    static float light(Fragment at, float main, float targetHeight) {
      return main * at.position().y() / targetHeight;
    }

    @FragmentShader
    static float renamed(Fragment at, float main, float height) {
      return light(at, main, height);
    }
  }

  @Test
  void reservedNamesGiveWay() throws IOException {
    KernelCompiler compiler = new KernelCompiler();
    SpirvModule shade = compiler.compile(Reserved::shade).module();
    glslang(
        List.of(
            "-V",
            "-o",
            folder.resolve("a.spv"),
            Files.writeString(folder.resolve("a.frag"), ShaderLanguage.GLSL.translate(shade))));
    assertThat(ShaderLanguage.MSL.translate(shade))
        .contains("sampler _sampler [[", "sampler second [[");

    assertThatThrownBy(
            () -> ShaderLanguage.GLSL_ES_300.translate(compiler.compile(Reserved::light)))
        .hasMessageContaining("`targetHeight`, so rename your own");
    String renamed = ShaderLanguage.GLSL_ES_300.translate(compiler.compile(Reserved::renamed));
    assertThat(renamed).contains("float _main;");
    glslang(List.of(Files.writeString(folder.resolve("b.frag"), renamed)));
  }

  @Test
  void clipSpaceIsConvertedOnlyWhereAsked() {
    SpirvModule module = compile(true, "#version 450\nvoid main() { gl_Position = vec4(1); }");
    assertThat(ShaderLanguage.GLSL_330.translate(module, ClipConversion.NONE))
        .containsOnlyOnce("gl_Position");
    assertThatThrownBy(() -> ShaderLanguage.MSL.translate(module, ClipConversion.SCREEN))
        .hasMessageContaining("only for OpenGL");
  }

  static final class Lit {
    record Light(Float3 colour, boolean on) {}

    record Scene(@Length(4) Light[] lights, @Length(3) Matrix4[] bones) {}

    @VertexShader
    static Float4 place(Vertex at, @Attributes Float4 corner, @Uniform Scene scene) {
      return scene.bones()[at.instance()].times(corner);
    }

    @FragmentShader
    static Float4 shade(@Uniform Scene lit) {
      Float3 sum = Float3.all(0);
      for (Light light : lit.lights()) sum = light.on() ? sum.plus(light.colour()) : sum;
      return sum.extend(1);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"GLSL_330", "GLSL_ES_300"})
  void arraysInAUniformRecordAreArraysByName(ShaderLanguage language) throws IOException {
    ShaderPair pair = new KernelCompiler().compileShaders(Lit.class);
    String vertex = language.translate(pair.vertex());
    String fragment = language.translate(pair.fragment());
    assertThat(vertex).contains("uniform Scene scene;", "Matrix4 bones[3];");
    assertThat(fragment).contains("uniform Scene lit;", "Light lights[4];");
    glslang(
        List.of(
            "-l",
            Files.writeString(folder.resolve("lit.vert"), vertex),
            Files.writeString(folder.resolve("lit.frag"), fragment)));
  }
}
