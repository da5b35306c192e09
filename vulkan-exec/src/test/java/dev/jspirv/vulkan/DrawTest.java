package dev.jspirv.vulkan;

import static dev.jspirv.vulkan.Pictures.BLUE;
import static dev.jspirv.vulkan.Pictures.COVER;
import static dev.jspirv.vulkan.Pictures.GREEN;
import static dev.jspirv.vulkan.Pictures.PAINT;
import static dev.jspirv.vulkan.Pictures.PLACE;
import static dev.jspirv.vulkan.Pictures.RED;
import static dev.jspirv.vulkan.Pictures.canvas;
import static dev.jspirv.vulkan.Pictures.fragment;
import static dev.jspirv.vulkan.Pictures.rectangle;
import static dev.jspirv.vulkan.Pictures.text;
import static dev.jspirv.vulkan.Pictures.vertex;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.reflect.DeviceFeature;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assumptions;

/** Geometry, state and sequences of draws. */
class DrawTest {
  record Place(float x, float y) {}

  record Tint(float r, float g, float b, float a) {}

  record Corner(Place at, Tint tint) {}

  private static final SpirvModule TINTED =
      vertex(
          """
      layout(location = 0) in vec2 at;
      layout(location = 1) in vec4 tint;
      layout(location = 0) out vec4 passed;
      void main() {
        gl_Position = vec4((at + vec2(0, gl_InstanceIndex)) / 2 - 1, 0.5, 1);
        passed = tint;
      }
      """);

  private static final SpirvModule PASSED =
      fragment(
          """
      layout(location = 0) in vec4 passed;
      layout(location = 0) out vec4 color;
      void main() { color = passed; }
      """);

  private static Device robust(Device like) {
    return Device.open("" + like.info().index(), DeviceOptions.defaults().withRobustAccess(true));
  }

  private static String drawn(Draw draw, Device device, Object... arguments) {
    try (DeviceImage picture = canvas(device)) {
      draw.into(picture).run(arguments);
      return text(picture);
    }
  }

  @OnDevices.All
  void drawsRangesInstancesAndIndices(Device device) {
    DrawProgram program = device.drawProgram(PLACE, PAINT);
    DeviceFloats bar = device.upload(rectangle(1, 0, 3, 1));
    assertThat(drawn(program.vertices(6).attributes(bar), device, RED))
        .isEqualTo(".rr. .... .... ....");
    assertThat(drawn(program.vertices(3, 3).attributes(bar), device, RED))
        .isEqualTo("..r. .... .... ....");
    assertThat(drawn(program.vertices(6).attributes(bar).instances(1, 2), device, RED))
        .isEqualTo(".... .rr. .rr. ....");
    assertThat(drawn(program.vertices(0).attributes(device.floats(0)), device, RED))
        .isEqualTo(".... .... .... ....");
    List<DeviceBuffer<?>> lists =
        new ArrayList<>(
            List.of(
                device.upload(new int[] {9, 2, 3, 4}), device.upload(new short[] {9, 2, 3, 4})));
    if (device.info().supports(DeviceFeature.INDEX_TYPE_UINT8)) {
      lists.add(device.upload(new byte[] {9, 2, 3, 4}));
    }
    for (DeviceBuffer<?> indices : lists) {
      assertThat(drawn(program.indexed(indices.slice(1, 3), 1).attributes(bar), device, RED))
          .isEqualTo("..r. .... .... ....");
    }
  }

  @OnDevices.All
  void makesEveryPrimitive(Device device) {
    DrawProgram program = device.drawProgram(PLACE, PAINT);
    Draw four = program.vertices(4).args(GREEN);
    assertThat(
            drawn(
                four.topology(Topology.TRIANGLE_STRIP)
                    .attributes(device.upload(new float[] {0, 0, 0, 2, 2, 0, 2, 2})),
                device))
        .isEqualTo("gg.. gg.. .... ....");
    assertThat(
            drawn(
                four.topology(Topology.TRIANGLE_FAN)
                    .attributes(device.upload(new float[] {0, 0, 0, 2, 2, 2, 2, 0})),
                device))
        .isEqualTo("gg.. gg.. .... ....");
    DeviceFloats ends = device.upload(new float[] {-1, 0.5f, 5, 0.5f, 5, 2.5f, -1, 2.5f});
    assertThat(drawn(four.topology(Topology.LINES).attributes(ends), device))
        .isEqualTo("gggg .... gggg ....");
    assertThat(drawn(four.topology(Topology.LINE_STRIP).attributes(ends), device))
        .isEqualTo("gggg .... gggg ....");
    DeviceFloats dots = device.upload(new float[] {0.5f, 0.5f, 1.5f, 1.5f, 2.5f, 2.5f, 0.5f, 3.5f});
    assertThat(drawn(four.topology(Topology.POINTS).attributes(dots), device))
        .isEqualTo("g... .g.. ..g. g...");
  }

