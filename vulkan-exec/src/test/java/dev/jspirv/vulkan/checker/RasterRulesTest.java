package dev.jspirv.vulkan.checker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.AttributeLayout;
import dev.jspirv.vulkan.Blend;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.Draw;
import dev.jspirv.vulkan.DrawProgram;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Topology;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Rules of rasterization that mathematics gives, where no driver is exact enough to be the oracle.
 */
class RasterRulesTest {
  private static final int SIDE = 24;
  private static final String PLACE =
      "IN(0) vec4 at; OUT(0) %s vec4 passed; void main() { gl_Position = at; passed = %s; }";
  private static final String PASS =
      "IN(0) %s vec4 passed; OUT(0) vec4 color; void main() { color = %s; }";

  private final Device device = Device.checker();

  @AfterEach
  void close() {
    device.close();
  }

  private DrawProgram program(String qualifier, String passed, String color) {
    return device.drawProgram(
        Glsl.vertex(PLACE.formatted(qualifier, passed)),
        Glsl.fragment(PASS.formatted(qualifier, color)));
  }

  /** The faces of an uneven octahedron around the eye, with the near plane close to it. */
  private static float[] shell(Random random) {
    float[][] corners = new float[6][];
    for (int i = 0; i < corners.length; i++) {
      float[] p = {
        random.nextFloat(-0.3f, 0.3f), random.nextFloat(-0.3f, 0.3f), random.nextFloat(-0.3f, 0.3f)
      };
      p[i / 2] = i % 2 == 0 ? 1 : -1;
      float far = random.nextFloat(1, 100);
      corners[i] = new float[] {p[0] * far, p[1] * far, p[2] * far - 1e-4f, p[2] * far};
    }
    FloatBuffer faces = FloatBuffer.allocate(8 * 3 * 4);
    for (int face = 0; face < 8; face++) {
      for (int axis = 0; axis < 3; axis++) faces.put(corners[2 * axis + (face >> axis & 1)]);
    }
    return faces.array();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4, 8, 16})
  void aClosedSurfaceAroundTheEyeCoversEachSampleOnce(int samples) {
    DrawProgram program = program("", "at", "vec4(1)");
    Random random = new Random(samples);
    for (int scene = 0; scene < 20; scene++) {
      DeviceImage picture = device.image(TexelFormat.R32F, SIDE, SIDE);
      DeviceImage target =
          samples == 1
              ? picture
              : device.image(TexelFormat.R32F, picture.shape().withSamples(samples));
      program
          .vertices(24)
          .attributes(device.upload(shell(random)))
          .blend(Blend.ADD)
          .into(target)
          .run();
      if (samples > 1) device.sequence().resolve(target, picture).run();
      assertThat(picture.readFloats()).containsOnly(1);
    }
  }

  /**
   * The clip position, interpolated and then divided, is the pixel's own; so is the divided one,
   * interpolated linearly.
   */
  @ParameterizedTest
  @CsvSource({"'', at, passed / passed.w", "noperspective, at / at.w, passed"})
  void varyingsOfClippedTrianglesLandOnTheirPixels(String qualifier, String passed, String color) {
    DrawProgram program = program(qualifier, passed, color);
    Random random = new Random(7);
    for (int scene = 0; scene < 20; scene++) {
      DeviceImage picture = device.image(TexelFormat.RG32F, SIDE, SIDE);
      program.vertices(24).attributes(device.upload(shell(random))).into(picture).run();
      float[] places = picture.readFloats();
      for (int i = 0; i < places.length; i++) {
        int pixel = i % 2 == 0 ? i / 2 % SIDE : i / 2 / SIDE;
        assertThat((places[i] + 1) * SIDE / 2).isCloseTo(pixel + 0.5f, within(0.01f));
      }
    }
  }

  @Test
  void aCentroidLiesInsideItsTriangle() {
    // The varying is 0 along the triangle's long side, and negative beyond it.
    float[] corners = {-1, -1, 0, 1, 0.9f, -1, 0, 1, -1, 0.7f, 0, 1};
    for (String qualifier : List.of("centroid", "")) {
      DeviceImage samples =
          device.image(TexelFormat.R32F, ImageShape.plane(SIDE, SIDE).withSamples(4));
      DeviceImage picture = device.image(TexelFormat.R32F, SIDE, SIDE);
      Draw draw =
          program(qualifier, "vec4(gl_VertexIndex == 0)", "vec4(passed.x < 0)")
              .vertices(3)
              .attributes(device.upload(corners));
      device.sequence().draw(draw.into(samples)).resolve(samples, picture).run();
      assertThat(Arrays.equals(picture.readFloats(), new float[SIDE * SIDE]))
          .isEqualTo(!qualifier.isEmpty());
    }
  }

  @Test
  void attributesVaryingsAndColoursMayHaveSixteenBits() {
    String vertex =
        "IN(0) f16vec2 at; IN(1) int16_t id; OUT(0) float16_t x; OUT(1) int16_t n; void main() { gl_Position = vec4(at, 0, 1); x = at.x; n = id; }";
    String fragment =
        "IN(0) float16_t x; IN(1) flat int16_t n; OUT(0) float16_t a; OUT(1) int16_t b; void main() { a = x; b = n; }";
    DeviceImage fractions = device.image(TexelFormat.R32F, 4, 1);
    DeviceImage wholes = device.image(TexelFormat.R32I, 4, 1);
    device
        .drawProgram(Glsl.vertex(vertex), Glsl.fragment(fragment))
        .vertices(3)
        .attribute(
            0,
            device.upload(new float[] {-1, -1, 3, -1, -1, 3}),
            AttributeLayout.of(TexelFormat.RG32F))
        .attribute(1, device.upload(new byte[] {-7, 1, 2}), AttributeLayout.of(TexelFormat.R8I))
        .into(fractions, wholes)
        .run();
    assertThat(fractions.readFloats()).containsExactly(-0.75f, -0.25f, 0.25f, 0.75f);
    assertThat(wholes.readInts()).containsOnly(-7);
  }

  @Test
  void cornersThatAreNotFiniteOrVastDoNoHarm() {
    float[] odd = {
      Float.NaN,
      Float.POSITIVE_INFINITY,
      Float.MAX_VALUE,
      -Float.MAX_VALUE,
      Float.MIN_VALUE,
      0,
      1,
      -1,
      0.5f
    };
    DrawProgram program = program("", "at", "vec4(1)");
    Random random = new Random(1);
    float[] corners = new float[4 * 3000];
    for (int i = 0; i < corners.length; i++) corners[i] = odd[random.nextInt(odd.length)];
    for (Topology topology : List.of(Topology.TRIANGLES, Topology.LINES, Topology.POINTS)) {
      DeviceImage picture = device.image(TexelFormat.R32F, 5, 3);
      program
          .vertices(3000)
          .attributes(device.upload(corners))
          .topology(topology)
          .into(picture)
          .run();
      assertThat(picture.readFloats()).contains(1);
    }
  }
}
