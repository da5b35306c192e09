package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.Canvas.Screen;
import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float3;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Matrix2;
import dev.jspirv.kernel.ShaderMath;
import dev.jspirv.shader.Depth;
import dev.jspirv.shader.Fragment;
import dev.jspirv.shader.FragmentShader;
import dev.jspirv.spirv.ShaderPair;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.text.Disassembler;
import dev.jspirv.vulkan.DepthTest;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DrawProgram;
import dev.jspirv.vulkan.checker.CheckerException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Discarding, derivatives, faults and results. */
class FragmentShaderTest {
  @FragmentShader(vertexClass = Canvas.class)
  static Float4 checkers(Fragment at, Screen in, int[] visits, float[] weights) {
    Int2 pixel = at.pixel();
    visits[pixel.y() * 8 + pixel.x()] = 1;
    int index = (pixel.sum() & 1) == 0 ? -1_000_000 : 1;
    if (index < 0) {
      at.discard();
      return Float4.all(9);
    }
    visits[pixel.y() * 8 + pixel.x()] = 2;
    // Java would neither index nor loop so after the discard.
    float weight = weights[index];
    for (int i = index; i != 1; i -= 2) weight++;
    Float2 slope = at.fwidth(in.uv()).times(8);
    return new Float4(weight, slope.x(), slope.y(), 1);
  }

  @Test
  void aDiscardedFragmentStillGivesDerivativesButDoesNothingElse() {
    for (Device device : Canvas.devices()) {
      for (KernelCompiler compiler : List.of(Twice.PLAIN, Twice.CHECKED)) {
        int[] visits = new int[64];
        List<Float4> pixels =
            Canvas.draw(
                device,
                compiler.compileShaders(FragmentShaderTest.class, "checkers"),
                visits,
                new float[] {3, 5});
        Canvas.assertShows(
            pixels, 1e-4f, at -> at.pixel().sum() % 2 == 0 ? Canvas.BLANK : new Float4(5, 1, 1, 1));
        assertThat(visits)
            .isEqualTo(IntStream.range(0, 64).map(i -> 1 + (i + i / 8) % 2).toArray());
      }
    }
  }

  @Test
  void theCheckerSeesABadIndexOfAFragmentThatWasNotDiscarded() {
    ShaderPair pair = Twice.PLAIN.compileShaders(FragmentShaderTest.class, "checkers");
    assertThatThrownBy(() -> Canvas.draw(Twice.CHECKER, pair, new int[64], new float[1]))
        .isInstanceOf(CheckerException.class)
        .hasMessageContaining("index 1 is outside weights");
  }

  @FragmentShader(vertexClass = Canvas.class)
  static Float3 disc(Fragment at, Screen in, Float3 tint, Matrix2 turn) {
    Float2 offset = turn.times(in.uv().minus(0.5f));
    for (int i = 1; i < 4; i++) {
      if (offset.length() * i > 1.2f || !at.frontFacing()) at.discard();
    }
    return tint.times(offset.x()).plus(at.position().z());
  }

  @Test
  void aColourIsWhatTheMethodReturns() {
    Float3 tint = new Float3(1, 2, 3);
    Matrix2 turn = Matrix2.rotation(0.3f);
    Canvas.agree(
        FragmentShaderTest.class,
        "disc",
        1e-4f,
        at ->
            disc(
                    Fragment.at(at.position().xy().extend(0.5f).extend(1)),
                    Canvas.screen(at),
                    tint,
                    turn)
                .extend(1),
        device -> List.of(tint, turn));
  }

  @FragmentShader(vertexClass = Canvas.class)
  static Float4 lookUp(Fragment at, Float4[] colors) {
    return colors[at.pixel().y() * 8 + at.pixel().x()];
  }

  @Test
  void aFaultNamesItsPixelAndItsLine() {
    ShaderPair pair = Twice.CHECKED.compileShaders(FragmentShaderTest.class, "lookUp");
    Float4[] colors = new Float4[63];
    Arrays.fill(colors, Float4.all(1));
    for (Device device : Canvas.devices()) {
      assertThatThrownBy(() -> Canvas.draw(device, pair, new Object[] {colors}))
          .isInstanceOf(ArrayIndexOutOfBoundsException.class)
          .hasMessageMatching(
              "FragmentShaderTest.java:\\d+: Index 63 out of bounds for length 63, at pixel \\(7, 7\\)");
    }
  }