  @OnDevices.All
  void aPointHasOnePixelUnlessItsShaderGivesASize(Device device) {
    String redeclared =
        "out gl_PerVertex { vec4 gl_Position; }; void main() { gl_Position = vec4(0.25, 0.25, 0, 1); }";
    Draw plain =
        device.drawProgram(vertex(redeclared), PAINT).vertices(1).topology(Topology.POINTS);
    assertThat(drawn(plain, device, RED)).isEqualTo(".... .... ..r. ....");
    SpirvModule sized = vertex("void main() { gl_Position = vec4(0, 0, 0, 1); gl_PointSize = 2; }");
    assertThat(
            drawn(
                device.drawProgram(sized, PAINT).vertices(1).topology(Topology.POINTS),
                device,
                RED))
        .isEqualTo(".... .rr. .rr. ....");
  }

  @OnDevices.All
  void takesAttributesAsRecordsNumbersOrAnyLayout(Device device) {
    Draw points = device.drawProgram(TINTED, PASSED).vertices(2).topology(Topology.POINTS);
    Tint red = new Tint(1, 0, 0, 1);
    Tint blue = new Tint(0, 0, 1, 1);
    Place[] places = {new Place(0.5f, 0.5f), new Place(2.5f, 0.5f)};
    String expected = "r.b. .... .... ....";
    assertThat(
            drawn(
                points.attributes(
                    device.upload(
                        new Corner[] {new Corner(places[0], red), new Corner(places[1], blue)})),
                device))
        .isEqualTo(expected);
    assertThat(
            drawn(
                points.attributes(
                    device.upload(new float[] {0.5f, 0.5f, 1, 0, 0, 1, 2.5f, 0.5f, 0, 0, 1, 1})),
                device))
        .isEqualTo(expected);
    Draw placed = points.attributes(device.upload(places));
    DeviceRecords<Tint> tints = device.upload(new Tint[] {red, blue});
    assertThat(drawn(placed.attributes(tints), device)).isEqualTo(expected);
    assertThat(drawn(placed.instanceAttributes(tints).instances(2), device))
        .isEqualTo("r.r. b.b. .... ....");
    DeviceInts packed = device.upload(new int[] {0, 0xFF0000FF, 0, 0xFFFF0000});
    assertThat(
            drawn(
                placed.attribute(
                    1, packed, AttributeLayout.of(TexelFormat.RGBA8).withOffset(4).withStride(8)),
                device))
        .isEqualTo(expected);
    DeviceFloats rgb = device.upload(new float[] {1, 0, 0, 0, 0, 1});
    assertThat(
            drawn(
                placed.attribute(1, rgb, AttributeLayout.of(TexelFormat.RGBA32F).withChannels(3)),
                device))
        .isEqualTo(expected);
  }

  @OnDevices.All
  void cullsAndFrames(Device device) {
    Draw bar =
        device
            .drawProgram(PLACE, PAINT)
            .vertices(6)
            .attributes(device.upload(rectangle(0, 0, 4, 2)))
            .args(RED);
    String none = ".... .... .... ....";
    assertThat(drawn(bar.cull(Culling.BACK), device)).isEqualTo("rrrr rrrr .... ....");
    assertThat(drawn(bar.cull(Culling.FRONT), device)).isEqualTo(none);
    assertThat(drawn(bar.cull(Culling.BACK).clockwiseFronts(), device)).isEqualTo(none);
    assertThat(drawn(bar.viewport(2, 2, 2, 2), device)).isEqualTo(".... .... ..rr ....");
    assertThat(drawn(bar.viewport(0, 4, 4, -4), device)).isEqualTo(".... .... rrrr rrrr");
    assertThat(drawn(bar.scissor(-5, 1, 6, Integer.MAX_VALUE), device))
        .isEqualTo(".... r... .... ....");
  }

