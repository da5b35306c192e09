package dev.jspirv.vulkan.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.AttributeLayout;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DrawProgram;
import dev.jspirv.vulkan.Sampling;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the checker finds in a draw, and what it rightly lets pass. */
class DrawReportsTest {
  /** Its three vertices cover the target, and give it coordinates from 0 to 1. */
  private static final String COVER =
      """
      OUT(0) vec2 uv; OUT(1) float odd;
      void main() {
        uv = vec2(gl_VertexIndex & 2, gl_VertexIndex << 1 & 2); gl_Position = vec4(uv * 2 - 1, 0, 1);
        if (gl_VertexIndex == 1) odd = 1;
      }
      """;

  /** It covers the pixels (0, 0), (1, 0) and (0, 1) of four by four, and so (1, 1) is a helper. */
  private static final String CORNER = COVER.replace("uv * 2 - 1", "uv * 0.6 - 1");

  private static final String PLACE =
      """
      IN(0) vec2 at;
      void main() {
        gl_Position = vec4(at, 0, 1);
      }
      """;
  private static final String WHITE = "OUT(0) vec4 color; void main() { color = vec4(1); }";

  private final List<Report> reports = new ArrayList<>();
  private Device device = open(Runs.QUICK);
  private final int[] cells = new int[16];

  private Device open(CheckerOptions options) {
    return Device.checker(options.withReportHandler(reports::addAll));
  }

  @AfterEach
  void close() {
    device.close();
  }

  /** Draws with a fragment shader whose body is line 3. */
  private float[] shade(String vertex, String body) {
    String fragment =
        """
        IN(0) vec2 uv; IN(1) float odd; OUT(0) vec4 color; BUFFER(0, int, cells) layout(binding = 1) uniform sampler2D image;
        void main() { int x = int(gl_FragCoord.x), y = int(gl_FragCoord.y); color = textureLod(image, uv, 0) + cells.length();
        %s
        }
        """
            .formatted(body);
    DeviceImage picture = canvas();
    device
        .drawProgram(Glsl.vertex(vertex), Glsl.fragment(fragment))
        .vertices(3)
        .into(picture)
        .run(cells, canvas().sampledBy(Sampling.LINEAR));
    return picture.readFloats();
  }

  private DeviceImage canvas() {
    return device.image(TexelFormat.RGBA32F, 4, 4);
  }

  private DrawProgram white(String vertex) {
    return device.drawProgram(Glsl.vertex(vertex), Glsl.fragment(WHITE));
  }

