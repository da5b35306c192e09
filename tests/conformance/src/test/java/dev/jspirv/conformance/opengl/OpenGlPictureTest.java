package dev.jspirv.conformance.opengl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.cli.Main;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.spirv.ShaderPair;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.support.ChildJvm;
import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.Sampling;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Java shaders, through {@code jspirv cross}, give on Mesa's OpenGL the picture that Vulkan gives.
 */
class OpenGlPictureTest {
  private static final int ROW = 4 * Scene.WIDTH;

  @TempDir private Path folder;

  @Test
  void bothLanguagesDrawVulkansPictureOnScreenAndInATexture() throws IOException {
    Path desktop = Prerequisites.installed("desktop/installed").getParent();
    ShaderPair shaders = new KernelCompiler().compileShaders(Scene.class);
    byte[] expected = drawnByVulkan(shaders);
    shaders.vertex().module().write(folder.resolve("vert.spv"));
    shaders.fragment().module().write(folder.resolve("frag.spv"));
    List<Path> variants = new ArrayList<>();
    for (String language : List.of("glsl330", "glsl-es300")) {
      for (String clip : List.of("screen", "texture")) variants.add(cross(language, clip));
    }

    ProcessBuilder engine =
        ChildJvm.withLibraries(
            ChildJvm.running(OpenGlEngine.class, variants.toArray()), desktop.resolve("libraries"));
    engine
        .environment()
        .putAll(
            Map.of(
                "EGL_PLATFORM", "surfaceless",
                "LIBGL_ALWAYS_SOFTWARE", "1",
                "MESA_SHADER_CACHE_DISABLE", "true",
                "LIBGL_DRIVERS_PATH", desktop.resolve("libraries/dri").toString(),
                "__EGL_VENDOR_LIBRARY_DIRS",
                    desktop.resolve("usr/share/glvnd/egl_vendor.d").toString()));
    Outcome.of(engine).orThrow();

    for (Path variant : variants) {
      byte[] rows = Files.readAllBytes(variant.resolve("rows"));
      // OpenGL shows its first row at the bottom.
      boolean onScreen = variant.toString().endsWith("screen");
      assertThat(
              IntStream.range(0, expected.length)
                  .filter(
                      i -> {
                        int row = onScreen ? Scene.HEIGHT - 1 - i / ROW : i / ROW;
                        return Math.abs(
                                Byte.toUnsignedInt(expected[i])
                                    - Byte.toUnsignedInt(rows[row * ROW + i % ROW]))
                            > 2;
                      }))
          .as("the bytes that differ in %s", variant.getFileName())
          .isEmpty();
    }
  }

  private Path cross(String language, String clip) throws IOException {
    Path variant = Files.createDirectory(folder.resolve(language + "-" + clip));
    for (String stage : List.of("vert", "frag")) {
      Path source = variant.resolve("scene." + stage);
      String[] command = {
        "cross",
        folder.resolve(stage + ".spv").toString(),
        "--to",
        language,
        "--clip",
        clip,
        "-o",
        source.toString()
      };
      assertThat(Main.run(command, InputStream.nullInputStream(), System.out, System.err)).isZero();
    }
    Outcome.of(
            Prerequisites.tool("glslang"),
            "-l",
            variant.resolve("scene.vert"),
            variant.resolve("scene.frag"))
        .orThrow();
    return variant;
  }

  private static byte[] drawnByVulkan(ShaderPair shaders) {
    Prerequisites.installed("conda.installed");
    try (Device device = Device.open("llvmpipe")) {
      DeviceImage picture = device.image(TexelFormat.RGBA8, Scene.WIDTH, Scene.HEIGHT);
      device
          .drawProgram(shaders)
          .vertices(3)
          .instances(2)
          .attributes(device.upload(Scene.CORNERS))
          .into(picture, device.image(TexelFormat.D32F, Scene.WIDTH, Scene.HEIGHT))
          .run(
              IntStream.range(0, 4)
                  .mapToObj(column -> Arrays.copyOfRange(Scene.CAMERA, 4 * column, 4 * column + 4))
                  .toArray(float[][]::new),
              device.image(TexelFormat.RGBA8, 2, 2).write(Scene.TEXELS),
              Sampling.LINEAR,
              Scene.LIGHT);
      assertThat(IntStream.of(picture.readInts()).distinct().count()).isGreaterThan(300);
      return picture.readBytes();
    }
  }
}