  @OnDevices.All
  void testsAndWritesDepth(Device device) {
    DeviceImage picture = canvas(device);
    DeviceImage depth = device.image(TexelFormat.D32F, 4, 4);
    assertThat(depth.readFloats()).containsOnly(1);
    Draw cover = device.drawProgram(COVER, PAINT).vertices(3).into(picture, depth);
    cover.run(0.5f, RED);
    cover.run(0.75f, GREEN);
    cover.scissor(0, 0, 4, 1).depthWrite(false).run(0.25f, BLUE);
    cover.scissor(0, 1, 4, 1).depthTest(DepthTest.EQUAL).run(0.5f, GREEN);
    cover.scissor(0, 2, 4, 1).depthBias(-4, 0).run(0.5f, BLUE);
    assertThat(text(picture)).isEqualTo("bbbb gggg bbbb rrrr");
    assertThat(depth.readFloats()[0]).isEqualTo(0.5f);
    assertThat(depth.readFloats()[8]).isLessThan(0.5f).isGreaterThan(0.499f);

    device.depthProgram(COVER).vertices(3).depthRange(0, 0.5f).into(depth).run(0.5f);
    assertThat(depth.readFloats()).containsOnly(0.25f);
    SpirvModule nearer = fragment("void main() { gl_FragDepth = 0.125; }");
    device.drawProgram(COVER, nearer).vertices(3).into(depth).run(0.5f);
    assertThat(depth.readFloats()).containsOnly(0.125f);
  }

  @OnDevices.All
  void blendsIntoSeveralTargets(Device device) {
    SpirvModule two =
        fragment(
            """
        layout(location = 0) out vec4 color;
        layout(location = 1) out int id;
        void main() { color = vec4(1, 0, 0, 0.25); id = -7; }
        """);
    DeviceImage color = device.image(TexelFormat.RGBA16F, 1, 1);
    DeviceImage ids = device.image(TexelFormat.RG32I, 1, 1);
    DeviceImage unwritten = device.image(TexelFormat.RGBA8, 1, 1);
    try (Sequence frame = device.sequence()) {
      frame.fill(color, 0, 0, 1, 1).fill(ids, 1, 2).fill(unwritten, 0, 1, 0, 1);
      frame
          .draw(
              device
                  .drawProgram(COVER, two)
                  .vertices(3)
                  .blend(Blend.ALPHA, Blend.NONE, Blend.NONE)
                  .into(color, ids, unwritten)
                  .args(0f))
          .run();
    }
    ShortBuffer halves = ShortBuffer.allocate(4);
    color.read(halves);
    assertThat(IntStream.range(0, 4).mapToObj(i -> Float.float16ToFloat(halves.get(i))))
        .containsExactly(0.25f, 0f, 0.75f, 1f);
    assertThat(ids.readInts()).containsExactly(-7, 2);
    assertThat(text(unwritten)).isEqualTo("g");
  }

  @OnDevices.All
  void resolvesSamples(Device device) {
    DeviceImage samples = device.image(TexelFormat.RGBA8, ImageShape.plane(4, 4).withSamples(4));
    DeviceImage depth = device.image(TexelFormat.D16, ImageShape.plane(4, 4).withSamples(4));
    DeviceImage picture = canvas(device);
    Draw bar =
        device
            .drawProgram(PLACE, PAINT)
            .vertices(6)
            .attributes(device.upload(rectangle(0, 0, 1.5f, 4)));
    try (Sequence frame = device.sequence()) {
      frame
          .fill(samples, 0, 0, 0, 1)
          .clear(depth)
          .draw(bar.into(samples, depth).args(RED))
          .resolve(samples, picture)
          .run();
    }
    assertThat(text(picture)).startsWith("r?kk r?kk");
    assertThat(picture.readArgb()[1] >> 16 & 0xFF).isCloseTo(128, within(1));
  }