  private Report only(Report.Kind kind, String place) {
    assertThat(reports).hasSize(1);
    assertThat(reports.getFirst().toString()).startsWith(kind.words() + ": " + place + ": ");
    return reports.getFirst();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if (x == 2 && y == 1) color = vec4(dFdx(uv.x));",
        "if (x == 2 && y == 1) color = texture(image, uv);",
        "if (x != 2 || y != 1) discard; color = vec4(fwidth(uv.x));",
        "for (int i = 0; i < (x == 2 && y == 1 ? 2 : 1); i++) color += texture(image, uv);"
      })
  void aDerivativeInASplitQuadIsReportedAtItsLineAndPixel(String body) {
    shade(COVER, body);
    Report report = only(Report.Kind.DIVERGENT_DERIVATIVE, "k.frag:3");
    assertThat(report.invocation())
        .isEqualTo(Report.Invocation.fragment(2, 1, 0, 0, 0))
        .hasToString("pixel (2, 1), in primitive 0 of instance 0");
    assertThat(report.count()).isOne();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if (x == 2) color = textureLod(image, uv, 0);",
        "if (x == 2) color.r = 1; color = texture(image, uv);",
        "if (x == 2) demote; color = texture(image, uv);",
        "if (x < 2) color = texture(image, uv);",
        "vec4 unset; if (x == 2) color = unset; if (x == 2) discard;",
        "float ignored = odd * 2;",
        "cells[4 * y + x] = x;"
      })
  void whatIsDefinedIsNotReported(String body) {
    shade(COVER, body);
    assertThat(reports).isEmpty();
  }

  @Test
  void aPortableDerivativeNeedsTheWholePrimitive() {
    device.close();
    device = open(Runs.QUICK.withPortability(Portability.RUNTIME));
    shade(COVER, "if (cells[0] == 0) color = texture(image, uv);");
    assertThat(reports).isEmpty();
    shade(COVER, "if (x < 2) color = texture(image, uv);");
    assertThat(only(Report.Kind.DIVERGENT_DERIVATIVE, "k.frag:3").summary())
        .contains("all pixels of the primitive");
  }

  @Test
  void anUndefinedColourIsReportedWhereItWasStored() {
    shade(COVER, "if (x == 1 && y == 3) color.g = sqrt(uv.x - 2);\nif (x == 0) color.r = 1;");
    Report report = only(Report.Kind.UNDEFINED_RESULT, "k.frag:3");
    assertThat(report.summary()).endsWith("is written to colour target 0");
    assertThat(report.invocation().global()).isEqualTo(new Report.Id3(1, 3, 0));
  }

  @Test
  void anUnwrittenVaryingIsReportedWhereItShows() {
    shade(COVER, "color.r = odd;");
    assertThat(only(Report.Kind.UNINITIALIZED, "k.frag:3").variable()).contains("odd");
  }

  @Test
  void anUnwrittenColourOrDepthIsReported() {
    for (String output : List.of("color", "gl_FragDepth")) {
      reports.clear();
      String fragment =
          "OUT(0) vec4 color; void main() { %s if (gl_FragCoord.x < 3) %s; }"
              .formatted(
                  output.equals("color") ? "" : "color = vec4(1);",
                  output.equals("color") ? "color = vec4(1)" : "gl_FragDepth = 0");
      device
          .drawProgram(Glsl.vertex(COVER), Glsl.fragment(fragment))
          .vertices(3)
          .into(canvas(), device.image(TexelFormat.D16, 4, 4))
          .run();
      Report report = only(Report.Kind.UNINITIALIZED, "k.frag:1");
      assertThat(report.variable()).contains(output);
      assertThat(report.count()).isEqualTo(4);
    }
  }

  @Test
  void anUndefinedPositionIsReportedWithItsVertex() {
    white(
            "void main() {\ngl_Position = vec4(0, 0, 0, sqrt(4.5 - gl_VertexIndex * gl_InstanceIndex));\n}")
        .vertices(4)
        .instances(3)
        .into(canvas())
        .run();
    assertThat(only(Report.Kind.UNDEFINED_RESULT, "k.vert:2").invocation())
        .hasToString("vertex 3 of instance 2");
  }

  @Test
  void aHelperNeitherWritesNorFaults() {
    shade(
        CORNER,
        "atomicAdd(cells[0], 1); cells[1 + x + y * 2] = 7; color.r = cells[x * y * 100 + 9];");
    assertThat(reports).isEmpty();
    assertThat(cells).startsWith(3, 7, 7, 7, 0);
  }

  @Test
  void whatAHelperReadOutOfBoundsShowsThroughADerivative() {
    shade(CORNER, "color.r = dFdxFine(float(cells[x * y * 100]));");
    Report report = only(Report.Kind.UNDEFINED_RESULT, "k.frag:3");
    assertThat(report.summary()).contains("a helper invocation has read out of bounds");
    assertThat(report.invocation().global()).isEqualTo(new Report.Id3(0, 1, 0));
  }

  @Test
  void aBadIndexARaceAndAnEndlessLoopNameTheirPixels() {
    shade(COVER, "color.r = cells[4 * y + x + 1];");
    assertThat(only(Report.Kind.OUT_OF_BOUNDS, "k.frag:3").invocation().global())
        .isEqualTo(new Report.Id3(3, 3, 0));
    reports.clear();
    device.close();
    device = open(Runs.QUICK.withSubgroupSize(4));
    shade(COVER, "if (x == y && x % 3 == 0) cells[0] = x;");
    assertThat(only(Report.Kind.DATA_RACE, "k.frag:3").events())
        .extracting(event -> event.invocation().global())
        .containsExactly(new Report.Id3(3, 3, 0), new Report.Id3(0, 0, 0));
    reports.clear();
    shade(COVER, "while (x == 2 && cells[1] == 0) {}");
    assertThat(only(Report.Kind.STEP_LIMIT, "k.frag:3").invocation().global().x()).isEqualTo(2);
  }

  @Test
  void aProfileHasTheLinesOfBothStages() {
    List<Profile> profiles = new ArrayList<>();
    device.close();
    device = open(Runs.QUICK.withProfiler(profiles::add));
    shade(COVER, "if (x == 0) color.r = 1;");
    assertThat(profiles)
        .singleElement()
        .satisfies(
            profile ->
                assertThat(profile.lines())
                    .filteredOn(line -> line.counts().divergentBranches() > 0)
                    .extracting(line -> line.location().place())
                    .containsExactlyInAnyOrder("k.vert:4", "k.frag:3"));
  }

  @Test
  void aVertexThatIsListedTwiceDoesNotRaceWithItself() {
    String vertex =
        "BUFFER(0, int, cells) void main() { cells[gl_VertexIndex]++; gl_Position = vec4(0); }";
    white(vertex)
        .indexed(device.upload(IntStream.range(0, 99).map(i -> i % 3).toArray()))
        .into(canvas())
        .run(cells);
    assertThat(reports).isEmpty();
    assertThat(cells).startsWith(1, 1, 1, 0);
  }

  @Test
  void anIndexPastTheVerticesIsReportedWhereTheAttributeIsRead() {
    white(PLACE)
        .indexed(device.upload(new int[] {0, 1, 2, 2, 7, 0}))
        .attributes(device.floats(8))
        .into(canvas())
        .run();
    Report report = only(Report.Kind.OUT_OF_BOUNDS, "k.vert:3");
    assertThat(report.summary())
        .isEqualTo(
            "vertex 7, which indices[4] names, is outside the attribute at, whose length is 4");
    assertThat(report.invocation()).isEqualTo(Report.Invocation.vertex(7, 0));
    assertThat(report.index()).hasValue(7);
  }

  @Test
  void wildIndirectCountsEndTheDrawAtOnce() {
    DeviceInts counts = device.upload(new int[] {-1, -1, 0, 0, 0});
    white(PLACE).indirect(counts).attributes(device.floats(8)).into(canvas()).run();
    assertThat(only(Report.Kind.OUT_OF_BOUNDS, "k.vert:3").summary())
        .startsWith("vertex 4 is outside");
    reports.clear();
    white(PLACE)
        .indexedIndirect(device.ints(6), counts)
        .attributes(device.floats(8))
        .into(canvas())
        .run();
    assertThat(only(Report.Kind.OUT_OF_BOUNDS, "k.vert:4").summary())
        .endsWith("has only 6 indices");
  }

  @Test
  void unwrittenIndicesAndAttributesAreReported() {
    device
        .sequence()
        .draw(white(PLACE).indexed(device.scratch(3)).attributes(device.floats(8)).into(canvas()))
        .run();
    assertThat(only(Report.Kind.UNINITIALIZED, "k.vert:4").summary())
        .startsWith("indices[0] was never written");
    reports.clear();
    white(PLACE)
        .vertices(3)
        .attribute(0, device.scratch(6), AttributeLayout.of(TexelFormat.RG32F))
        .into(canvas())
        .run();
    assertThat(only(Report.Kind.UNINITIALIZED, "k.vert:3").variable()).contains("at");
  }
}
