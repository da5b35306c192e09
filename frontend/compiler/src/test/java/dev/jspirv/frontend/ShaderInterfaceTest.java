package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float3;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Matrix2;
import dev.jspirv.kernel.Matrix4;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernel.Uniform;
import dev.jspirv.shader.Attributes;
import dev.jspirv.shader.BoundAt;
import dev.jspirv.shader.Centroid;
import dev.jspirv.shader.Flat;
import dev.jspirv.shader.Fragment;
import dev.jspirv.shader.FragmentShader;
import dev.jspirv.shader.NoPerspective;
import dev.jspirv.shader.PointSize;
import dev.jspirv.shader.Position;
import dev.jspirv.shader.Vertex;
import dev.jspirv.shader.VertexShader;
import dev.jspirv.spirv.ShaderPair;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.internal.abi.AttributeGroup;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.Draw;
import dev.jspirv.vulkan.DrawProgram;
import dev.jspirv.vulkan.Topology;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Where a pair's parameters go, and what passes between its stages. */
class ShaderInterfaceTest {
  enum Side {
    LEFT,
    RIGHT
  }

  record Corner(Float2 at, int id) {}

  record Placement(Matrix2 turn, Float2 offset) {}

  record Light(@NoPerspective @Centroid float power, @Flat Side side) {}

  record Varyings(
      Light light,
      @Position Float4 clip,
      @Flat boolean isOdd,
      @Flat byte small,
      @PointSize float size) {}

  record Camera(Matrix4 projection, float zoom) {}

  record Paint(Float3 tint, boolean isInverted) {}

  interface Curve extends Serializable {
    float of(float x);
  }

  static final class Points {
    private Points() {}

    @VertexShader
    static Varyings place(
        Vertex at,
        @Attributes Corner corner,
        @Uniform Camera camera,
        @Attributes(perInstance = true) Placement placement,
        float[] powers,
        Curve curve,
        float gain,
        @Specialized(name = "size", value = 1) float size) {
      Float2 place =
          placement.turn().times(corner.at()).plus(placement.offset()).times(camera.zoom());
      Light light =
          new Light(
              curve.of(powers[at.index()]) * gain, at.instance() == 0 ? Side.LEFT : Side.RIGHT);
      return new Varyings(
          light,
          camera.projection().times(place.extend(-1).extend(1)),
          corner.id() % 2 == 1,
          (byte) corner.id(),
          size);
    }

    @FragmentShader
    static Float4 shade(
        Varyings in,
        Paint paint,
        @BoundAt(set = 0, binding = 1) float[] powers,
        int[] marks,
        @BoundAt(set = 2, binding = 5) int[] more,
        float scale,
        float gain,
        @Specialized(name = "bias", value = 100) int bias) {
      float mark =
          marks[in.light().side().ordinal()]
              + more[0]
              + (in.isOdd() == paint.isInverted() ? bias : 0);
      return paint
          .tint()
          .times(in.light().power() * scale)
          .plus(new Float3(in.small(), powers[0], in.size() * gain))
          .extend(mark);
    }
  }

  private static final Curve SQUARE = x -> x * x;
  private static final ShaderPair POINTS =
      Twice.PLAIN.bind("curve", SQUARE).bind("scale", 2f).compileShaders(Points.class);

  private static List<String> layout(SpirvSource stage) {
    Reflection module = Reflection.of(stage);
    EntryPoint entry = module.entryPoints().getFirst();
    List<String> places = new ArrayList<>();
    entry.inputs().forEach(input -> places.add(input.name() + " in " + input.location()));
    module
        .bindings()
        .forEach(
            binding -> places.add(binding.name() + " " + binding.set() + ":" + binding.binding()));
    module
        .pushConstants()
        .getFirst()
        .type()
        .members()
        .forEach(member -> places.add(member.name() + " @" + member.offset()));
    module
        .specConstants()
        .forEach(constant -> places.add(constant.name() + " #" + constant.specId()));
    return places;
  }

