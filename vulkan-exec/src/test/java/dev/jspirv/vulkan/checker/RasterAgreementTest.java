package dev.jspirv.vulkan.checker;

import static dev.jspirv.vulkan.checker.Agreement.any;
import static dev.jspirv.vulkan.checker.Agreement.channels;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Blend;
import dev.jspirv.vulkan.Culling;
import dev.jspirv.vulkan.DepthTest;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.Draw;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Topology;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded scenes give lavapipe's picture. {@code -Dscenes=N} draws N times as many. */
class RasterAgreementTest {
  private static final int SCENES = Integer.getInteger("scenes", 1);
  private static final int SIDE = 32;
  private static final int FLOATS_OF_VERTEX = 8;

  private static final String VERTEX =
      """
      IN(0) vec4 at; IN(1) vec4 tint;
      OUT(0) vec4 smoothed; OUT(1) noperspective float linear; OUT(2) flat float first;
      void main() {
        gl_Position = at + vec4(gl_InstanceIndex * at.w / 4, 0, 0, 0);
        gl_PointSize = 1 + floor(tint.a * 4);
        smoothed = tint; linear = tint.g; first = tint.b + gl_VertexIndex;
      }
      """;
  private static final String FRAGMENT =
      """
      IN(0) %s vec4 smoothed; IN(1) noperspective float linear; IN(2) flat float first;
      OUT(0) vec4 color;
      void main() { %s; }
      """;
  private static final String VARYINGS =
      "color = vec4(smoothed.r, linear, first, gl_FrontFacing ? 1 : 2)";

  private static Agreement both;

  @BeforeAll
  static void open() {
    both = new Agreement();
  }

  @AfterAll
  static void close() {
    if (both != null) both.close();
  }

  /** Corners on a coarse grid, so that many edges pass through samples and none is rounded. */
  private static float[] onGrid(Random random, int count, int perPixel) {
    float[] all = new float[count * FLOATS_OF_VERTEX];
    for (int i = 0; i < all.length; i += FLOATS_OF_VERTEX) {
      float w = 1 << random.nextInt(3);
      int steps = SIDE / 2 * perPixel;
      all[i] = w * random.nextInt(-steps * 7 / 8, steps / 2) / steps;
      all[i + 1] = w * random.nextInt(-steps * 7 / 8, steps * 7 / 8) / steps;
      all[i + 2] = w * random.nextFloat();
      all[i + 3] = w;
      for (int channel = 4; channel < FLOATS_OF_VERTEX; channel++) {
        all[i + channel] = random.nextFloat();
      }
    }
    return all;
  }

  /** Corners anywhere, some of them behind the eye. */
  private static float[] anywhere(Random random, int count) {
    float[] all = onGrid(random, count, 1);
    for (int i = 0; i < all.length; i += FLOATS_OF_VERTEX) {
      all[i] = random.nextFloat(-3, 3);
      all[i + 1] = random.nextFloat(-3, 3);
      all[i + 3] = random.nextFloat(-0.5f, 3);
      all[i + 2] = all[i + 3] * 1.5f - random.nextFloat(0.5f, 1);
    }
    return all;
  }

  private static Draw draw(Device device, String qualifier, String body, float[] vertices) {
    return both.program(device, VERTEX, FRAGMENT.formatted(qualifier, body))
        .vertices(vertices.length / FLOATS_OF_VERTEX)
        .attributes(device.upload(vertices));
  }

  private static float[] picture(Device device, Draw draw) {
    try (DeviceImage image = device.image(TexelFormat.RGBA32F, SIDE, SIDE)) {
      draw.into(image).run();
      return image.readFloats();
    }
  }

  /** Runs a property for some seeds, and requires that most of its pictures show something. */
  private static void forSeeds(int count, Function<Long, float[]> property) {
    long shown =
        LongStream.range(0, (long) count * SCENES)
            .mapToObj(property::apply)
            .filter(all -> IntStream.range(0, all.length).anyMatch(i -> all[i] != all[i % 4]))
            .count();
    assertThat(shown).isGreaterThan((long) count * SCENES * 2 / 3);
  }

  private static Random random(long seed) {
    return new Random(new SplittableRandom(seed).nextLong());
  }

  @ParameterizedTest
  @EnumSource(names = {"TRIANGLES", "TRIANGLE_STRIP", "TRIANGLE_FAN", "POINTS"})
  void everyPixelHasTheSameOwnerAndValues(Topology topology) {
    forSeeds(
        30,
        seed -> {
          Random random = random(seed);
          float[] vertices = onGrid(random, 9, 2);
          Culling culling = any(random, Culling.values());
          boolean clockwise = random.nextBoolean();
          int instances = random.nextInt(1, 3);
          return both.compare(
              seed,
              2e-3,
              0,
              device -> {
                Draw draw =
                    draw(device, "", VARYINGS, vertices)
                        .topology(topology)
                        .cull(culling)
                        .instances(instances);
                return picture(device, clockwise ? draw.clockwiseFronts() : draw);
              });
        });
  }

