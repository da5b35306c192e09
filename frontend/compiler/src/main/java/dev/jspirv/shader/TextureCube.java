package dev.jspirv.shader;

import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float3;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Sampler;
import dev.jspirv.kernel.Texture2D;
import dev.jspirv.kernel.internal.Filtering;
import dev.jspirv.kernel.internal.Intrinsic;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Six square faces around a point, which are sampled by a direction of any length but zero.
 * Filtering goes across the edges between faces, so a sampler's own rule for edges does not count.
 */
public final class TextureCube {
  /**
   * Where a face lies, and which ways its columns and rows are counted: "Cube Map Face Selection"
   * in Vulkan.
   */
  private record Face(Float3 normal, Float3 right, Float3 down) {
    Float2 project(Float3 direction) {
      return new Float2(direction.dot(right), direction.dot(down))
          .dividedBy(2 * direction.dot(normal))
          .plus(0.5f);
    }

    Float3 towards(Float2 uv) {
      return normal.plus(right.times(2 * uv.x() - 1)).plus(down.times(2 * uv.y() - 1));
    }
  }

  private static final Float3 X = new Float3(1, 0, 0);
  private static final Float3 Y = new Float3(0, 1, 0);
  private static final Float3 Z = new Float3(0, 0, 1);
  private static final List<Face> FACES =
      List.of(
          new Face(X, Z.negate(), Y.negate()), new Face(X.negate(), Z, Y.negate()),
          new Face(Y, X, Z), new Face(Y.negate(), X, Z.negate()),
          new Face(Z, X, Y.negate()), new Face(Z.negate(), X.negate(), Y.negate()));

  private final List<Texture2D> faces;

  /**
   * Creates a cube for a run on the JVM, from equal squares in the order +x, -x, +y, -y, +z, -z.
   */
  public TextureCube(Texture2D... faces) {
    this.faces = List.of(faces);
    if (faces.length != FACES.size()
        || !this.faces.stream()
            .allMatch(
                face ->
                    face.width() == size()
                        && face.height() == size()
                        && face.levels() == levels())) {
      throw new IllegalArgumentException(
          "a cube needs six square faces, of one size and number of levels");
    }
  }

  /** Returns the number of texels along an edge. */
  @Intrinsic
  public int size() {
    return faces.getFirst().width();
  }

  /** Returns the number of mip levels. */
  @Intrinsic
  public int levels() {
    return faces.getFirst().levels();
  }

  /** See {@link Texture2D#sample(Sampler, Float2)}. */
  @Intrinsic
  public Float4 sample(Sampler sampler, Float3 direction) {
    return sampleLevel(sampler, direction, 0);
  }

  /** See {@link Texture2D#sampleLevel}. */
  @Intrinsic
  public Float4 sampleLevel(Sampler sampler, Float3 direction, float level) {
    return Filtering.betweenLevels(
        sampler,
        level,
        levels(),
        whole -> filter(sampler, direction, whole, UnaryOperator.identity()));
  }

  /** See {@link Texture2D#compare}. */
  @Intrinsic
  public float compare(Sampler sampler, Float3 direction, float depth) {
    return filter(sampler, direction, 0, Filtering.comparing(sampler, depth)).x();
  }

  private Float4 filter(Sampler sampler, Float3 direction, int level, UnaryOperator<Float4> seen) {
    int face = faceOf(direction);
    int size = Math.max(1, size() >> level);
    // The far edge belongs to this face's last texel.
    Float2 point =
        FACES.get(face).project(direction).times(size).clamp(0, Math.nextDown((float) size));
    return Filtering.withinLevel(sampler, point, at -> texel(face, at, level, seen));
  }

  /**
   * A texel beyond an edge is the next face's, and one beyond a corner is the mean of the three
   * there.
   */
  private Float4 texel(int face, Int2 at, int level, UnaryOperator<Float4> seen) {
    int size = Math.max(1, size() >> level);
    Int2 inside = at.clamp(0, size - 1);
    if (at.equals(inside)) return seen.apply(faces.get(face).fetch(at.x(), at.y(), level));
    if (at.x() != inside.x() && at.y() != inside.y()) {
      return texel(face, inside, level, seen)
          .plus(texel(face, new Int2(at.x(), inside.y()), level, seen))
          .plus(texel(face, new Int2(inside.x(), at.y()), level, seen))
          .dividedBy(3);
    }
    Float3 direction = FACES.get(face).towards(at.toFloat().plus(0.5f).dividedBy(size));
    int next = faceOf(direction);
    return texel(
        next,
        FACES.get(next).project(direction).times(size).toInt().clamp(0, size - 1),
        level,
        seen);
  }

  private static int faceOf(Float3 direction) {
    int best = 0;
    for (int face = 1; face < FACES.size(); face++) {
      if (direction.dot(FACES.get(face).normal()) >= direction.dot(FACES.get(best).normal())) {
        best = face;
      }
    }
    return best;
  }
}
