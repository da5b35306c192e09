package dev.jspirv.vulkan.checker;

import static dev.jspirv.vulkan.checker.Agreement.any;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.DepthTest;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Sampling;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Seeded textures, samplers and points give what lavapipe samples. {@code -Dscenes=N} tries N times
 * as many.
 */
class SamplingAgreementTest {
  private static final int SCENES = Integer.getInteger("scenes", 1);
  private static final int SIDE = 16;

  private static final String COVER =
      "void main() { gl_Position = vec4(vec2(gl_VertexIndex & 2, gl_VertexIndex << 1 & 2) * 2 - 1, 0, 1); }";

  /** Each pixel has a point {@code p} from -1.5 to 1.5, and a level from -1 to 4. */
  private static final String FRAGMENT =
      """
      layout(binding = 0) uniform %s image; layout(binding = 1) readonly buffer Points { vec4 points[]; };
      OUT(0) vec4 color;
      void main() {
        vec4 p = points[int(gl_FragCoord.y) * 16 + int(gl_FragCoord.x)];
        float level = (p.w + 1.5) * 5 / 3 - 1;
        vec2 ramp = gl_FragCoord.xy * exp2(points[0].w * 2 - 2.5) + points[0].xy;
        color = vec4(%s);
      }
      """;

  private static Agreement both;

  @BeforeAll
  static void open() {
    both = new Agreement();
  }

  @AfterAll
  static void close() {
    if (both != null) both.close();
  }

  private static Sampling sampling(Random random, boolean compares) {
    Sampling.Filter[] filters = Sampling.Filter.values();
    Sampling.Edge border =
        any(
            random,
            new Sampling.Edge[] {Sampling.Edge.ZERO, Sampling.Edge.BLACK, Sampling.Edge.WHITE});
    Sampling.Edge[] edges = {
      Sampling.Edge.REPEAT, Sampling.Edge.MIRROR, Sampling.Edge.CLAMP, border
    };
    Sampling sampling =
        Sampling.of(
                any(random, filters), any(random, edges), any(random, edges), any(random, edges))
            .withMinification(any(random, filters), any(random, filters));
    if (random.nextInt(4) == 0) sampling = sampling.withLevelRange(0.75f, 2.25f);
    return compares
        ? sampling.withComparison(
            any(random, new DepthTest[] {DepthTest.LESS, DepthTest.GREATER_OR_EQUAL}))
        : sampling;
  }

  private static DeviceImage texture(
      Device device, TexelFormat format, ImageShape shape, long seed) {
    Random random = new Random(seed);
    DeviceImage image = device.image(format, shape);
    for (int level = 0; level < shape.levels(); level++) {
      image
          .level(level)
          .write(floats(random, (int) shape.level(level).texels() * format.channels(), 0, 1));
    }
    return image;
  }

  private static float[] floats(Random random, int count, float from, float to) {
    float[] all = new float[count];
    for (int i = 0; i < count; i++) all[i] = random.nextFloat(from, to);
    return all;
  }

  /**
   * Vulkan leaves a computed level rough, and lavapipe's is up to 0.1 off, hence the wider
   * tolerances.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      LINE   # sampler1D            # 0.001 # textureLod(image, p.x, level)
      PLANE  # sampler2D            # 0.001 # textureLodOffset(image, p.xy, level, ivec2(2, -1))
      PLANE  # sampler2D            # 0.001 # textureProjLod(image, vec3(p.xy, p.z + 2), level)
      PLANE  # sampler2D            # 0.1   # texture(image, ramp, 0.25)
      PLANE  # sampler2D            # 0.1   # textureGrad(image, p.xy, vec2(exp2(level) / 8, 0), vec2(0, 0.1))
      PLANE  # sampler2D            # 0.001 # textureGather(image, p.xy, 1)
      PLANE  # sampler2DShadow      # 0.001 # textureLod(image, vec3(p.xy, abs(p.z)), level)
      PLANE  # sampler2DShadow      # 0.001 # textureGather(image, p.xy, abs(p.z))
      LAYERS # sampler2DArray       # 0.001 # textureLod(image, vec3(p.xy, p.z * 3), level)
      LAYERS # sampler2DArray       # 0.001 # texelFetch(image, ivec3(abs(p.xyz) * 1.3), int(abs(p.w)))
      VOLUME # sampler3D            # 0.001 # textureLod(image, p.xyz, level)
      VOLUME # sampler3D            # 0.001 # textureSize(image, int(abs(p.w) * 2)), textureQueryLevels(image)
      CUBE   # samplerCube          # 0.001 # textureLod(image, p.xyz, level)
      CUBE   # samplerCube          # 0.1   # textureGrad(image, vec3(p.xy / 2, 1), vec3(exp2(level) / 4, 0, 0), vec3(0))
      CUBE   # samplerCubeShadow    # 0.001 # textureGather(image, vec3(p.xy / 2, -1), abs(p.w))
      CUBES  # samplerCubeArray     # 0.001 # textureLod(image, vec4(p.xyz, level), 1) + textureSize(image, 1).z
      """)
  void samplesAgree(ImageShape.Kind kind, String type, double tolerance, String expression) {
    boolean compares = type.endsWith("Shadow");
    ImageShape shape =
        switch (kind) {
          case LINE -> ImageShape.line(13);
          case PLANE -> ImageShape.plane(8, 5);
          case LAYERS -> ImageShape.layers(8, 5, 3);
          case VOLUME -> ImageShape.volume(8, 5, 3);
          case CUBE -> ImageShape.cube(8);
          case CUBES -> ImageShape.cubes(8, 2);
        };
    Set<Float> reds = new HashSet<>();
    for (int scene = 0; scene < 2 * SCENES; scene++) {
      long seed = new SplittableRandom(31L * expression.hashCode() + scene).nextLong();
      Random random = new Random(seed);
      Sampling sampling = sampling(random, compares);
      float[] points = floats(random, 4 * SIDE * SIDE, -1.5f, 1.5f);
      float[] colors =
          both.compare(
              scene + ": " + sampling,
              tolerance,
              tolerance < 0.1 ? 1 : 16,
              device -> {
                DeviceImage picture = device.image(TexelFormat.RGBA32F, SIDE, SIDE);
                DeviceImage texture =
                    texture(
                        device,
                        compares ? TexelFormat.D32F : TexelFormat.RGBA32F,
                        shape.withAllLevels(),
                        seed);
                both.program(device, COVER, FRAGMENT.formatted(type, expression))
                    .vertices(3)
                    .into(picture)
                    .run(texture.sampledBy(sampling), points);
                return picture.readFloats();
              });
      for (int i = 0; i < colors.length; i += 4) reds.add(colors[i]);
    }
    assertThat(reds).hasSizeGreaterThan(1);
  }

  @ParameterizedTest
  @CsvSource({"PLANE, 13, 6, 1", "LAYERS, 8, 8, 3", "VOLUME, 8, 4, 6"})
  void generatedLevelsAgree(ImageShape.Kind kind, int width, int height, int depth) {
    both.compare(
        kind,
        0.01,
        0,
        device -> {
          DeviceImage image =
              texture(
                  device,
                  TexelFormat.RGBA32F,
                  ImageShape.of(kind, width, height, depth).withAllLevels(),
                  1);
          device.sequence().generateLevels(image).run();
          return image.level(2).readFloats();
        });
  }
}