  @OnDevices.All
  void aKernelFeedsADrawWhosePictureAKernelReads(Device device) {
    Program emit =
        device.program(
            Shaders.glsl(
                """
        layout(local_size_x = 4) in;
        layout(binding = 0) buffer Places { vec2 places[]; };
        layout(binding = 1) buffer Counts { uint vertices, instances, first, firstInstance; };
        layout(push_constant) uniform Push { uint columns; };
        void main() {
          if (ID.x == 0) instances = 2;
          if (ID.x < columns) places[atomicAdd(vertices, 1)] = vec2(ID.x + 0.5, 0.5);
        }
        """));
    Program count =
        device.program(
            Shaders.glsl(
                """
        layout(local_size_x = 4, local_size_y = 4) in;
        layout(binding = 0, rgba8) readonly uniform image2D picture;
        layout(binding = 1) buffer Lit { int lit; };
        void main() { if (imageLoad(picture, ivec2(ID.xy)).a > 0) atomicAdd(lit, 1); }
        """));
    DeviceFloats places = device.floats(8);
    DeviceInts counts = device.ints(4);
    DeviceInts lit = device.ints(1);
    DeviceImage picture = canvas(device);
    Draw dots =
        device
            .drawProgram(PLACE, PAINT)
            .indirect(counts)
            .topology(Topology.POINTS)
            .attributes(places);
    try (Sequence frame = device.sequence()) {
      frame
          .clear(counts)
          .clear(lit)
          .dispatch(emit.groups(1).args(places, counts, 3))
          .clear(picture)
          .draw(dots.into(picture).args(RED))
          .dispatch(count.groups(1).args(picture, lit))
          .run();
      assertThat(text(picture)).isEqualTo("rrr. rrr. .... ....");
      assertThat(lit.get(0)).isEqualTo(6);

      Timings timings = frame.set("columns", 1).set("paint", BLUE).timePasses();
      assertThat(text(picture)).isEqualTo("b... b... .... ....");
      assertThat(lit.get(0)).isEqualTo(2);
      assertThat(timings.passes())
          .extracting(Timings.Pass::name)
          .containsExactly("fill", "fill", "main", "clear", "the draw", "main");
    }
  }

  @OnDevices.All
  void aDrawSeesWhatTheDrawBeforeItStored(Device device) {
    SpirvModule store =
        fragment(
            "layout(binding = 0) buffer Cell { vec4 cell; }; void main() { cell = vec4(0, 1, 0, 1); }");
    SpirvModule load =
        fragment(
            """
        layout(binding = 0) readonly buffer Cell { vec4 cell; };
        layout(location = 0) out vec4 color;
        void main() { color = cell; }
        """);
    DeviceFloats cell = device.floats(4);
    DeviceImage picture = device.image(TexelFormat.RGBA8, 1, 1);
    try (Sequence frame = device.sequence()) {
      for (SpirvModule stage : List.of(store, load)) {
        frame.draw(device.drawProgram(COVER, stage).vertices(3).into(picture).args(0f, cell));
      }
      frame.run();
    }
    assertThat(text(picture)).isEqualTo("g");
  }

  @OnDevices.All
  void stagesShareSlotsAndOffsetsAndAnswerToOneName(Device device) {
    String shared = "layout(binding = 1) uniform Shared { float one; };\n";
    SpirvModule first =
        vertex(
            shared
                + """
        layout(push_constant) uniform Push { float gain; float both; };
        layout(location = 0) out vec3 passed;
        void main() { gl_Position = vec4(0, 0, 0, 1); passed = vec3(gain, both, one); }
        """);
    SpirvModule second =
        fragment(
            shared
                + """
        layout(binding = 0) readonly buffer Own { float own[]; };
        layout(push_constant) uniform Push { layout(offset = 4) float both; float gain; };
        layout(location = 0) in vec3 passed;
        layout(location = 0) out vec4 color;
        void main() { color = vec4(passed.x, passed.y + both, passed.z + one + own[0], gain); }
        """);
    DeviceImage picture = device.image(TexelFormat.RGBA32F, 1, 1);
    Draw dot =
        device.drawProgram(first, second).vertices(1).topology(Topology.POINTS).into(picture);
    dot.run(new float[] {100}, 1f, 2f, 3f, device.upload(new float[] {10, 0, 0, 0}));
    assertThat(picture.readFloats()).containsExactly(1, 4, 120, 3);
    dot.arg("gain", 7f).arg("both", 1f).arg("one", 0f).run(new float[] {0});
    assertThat(picture.readFloats()).containsExactly(7, 2, 0, 7);
  }

