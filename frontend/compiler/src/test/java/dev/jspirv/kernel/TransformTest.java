package dev.jspirv.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.color.ColorSpace;
import org.junit.jupiter.api.Test;

/** The matrices of a camera, and the conversions of colours. */
class TransformTest {
  private static final float RIGHT_ANGLE = (float) (Math.PI / 2);

  private static void assertMaps(Matrix4 matrix, Float3 point, float x, float y, float z) {
    Float3 image = matrix.times(point.extend(1)).project();
    assertThat(image.distance(new Float3(x, y, z))).as("%s", image).isLessThan(1e-5f);
  }

  @Test
  void projectionsGiveVulkansClipSpace() {
    Matrix4 perspective = Matrix4.perspective(RIGHT_ANGLE, 2, 1, 10);
    assertMaps(perspective, new Float3(-2, 1, -1), -1, -1, 0);
    assertMaps(perspective, new Float3(20, -10, -10), 1, 1, 1);
    Matrix4 box = Matrix4.orthographic(1, 5, 2, 8, 3, 13);
    assertMaps(box, new Float3(1, 8, -3), -1, -1, 0);
    assertMaps(box, new Float3(5, 2, -13), 1, 1, 1);
  }

  @Test
  void aCameraLooksAlongMinusZ() {
    Matrix4 view = Matrix4.lookAt(new Float3(5, 1, 0), new Float3(0, 1, 0), new Float3(0, 2, 0));
    assertMaps(view, new Float3(0, 1, 0), 0, 0, -5);
    assertMaps(view, new Float3(5, 2, -3), 3, 1, 0);
  }

  @Test
  void rotationsAreAnticlockwise() {
    assertMaps(Matrix4.rotation(new Float3(0, 0, 3), RIGHT_ANGLE), new Float3(1, 0, 0), 0, 1, 0);
    assertMaps(Matrix4.rotation(Float3.all(1), RIGHT_ANGLE * 4 / 3), new Float3(1, 2, 3), 3, 1, 2);
    assertThat(Matrix2.rotation(RIGHT_ANGLE).times(new Float2(1, 0)).y()).isEqualTo(1);
  }

  @Test
  void columnsComeInOpenGlsOrder() {
    Matrix4 model =
        Matrix4.translation(new Float3(7, 8, 9)).times(Matrix4.scaling(new Float3(2, 3, 4)));
    assertThat(model.toColumns()).containsExactly(2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 4, 0, 7, 8, 9, 1);
    assertThat(Matrix4.ofColumns(model.toColumns())).isEqualTo(model);
    assertThat(model.upperLeft().times(Float3.all(1))).isEqualTo(new Float3(2, 3, 4));
  }

  @Test
  void srgbIsTheJdks() {
    ColorSpace linear = ColorSpace.getInstance(ColorSpace.CS_LINEAR_RGB);
    for (float light : new float[] {0.002f, 0.2f, 1}) {
      Float3 srgb = Float3.all(light).toSrgb();
      assertThat(srgb.x())
          .isCloseTo(linear.toRGB(new float[] {light, light, light})[0], within(0.004f));
      assertThat(srgb.fromSrgb().x()).isCloseTo(light, within(1e-6f));
    }
  }
}