  @FragmentShader(vertexClass = Canvas.class)
  static Float4 count(Fragment at, int[] total, Float4[] colors) {
    int seen = Atomics.load(total, 0);
    while (Atomics.compareExchange(total, 0, seen, seen + 1) != seen) seen = Atomics.load(total, 0);
    return colors[at.pixel().sum()].times(at.dx(at.position().x()));
  }

  @Test
  void aHelperNeitherFaultsNorWaitsForAnAtomic() {
    ShaderPair pair = Twice.CHECKED.compileShaders(FragmentShaderTest.class, "count");
    for (Device device : Canvas.devices()) {
      int[] total = {0};
      // The other three fragments of the one pixel's quad are helpers.
      try (DrawProgram program = device.drawProgram(pair);
          DeviceImage picture = device.image(TexelFormat.RGBA32F, 1, 1)) {
        program.vertices(3).into(picture).run(total, new Float4[] {Float4.all(7)});
        assertThat(Canvas.pixels(picture)).containsExactly(Float4.all(7));
      }
      assertThat(total).containsExactly(1);
    }
  }

  record Surface(Float2 normal, @Depth float depth, int id) {}

  @FragmentShader(vertexClass = Canvas.class)
  static Surface surface(Fragment at) {
    return at.pixel().x() == 0
        ? new Surface(new Float2(1, 2), 0.25f, 7)
        : new Surface(Float2.all(3), 0.75f, -1);
  }

  @Test
  void aRecordGivesSeveralColoursAndADepth() {
    for (Device device : Canvas.devices()) {
      try (DrawProgram program =
              device.drawProgram(Twice.PLAIN.compileShaders(FragmentShaderTest.class, "surface"));
          DeviceImage normals = device.image(TexelFormat.RGBA32F, 2, 1);
          DeviceImage ids = device.image(TexelFormat.R32I, 2, 1);
          DeviceImage depths = device.image(TexelFormat.D32F, 2, 1)) {
        program.vertices(3).depthTest(DepthTest.ALWAYS).into(normals, ids, depths).run();
        assertThat(normals.readFloats()).containsExactly(1, 2, 0, 1, 3, 3, 0, 1);
        assertThat(ids.readInts()).containsExactly(7, -1);
        assertThat(depths.readFloats()).containsExactly(0.25f, 0.75f);
      }
    }
  }

  @FragmentShader(vertexClass = Canvas.class, fastMath = false)
  static Float4 exact(Screen in, float[] x) {
    return new Float4(
        x[0] * x[0] + x[1], Math.min(x[2], 1), ShaderMath.sqrt(x[1]), ShaderMath.pow(x[1], 3));
  }

  @Test
  void withoutFastMathArithmeticIsJavas() {
    float[] x = {1 + 0x1p-12f, -1, Float.NaN};
    for (Device device : Canvas.devices()) {
      List<Float4> pixels =
          Canvas.draw(device, Twice.PLAIN.compileShaders(FragmentShaderTest.class, "exact"), x);
      assertThat(pixels).containsOnly(exact(Canvas.screen(Fragment.at(0, 0)), x));
    }
    assertThat(Twice.PLAIN.compile(FragmentShaderTest.class, "disc").features()).isEmpty();
  }

  @FragmentShader(vertexClass = Canvas.class)
  static Float4 blended(Fragment at, Screen in) {
    Float2 cell = in.uv().times(2.5f).minus(1).fract();
    float crossed = ShaderMath.clamp(cell.x(), 0.6f, 0.4f);
    return cell.mix(in.uv().times(3), cell.y()).saturate().extend(crossed).extend(at.pixel().x());
  }

  @Test
  void fastMathUsesTheInstructionsThatGlslDoes() {
    Canvas.agree(
        FragmentShaderTest.class,
        "blended",
        1e-4f,
        at -> blended(at, Canvas.screen(at)),
        device -> List.of());
    assertThat(
            Disassembler.standard()
                .disassemble(Twice.PLAIN.compile(FragmentShaderTest.class, "blended")))
        .contains("FMix", "Fract", "FClamp")
        .doesNotContain("OpSelect");
  }

  @Test
  void onTheJvmADiscardThrowsAndDerivativesAreZero() {
    Fragment at = Fragment.at(3, 4);
    assertThat(at.fwidth(at.position())).isEqualTo(Float4.all(0));
    assertThatThrownBy(
            () ->
                disc(
                    at.withFrontFacing(false),
                    Canvas.screen(at),
                    Float3.all(1),
                    Matrix2.identity()))
        .isInstanceOf(Fragment.Discarded.class)
        .hasMessageContaining("(3, 4)");
  }
}