  @OnDevices.Drivers
  void indirectCountsPastABufferAreReported(Device shared) {
    try (Device device = robust(shared)) {
      DrawProgram program = device.drawProgram(PLACE, PAINT);
      DeviceFloats bar = device.upload(rectangle(0, 0, 4, 1));
      DeviceInts indices = device.upload(new int[] {0, 1, 2, 3, 4, 5});
      assertThat(
              drawn(
                  program
                      .indexedIndirect(indices, device.upload(new int[] {6, 1, 0, 0, 2}))
                      .attributes(bar),
                  device,
                  RED))
          .isEqualTo(".... .... rrrr ....");
      for (int[] counts :
          new int[][] {
            {7, 1, 0, 0, 0},
            {3, 1, 4, 0, 0},
            {-1, 1, 0, 0, 0},
            {3, 1, -2, 0, 0},
            {1 << 30, 9, 1 << 30, 0, 0}
          }) {
        DeviceInts words = device.upload(counts);
        for (Draw draw :
            List.of(program.indirect(words), program.indexedIndirect(indices, words))) {
          assertThatThrownBy(() -> drawn(draw.attributes(bar), device, RED))
              .isInstanceOf(IndexOutOfBoundsException.class)
              .hasMessageContaining("but there are 6");
        }
      }
    }
  }

  /** Vulkan lets such a vertex be anywhere, so only the triangle after them is certain. */
  @OnDevices.Drivers
  void anIndexPastTheVerticesIsHarmless(Device shared) {
    try (Device device = robust(shared)) {
      DrawProgram program = device.drawProgram(PLACE, PAINT);
      DeviceFloats all = device.upload(new float[] {0, 0, 0, 8, 8, 0});
      DeviceInts wild =
          device.upload(
              new int[] {
                3,
                1000,
                1 << 20,
                1 << 28,
                Integer.MAX_VALUE,
                -1,
                -2,
                Integer.MIN_VALUE,
                1 << 29,
                0,
                1,
                2
              });
      for (int base : new int[] {-1, 1 << 27, Integer.MAX_VALUE, Integer.MIN_VALUE}) {
        drawn(program.indexed(wild, base).attributes(all), device, RED);
        drawn(
            program
                .indexedIndirect(wild, device.upload(new int[] {12, 1, 0, base, 0}))
                .attributes(all),
            device,
            RED);
      }
      assertThat(drawn(program.indexed(wild).attributes(all), device, RED))
          .isEqualTo("rrrr rrrr rrrr rrrr");
    }
  }

  @OnDevices.Drivers
  void wildIndicesInEitherStageAreHarmlessOnACpu(Device device) {
    Assumptions.assumeTrue(device.info().kind() == DeviceInfo.Kind.CPU, "a GPU has no such guard");
    String wild = "layout(push_constant) uniform Push { int wild; };\n";
    SpirvModule first =
        vertex(
            wild
                + """
      layout(location = 0) out float passed[4];
      void main() {
        float local[64];
        for (int i = 0; i < 64; i++) local[i] = 1;
        for (int i = 0; i < 4; i++) passed[i] = 1;
        local[wild] = 1;
        passed[wild] = local[wild + 1];
        gl_Position = vec4(0, 0, 0, 1);
      }
      """);
    SpirvModule second =
        fragment(
            wild
                + """
      layout(location = 0) in float passed[4];
      layout(location = 0) out vec4 color;
      void main() {
        float local[64];
        for (int i = 0; i < 64; i++) local[i] = passed[i % 4];
        color = vec4(local[wild], passed[wild], 0, 1);
      }
      """);
    DeviceImage dot = device.image(TexelFormat.RGBA8, 1, 1);
    device.drawProgram(first, second).vertices(1).topology(Topology.POINTS).into(dot).run(1 << 28);
    assertThat(text(dot)).isEqualTo("y");
  }
}