  @Test
  void theFragmentShadersParametersFollowTheVertexShaders() {
    assertThat(layout(POINTS.vertex()))
        .containsExactly(
            "at in 0",
            "id in 1",
            "turn.x in 2",
            "turn.y in 3",
            "offset in 4",
            "camera 0:0",
            "powers 0:1",
            "gain @0",
            "size #0");
    assertThat(layout(POINTS.fragment()))
        .containsExactly(
            "light.power in 0",
            "light.side in 1",
            "isOdd in 2",
            "small in 3",
            "size in 4",
            "powers 0:1",
            "marks 0:2",
            "more 2:5",
            "paint @16",
            "gain @32",
            "bias #1");
    assertThat(AttributeGroup.allOf(POINTS.vertex().module()))
        .containsExactly(
            new AttributeGroup("corner", false, 0, 2), new AttributeGroup("placement", true, 2, 3));
  }

  @Test
  void aDrawGivesWhatTheTwoMethodsDo() {
    Corner[] corners = {
      new Corner(new Float2(0.25f, 0.25f), 201), new Corner(new Float2(0.75f, 0.25f), 2)
    };
    Placement[] placements = {
      new Placement(Matrix2.identity(), Float2.all(0)),
      new Placement(Matrix2.identity().times(-1), Float2.all(4))
    };
    Camera camera = new Camera(Matrix4.orthographic(0, 8, 8, 0, 0, 2), 2);
    Paint paint = new Paint(new Float3(1, 2, 3), true);
    float[] powers = {3, 5};
    int[] marks = {10, 20};
    int[] more = {1};
    Map<Int2, Float4> expected = new HashMap<>();
    for (int i = 0; i < 4; i++) {
      Varyings out =
          Points.place(
              Vertex.of(i % 2, i / 2),
              corners[i % 2],
              camera,
              placements[i / 2],
              powers,
              SQUARE,
              0.5f,
              1);
      expected.put(
          out.clip().project().xy().plus(1).times(4).toInt(),
          Points.shade(out, paint, powers, marks, more, 2, 0.5f, 100));
    }
    assertThat(expected)
        .containsOnlyKeys(new Int2(0, 0), new Int2(1, 0), new Int2(7, 7), new Int2(6, 7));
    for (Device device : Canvas.devices()) {
      try (DrawProgram program = device.drawProgram(POINTS);
          DeviceImage picture = device.image(TexelFormat.RGBA32F, 8, 8)) {
        program
            .vertices(2)
            .instances(2)
            .topology(Topology.POINTS)
            .attributes(device.upload(corners), device.upload(placements))
            .into(picture)
            .arg("camera", camera)
            .arg("powers", powers)
            .arg("marks", marks)
            .arg("more", more)
            .arg("gain", 0.5f)
            .arg("paint", paint)
            .run();
        Canvas.assertShows(
            Canvas.pixels(picture), 1e-3f, at -> expected.getOrDefault(at.pixel(), Canvas.BLANK));
      }
    }
  }

  static final class Failing {
    private Failing() {}

    @VertexShader
    static Float4 place(Vertex at) {
      if (at.index() == 4) throw new IllegalStateException("no vertex " + at.index());
      return new Float4(at.index() % 3 == 2 ? 3 : -1, at.index() % 3 == 1 ? 3 : -1, 0, 1);
    }

    @FragmentShader
    static Float4 shade() {
      return Float4.all(1);
    }
  }

  @Test
  void aVertexThatThrowsTakesItsPrimitiveWithIt() {
    for (Device device : Canvas.devices()) {
      try (DrawProgram plain = device.drawProgram(Twice.PLAIN.compileShaders(Failing.class));
          DrawProgram checked = device.drawProgram(Twice.CHECKED.compileShaders(Failing.class));
          DeviceImage picture = device.image(TexelFormat.RGBA32F, 8, 8)) {
        plain.vertices(3, 3).into(picture).run();
        assertThat(Canvas.pixels(picture)).containsOnly(Canvas.BLANK);
        assertThatThrownBy(() -> checked.vertices(6).into(picture).run())
            .isInstanceOf(IllegalStateException.class)
            .hasMessageEndingWith("no vertex 4, in vertex 4 of instance 0");
        assertThat(Canvas.pixels(picture)).containsOnly(Float4.all(1));
      }
    }
  }

