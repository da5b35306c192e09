package dev.jspirv.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.TexelFormat;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VectorMathTest {
  private static Float4 random(Random random) {
    return new Float4(
        random.nextFloat(), random.nextFloat(), random.nextFloat(), random.nextFloat());
  }

  @Test
  void aMatrixTimesItsInverseChangesNoVector() {
    Random random = new Random(1);
    for (int i = 0; i < 50; i++) {
      Matrix4 m4 =
          new Matrix4(random(random), random(random), random(random), random(random))
              .plus(Matrix4.identity().times(3));
      Matrix3 m3 = new Matrix3(m4.x().xyz(), m4.y().xyz(), m4.z().xyz());
      Matrix2 m2 = new Matrix2(m4.x().xy(), m4.y().xy());
      Float4 v = random(random);
      assertThat(m4.times(m4.inverse()).times(v).distance(v)).isLessThan(1e-5f);
      assertThat(m3.inverse().times(m3.times(v.xyz())).distance(v.xyz())).isLessThan(1e-5f);
      assertThat(m2.inverse().times(m2.times(v.xy())).distance(v.xy())).isLessThan(1e-5f);
    }
  }

  @Test
  void matricesAreColumns() {
    Matrix2 m = new Matrix2(new Float2(1, 2), new Float2(3, 4));
    assertThat(m.times(new Float2(1, 10))).isEqualTo(new Float2(31, 42));
    assertThat(m.transpose().x()).isEqualTo(new Float2(1, 3));
    assertThat(m.determinant()).isEqualTo(-2);
    assertThat(Matrix4.identity().times(2).determinant()).isEqualTo(16);
  }

  @Test
  void shaderFunctionsHaveTheirUsualValues() {
    Float3 up = new Float3(0, 1, 0);
    assertThat(new Float3(1, 0, 0).cross(up)).isEqualTo(new Float3(0, 0, 1));
    assertThat(new Float3(1, -2, 3).reflect(up)).isEqualTo(new Float3(1, 2, 3));
    assertThat(new Float3(0.6f, -0.8f, 0).refract(up, 0.5f).x()).isEqualTo(0.3f);
    assertThat(new Float3(0.6f, -0.8f, 0).refract(up, 2)).isEqualTo(Float3.all(0));
    assertThat(new Float2(0, -4).normalize()).isEqualTo(new Float2(0, -1));
    assertThat(new Float2(-0.25f, 1.5f).fract()).isEqualTo(new Float2(0.75f, 0.5f));
    assertThat(ShaderMath.smoothstep(0, 4, 1)).isEqualTo(0.15625f);
    assertThat(ShaderMath.mod(-1, 3)).isEqualTo(2);
    assertThat(ShaderMath.packUnorm4x8(ShaderMath.unpackUnorm4x8(0xFE017F80)))
        .isEqualTo(0xFE017F80);
  }

  @Test
  void aVectorAccessIsWholeOrNothing() {
    int[] array = {1, 2, 3, 4, 5, 6};
    assertThatThrownBy(() -> Int4.store(array, 1, Int4.all(0)))
        .isInstanceOf(ArrayIndexOutOfBoundsException.class);
    assertThatThrownBy(() -> Int4.load(array, 1 << 30))
        .isInstanceOf(ArrayIndexOutOfBoundsException.class);
    assertThat(array).containsExactly(1, 2, 3, 4, 5, 6);
  }

  @Test
  void aBallotKnowsEachLane() {
    for (int lane = 0; lane < 128; lane++) {
      Ballot all = new Ballot(-1, -1, -1, -1);
      Ballot rest = all.without(all.below(lane));
      assertThat(rest.count()).isEqualTo(128 - lane);
      assertThat(rest.first()).isEqualTo(lane);
      assertThat(rest.has(lane)).isTrue();
      assertThat(all.below(lane).has(lane)).isFalse();
    }
  }

  @Test
  void samplersFilterAndWrap() {
    assertThatThrownBy(() -> new Image2D(2, 1, TexelFormat.RG8))
        .hasMessageStartingWith("RG8 is not one of [RGBA8,");
    Image2D image = new Image2D(2, 1, TexelFormat.R32F);
    image.store(1, 0, Float4.all(8));
    Texture2D texture = new Texture2D(image);
    assertThat(texture.fetch(1, 0)).isEqualTo(new Float4(8, 0, 0, 1));
    assertThat(
            Stream.of(Sampler.Edge.values())
                .map(
                    edge ->
                        texture.sample(new Sampler(Sampler.Filter.LINEAR, edge), 1.375f, 0.5f).x()))
        .containsExactly(8f, 2f, 6f);
    assertThat(
            texture.sample(new Sampler(Sampler.Filter.NEAREST, Sampler.Edge.CLAMP), 0.49f, 0).x())
        .isZero();
  }
}
