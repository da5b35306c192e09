package dev.jspirv.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Sampler;
import dev.jspirv.kernel.ShaderMath;
import dev.jspirv.kernel.Texture2D;
import dev.jspirv.shader.Attributes;
import dev.jspirv.shader.Fragment;
import dev.jspirv.shader.FragmentShader;
import dev.jspirv.shader.Position;
import dev.jspirv.shader.Vertex;
import dev.jspirv.shader.VertexShader;
import dev.jspirv.vulkan.Draw;
import dev.jspirv.vulkan.Sampling;
import dev.jspirv.vulkan.Topology;
import dev.jspirv.vulkan.checker.CheckerException;
import dev.jspirv.vulkan.checker.Report;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Properties over draws of Java shaders, and the Java lines of their faults. */
@WithDevices
class DrawTrialsTest {
  record Corner(Float2 uv) {}

  record Varyings(@Position Float4 clip, Float2 uv) {}

  private static final Corner[] SQUARE =
      IntStream.range(0, 4)
          .mapToObj(i -> new Corner(new Float2(i & 1, i >> 1)))
          .toArray(Corner[]::new);

  /** Each instance lies further away. */
  @VertexShader
  static Varyings place(Vertex at, @Attributes Corner corner) {
    Float2 uv = corner.uv().plus(at.instance());
    return new Varyings(corner.uv().times(2).minus(1).extend(at.instance() / 4f).extend(1), uv);
  }

  @FragmentShader
  static Float4 textured(Varyings in, Texture2D image, Sampler sampler) {
    return image.sample(sampler, in.uv());
  }

  @FragmentShader
  static Float4 striped(Fragment at, Float4[] palette) {
    return stripe(palette, at.pixel().x());
  }

  private static Float4 stripe(Float4[] palette, int column) {
    return palette[column / 2];
  }

  @FragmentShader
  static Float4 rooted(Varyings in) {
    float light = ShaderMath.sqrt(in.uv().x() - 0.5f);
    return Float4.all(light);
  }

  private static Draw square(Trial trial, String fragmentShader) {
    return trial
        .shaders(DrawTrialsTest.class, fragmentShader)
        .vertices(4)
        .topology(Topology.TRIANGLE_STRIP)
        .attributes(trial.upload(SQUARE));
  }

  @Property(tries = 10, seed = "1")
  void theNearestTexturedSquareShowsItsTexture(@ForAll("pictures") Picture texture, Trials trials) {
    trials.check(
        trial -> {
          Draw draw =
              square(trial, "textured").instances(2).args(trial.upload(texture), Sampling.LINEAR);
          Compare.similar(texture, trial.drawWithDepth(texture.width(), texture.height(), draw), 2);
        });
  }

  @Provide
  Arbitrary<Picture> pictures() {
    return GpuArbitraries.pictures(20);
  }

  @Example
  void aBadIndexIsReportedWithItsPixelAndTheJvmsLines(Trials trials) {
    Float4[] palette = {Float4.all(1), Float4.all(0)};
    String lines = "";
    try {
      striped(Fragment.at(4, 0), palette);
    } catch (ArrayIndexOutOfBoundsException thrown) {
      lines =
          "at DrawTrialsTest.java:%d, called from DrawTrialsTest.java:%d by pixel (4, 0)"
              .formatted(
                  thrown.getStackTrace()[0].getLineNumber(),
                  thrown.getStackTrace()[1].getLineNumber());
    }
    trials.check(
        trial ->
            Compare.exact(
                Picture.of(4, 1, (x, y) -> x < 2 ? -1 : 0),
                trial.draw(4, 1, square(trial, "striped").args(trial.upload(palette)))));
    assertThat(lines).isNotEmpty();
    assertThatThrownBy(
            () ->
                trials.check(
                    trial ->
                        trial.draw(5, 1, square(trial, "striped").args(trial.upload(palette)))))
        .hasMessageContainingAll("index 2 is outside palette", lines);
  }

  @Example
  void anIndexPastTheVerticesIsReportedInTheVertexShader(Trials trials) {
    assertThatThrownBy(
            () ->
                trials.check(
                    trial ->
                        trial.draw(
                            2,
                            2,
                            trial
                                .shaders(DrawTrialsTest.class, "striped")
                                .indexed(trial.upload(new int[] {0, 1, 4}))
                                .attributes(trial.upload(SQUARE))
                                .args(trial.upload(new Float4[] {Float4.all(0)})))))
        .hasMessageFindingMatch(
            "out of bounds: DrawTrialsTest.java:\\d+: vertex 4, which indices\\[2] names");
  }

  @Example
  void anUndefinedColourIsReportedAtItsReturnWithTheLineThatMadeIt(Trials trials) {
    Throwable failure =
        catchThrowable(() -> trials.check(trial -> trial.draw(2, 1, square(trial, "rooted"))));
    Report report = ((CheckerException) failure.getCause()).reports().getFirst();
    assertThat(report.kind()).isEqualTo(Report.Kind.UNDEFINED_RESULT);
    assertThat(report.invocation().global()).isEqualTo(new Report.Id3(0, 0, 0));
    int made = report.origin().orElseThrow().line().orElseThrow().line();
    assertThat(report.location().place()).isEqualTo("DrawTrialsTest.java:" + (made + 1));
  }
}