  static final class Crowded {
    private Crowded() {}

    @VertexShader
    static Float4 place(Vertex at, @BoundAt(set = 1, binding = 1) Float4[] corners) {
      return corners[at.index()];
    }

    @FragmentShader
    static Float4 shade(
        Fragment at,
        @BoundAt(set = 1, binding = 0) Float4[] colors,
        @BoundAt(set = 1, binding = 2) int[] index) {
      System.out.println("pixel " + at.pixel().sum());
      return colors[index[0]].times(at.dx(at.position().x()));
    }
  }

  @Test
  void faultsAndPrintingMakeRoomForParameters() {
    ShaderPair pair = Twice.CHECKED.compileShaders(Crowded.class);
    Float4[] corners = {new Float4(-1, -1, 0, 1), new Float4(-1, 3, 0, 1), new Float4(3, -1, 0, 1)};
    Float4[] colors = {Float4.all(1)};
    PrintStream standard = System.out;
    for (Device device : Canvas.devices()) {
      ByteArrayOutputStream printed = new ByteArrayOutputStream();
      System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
      try (DrawProgram program = device.drawProgram(pair);
          DeviceImage picture = device.image(TexelFormat.RGBA32F, 1, 1)) {
        Draw draw = program.vertices(3).into(picture).arg("corners", corners).arg("colors", colors);
        assertThatThrownBy(() -> draw.arg("index", new int[] {1}).run())
            .hasMessageContaining("Index 1 out of bounds for length 1, at pixel (0, 0)");
      } finally {
        System.setOut(standard);
      }
      assertThat(printed.toString(StandardCharsets.UTF_8).lines()).containsExactly("pixel 0");
    }
  }

  record Line(Matrix2 turn, short offset, boolean isUsed) {}

  @Kernel
  static void apply(
      float[] first, Line line, @BoundAt(set = 0, binding = 0) float[] second, byte step) {
    if (line.isUsed()) {
      first[0] = line.turn().times(new Float2(second[0], step)).sum() + line.offset();
    }
  }

  @Test
  void aKernelTakesRecordsAndSlotsToo() {
    CompiledKernel kernel = Twice.PLAIN.compile(ShaderInterfaceTest.class);
    assertThat(layout(kernel)).containsExactly("second 0:0", "first 0:1", "line @0", "step @24");
    float[] first = {0};
    try (var program = Twice.CHECKER.program(kernel)) {
      program
          .groups(1)
          .arg("first", first)
          .arg("second", new float[] {3})
          .arg("line", new Line(Matrix2.identity().times(2), (short) -1, true))
          .arg("step", (byte) 5)
          .run();
    }
    assertThat(first).containsExactly(15);
  }

  @Test
  void theWrongMethodIsNamed() {
    assertThatThrownBy(() -> Twice.PLAIN.compile(Points.class))
        .hasMessageContaining("[place, shade], or get a pair by compileShaders");
    assertThatThrownBy(() -> Twice.PLAIN.compileShaders(Points.class, "place"))
        .hasMessageContaining("has the fragment shaders [shade]");
    assertThatThrownBy(() -> Twice.PLAIN.compileShaders(Canvas.class))
        .hasMessageContaining("has no method marked @FragmentShader");
    assertThatThrownBy(() -> Twice.PLAIN.bind("nothing", 1).compileShaders(Failing.class))
        .isInstanceOf(KernelRefusedException.class)
        .hasMessageContaining("no parameter nothing");
    assertThat(Twice.PLAIN.compile(Failing::place).module().words())
        .isEqualTo(Twice.PLAIN.compileShaders(Failing.class).vertex().module().words());
  }
}
