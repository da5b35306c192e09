package dev.jspirv.conformance.languages;

import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernels.Parallel;
import java.util.Arrays;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/**
 * For {@link JomlTest}. Results are cut to two places, since a device's roots and quotients are not
 * exact.
 */
final class JomlPrograms {
  static final Vector3f UP = new Vector3f(0, 1, 0);
  static final Vector3fc LIGHT = new Vector3f(1, 2, 2).normalize();
  static final Vector3fc[] AXES = {new Vector3f(1, 0, 0), UP, new Vector3f(0, 0, 1), LIGHT};
  static final Matrix4f MODEL = new Matrix4f().translate(1, 2, 3).rotateY(0.5f).scale(2);
  static final Matrix4fc VIEW =
      new Matrix4f().perspective(1f, 1.5f, 0.1f, 100f).lookAt(0, 1, 5, 0, 0, 0, 0, 1, 0);
  static final Quaternionf TURN = new Quaternionf().rotateZ(0.3f);
  static final Quaternionfc TILT = new Quaternionf().fromAxisAngleDeg(1, 0, 0, 30);

  private JomlPrograms() {}

  static int cut(float value) {
    return (int) (value * 100.37f);
  }

  @Kernel
  static void vectors(int[] v) {
    Vector3f p = new Vector3f(v[0], v[1], v[2]);
    v[0] = cut(p.dot(LIGHT));
    v[1] = cut(p.cross(UP).add(LIGHT).length());
    v[2] = cut(LIGHT.mul(v[3], new Vector3f()).y());
    v[3] = p.equals(UP) ? 1 : 0;
  }

  @Kernel
  static void transforms(int[] v) {
    Vector3f p = MODEL.transformPosition(new Vector3f(v[0], v[1], v[2]));
    v[0] = cut(p.x);
    v[1] = cut(VIEW.transform(new Vector4f(p, 1)).w);
    v[2] = cut(p.mulProject(VIEW).y);
  }

  @Kernel
  static void matrices(int[] v) {
    Matrix4f m = new Matrix4f(VIEW).mul(MODEL).translate(v[0], 1, 2);
    v[0] = cut(m.m30());
    v[1] = cut(m.invert().determinant());
    v[2] = cut(new Matrix4f().rotateX(v[2]).transpose().m12());
    v[3] = cut(new Matrix3f(MODEL).normal().m00);
  }

  @Kernel
  static void quaternions(int[] v) {
    v[0] = cut(TURN.transform(new Vector3f(v[0], v[1], 1)).x);
    v[1] = cut(TILT.slerp(TURN, v[1] / 10f, new Quaternionf()).w);
    v[2] = cut(new Vector3f(UP).rotate(TILT).mul(v[2]).z);
    v[3] = cut(new Matrix4f().rotation(TILT).m12());
  }

  @Kernel
  static void tablesOfVectors(int[] v) {
    Vector3fc axis = AXES[v[0] & 3];
    Vector3f sum = new Vector3f();
    for (Vector3fc each : AXES) sum.fma(v[1], each);
    v[0] = cut(axis.y());
    v[1] = cut(sum.y);
    v[2] = axis.equals(UP) ? 1 : 0;
  }

  @Kernel
  static void constantsMeetNewVectors(int[] v) {
    Vector3fc a = v[1] > 0 ? UP : new Vector3f(v[2]);
    Vector3fc b = LIGHT;
    for (int i = 0; i < v[0]; i++) b = i == 2 ? UP : b.add(a, new Vector3f());
    v[0] = cut(a.y());
    v[1] = cut(b.y());
  }

  static Object constantsAndCaptures(Parallel gpu) {
    int[] results = new int[8];
    Matrix4f camera = new Matrix4f(VIEW);
    for (int frame = 0; frame < 2; frame++) {
      camera.translate(1, 0, 0);
      gpu.forEach(
          8,
          i -> {
            Vector3f p = new Vector3f(i, 1, 2).rotate(TILT);
            camera.mul(MODEL, new Matrix4f()).transformPosition(p);
            results[i] += cut(p.dot(LIGHT) + AXES[i & 3].y());
          });
    }
    return results;
  }

  static Object vectorsAsElements(Parallel gpu) {
    Vector3f[] points = new Vector3f[8];
    Arrays.setAll(points, i -> new Vector3f(0, i, 0));
    gpu.forEach(
        8,
        i -> {
          if (!points[i].equals(UP)) points[i].add(UP).mulPosition(MODEL);
        });
    return points;
  }

  static Object constantsMeetNewVectorsInALoop(Parallel gpu) {
    int[] results = new int[8];
    gpu.forEach(
        8,
        i -> {
          Vector3fc a = i > 2 ? UP : new Vector3f(i);
          for (int k = 0; k < i; k++) a = a.add(UP, new Vector3f());
          results[i] = cut(a.y());
        });
    return results;
  }
}