  @ParameterizedTest
  @EnumSource(names = {"LINES", "LINE_STRIP"})
  void linesDifferOnlyWhereTheirRectanglesAreRounded(Topology topology) {
    forSeeds(
        30,
        seed -> {
          float[] vertices = onGrid(random(seed), 4, 64);
          return both.compare(
              seed,
              0.02,
              2,
              device -> picture(device, draw(device, "", VARYINGS, vertices).topology(topology)));
        });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "color = gl_FragCoord",
        "color = vec4(dFdxFine(smoothed.r), dFdyFine(smoothed.r), dFdxCoarse(linear), fwidthCoarse(linear))",
        "color = vec4(interpolateAtOffset(smoothed.rg, vec2(0.25, -0.5)), interpolateAtOffset(linear, vec2(-0.25)), 1)",
        "color = smoothed; if ((int(gl_FragCoord.x) + int(first)) % 3 == 0) discard",
        "if (int(gl_FragCoord.y) % 3 == 0) demote; color = vec4(dFdyFine(linear), dFdxFine(linear), 1, 1)"
      })
  void quadsAndBuiltInsAgree(String body) {
    forSeeds(
        15,
        seed -> {
          float[] vertices = onGrid(random(seed), 6, 2);
          // Near the horizon, outside a sliver, a helper's values are ill-conditioned.
          return both.compare(
              seed, 0.01, 2, device -> picture(device, draw(device, "", body, vertices)));
        });
  }

  @Test
  void pointsHaveTheirOwnCoordinates() {
    forSeeds(
        5,
        seed -> {
          float[] vertices = onGrid(random(seed), 20, 4);
          return both.compare(
              seed,
              1e-4,
              0,
              device ->
                  picture(
                      device,
                      draw(device, "", "color = vec4(gl_PointCoord, gl_FragCoord.zw)", vertices)
                          .topology(Topology.POINTS)));
        });
  }

  @Test
  void clippingDiffersOnlyAlongEdges() {
    forSeeds(
        60,
        seed -> {
          Random random = random(seed);
          float[] vertices = anywhere(random, 9);
          float[] view = {
            random.nextInt(-4, 8),
            random.nextInt(-4, 8),
            random.nextInt(16, 40),
            random.nextInt(16, 40)
          };
          if (random.nextBoolean()) {
            view[1] += view[3];
            view[3] = -view[3];
          }
          int[] cut = random.ints(4, 0, 10).toArray();
          Culling culling = any(random, Culling.values());
          return both.compare(
              seed,
              0.01,
              3,
              device ->
                  picture(
                      device,
                      draw(
                              device,
                              "",
                              "color = vec4(smoothed.r, gl_FragCoord.z, first, gl_FrontFacing ? 1 : 2)",
                              vertices)
                          .cull(culling)
                          .viewport(view[0], view[1], view[2], view[3])
                          .depthRange(0.75f, 0.25f)
                          .scissor(cut[0], cut[1], 20 + cut[2], 20 + cut[3])));
        });
  }

  @Test
  void theShadersOwnPlanesClipAndCull() {
    String vertex =
        VERTEX.replace(
            "smoothed = tint;",
            "smoothed = tint; gl_ClipDistance[0] = tint.r - 0.3; gl_CullDistance[0] = tint.g - 0.7;");
    forSeeds(
        20,
        seed -> {
          float[] vertices = onGrid(random(seed), 12, 16);
          return both.compare(
              seed,
              0.01,
              3,
              device ->
                  picture(
                      device,
                      both.program(device, vertex, FRAGMENT.formatted("", "color = smoothed"))
                          .vertices(12)
                          .attributes(device.upload(vertices))));
        });
  }

  @Test
  void blocksMatricesComponentsAndDoublesFindTheirPlaces() {
    String varyings =
        """
      struct Pair { vec2 a; float b[2]; };
      layout(location = 0) %1$s Block { mat2 m; flat dvec3 d; Pair pair; layout(location = 9) noperspective vec3 late; } block;
      layout(location = 8, component = 1) %1$s vec2 middle; layout(location = 8, component = 3) %1$s float last;
      """;
    String vertex =
        varyings.formatted("out")
            + """
      IN(0) mat2x4 both;
      void main() {
        vec4 t = both[1]; gl_Position = both[0];
        block.m = mat2(t); block.d = dvec3(t.wzy); block.pair = Pair(t.yx, float[](t.z, t.w * 2)); block.late = t.zxy;
        middle = t.wx; last = t.y;
      }
      """;
    String fragment =
        varyings.formatted("in")
            + """
      OUT(0) vec2 first; layout(location = 0, component = 2) out vec2 second;
      void main() {
        first = block.m * middle + block.pair.a * last;
        second = vec2(block.d.xz) * block.pair.b[int(gl_FragCoord.x) & 1] + block.late.yz;
      }
      """;
    forSeeds(
        3,
        seed -> {
          float[] vertices = onGrid(random(seed), 6, 2);
          return both.compare(
              seed,
              3e-3,
              0,
              device ->
                  picture(
                      device,
                      both.program(device, vertex, fragment)
                          .vertices(6)
                          .attributes(device.upload(vertices))));
        });
  }

  @Test
  void indicesAndIndirectCountsChooseTheSameVertices() {
    forSeeds(
        20,
        seed -> {
          Random random = random(seed);
          float[] vertices = onGrid(random, 50, 2);
          int base = random.nextInt(-5, 5);
          int[] indices = random.ints(90, 5, 45).toArray();
          int[] counts = {random.nextInt(3, 80), random.nextInt(1, 3), random.nextInt(10), base, 0};
          return both.compare(
              seed,
              2e-3,
              0,
              device ->
                  picture(
                      device,
                      both.program(device, VERTEX, FRAGMENT.formatted("", VARYINGS))
                          .indexedIndirect(device.upload(indices), device.upload(counts))
                          .attributes(device.upload(vertices))));
        });
  }

  @ParameterizedTest
  @CsvSource({
    "D16, color = smoothed",
    "D24, color = smoothed",
    "D32F, color = smoothed",
    "D32F, color = smoothed; gl_FragDepth = linear"
  })
  void theSameFragmentsPassTheDepthTest(TexelFormat format, String body) {
    DepthTest[] tests = {DepthTest.LESS, DepthTest.GREATER_OR_EQUAL};
    forSeeds(
        10,
        seed -> {
          Random random = random(seed);
          float[] vertices = onGrid(random, 12, 2);
          DepthTest test = any(random, tests);
          float slope = random.nextFloat(-2, 2);
          return both.compare(
              seed,
              2e-3,
              2,
              device -> {
                DeviceImage image = device.image(TexelFormat.RGBA32F, SIDE, SIDE);
                DeviceImage depth = device.image(format, SIDE, SIDE);
                device
                    .sequence()
                    .fill(depth, 0.5)
                    .draw(
                        draw(device, "", body, vertices)
                            .depthTest(test)
                            .depthBias(0, slope)
                            .into(image, depth))
                    .run();
                return image.readFloats();
              });
        });
  }

  @ParameterizedTest
  @EnumSource(names = {"RGBA8", "BGRA8_SRGB", "RGBA32F"})
  void blendingAgrees(TexelFormat format) {
    forSeeds(
        5,
        seed -> {
          Random random = random(seed * 100 + format.bytes() + (format.isSrgb() ? 1 : 0));
          float[] vertices = onGrid(random, 6, 2);
          Blend.Factor[] factors = Blend.Factor.values();
          Blend blend =
              Blend.of(
                      any(random, factors),
                      any(random, Blend.Operation.values()),
                      any(random, factors))
                  .withAlpha(
                      any(random, factors),
                      any(random, Blend.Operation.values()),
                      any(random, factors));
          return both.compare(
              blend,
              format.isSrgb() ? 0.05 : 0.013,
              0,
              device -> {
                DeviceImage image = device.image(format, SIDE, SIDE);
                device
                    .sequence()
                    .fill(image, 0.2, 0.4, 0.8, 0.6)
                    .draw(
                        draw(device, "", "color = smoothed * 1.5 - 0.25", vertices)
                            .blend(blend)
                            .into(image))
                    .run();
                return channels(image);
              });
        });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      ''     # color = vec4(smoothed.r, linear, first, gl_SampleMaskIn[0])
      ''     # color = smoothed; gl_SampleMask[0] = int(gl_FragCoord.x)
      sample # color = vec4(smoothed.rg, gl_SamplePosition * gl_SampleID)
      ''     # color = vec4(interpolateAtSample(smoothed.rg, 2), first, 1)
      """)
  void fourSamplesAreCoveredTestedAndResolvedAlike(String qualifier, String body) {
    ImageShape shape = ImageShape.plane(SIDE, SIDE).withSamples(4);
    forSeeds(
        10,
        seed -> {
          float[] vertices = onGrid(random(seed), 9, 8);
          return both.compare(
              seed,
              0.01,
              2,
              device -> {
                DeviceImage samples = device.image(TexelFormat.RGBA32F, shape);
                DeviceImage image = device.image(TexelFormat.RGBA32F, SIDE, SIDE);
                device
                    .sequence()
                    .draw(
                        draw(device, qualifier, body, vertices)
                            .into(samples, device.image(TexelFormat.D32F, shape)))
                    .resolve(samples, image)
                    .run();
                return image.readFloats();
              });
        });
  }
}
