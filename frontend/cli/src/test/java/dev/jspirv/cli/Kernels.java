package dev.jspirv.cli;

import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Image2D;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Sampler;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernel.Subgroup;
import dev.jspirv.kernel.Texture2D;
import dev.jspirv.kernel.Uniform;

/** What the tests of {@code run} run. */
final class Kernels {
  private Kernels() {}

  record Body(int id, Float2 at) {}

  record Step(boolean forward, Float2 by) {}

  @Kernel(x = 64)
  static void scale(Invocation at, int[] values, int factor) {
    int i = at.globalId().x();
    if (i < values.length) values[i] *= factor;
  }

  @Kernel(x = 1)
  static void keep(Invocation at, float[] values, int[] length) {
    length[0] = values.length;
  }

  @Kernel(x = 1)
  static void widen(Invocation at, long[] out, byte[] small, char[] letters, double real) {
    out[0] += small[0] + letters[0] + (long) real;
  }

  @Kernel(x = 2)
  static void move(
      Invocation at,
      Body[] bodies,
      @Uniform Step step,
      @Specialized(name = "rename", value = 0) int rename) {
    Body body = bodies[at.localIndex()];
    Float2 moved = step.forward() ? body.at().plus(step.by()) : body.at();
    bodies[at.localIndex()] = new Body(body.id() + rename, moved);
  }

  @Kernel(x = 1, allowOverlap = true)
  static void increment(Invocation at, int[] from, int[] to) {
    for (int i = 0; i < to.length; i++) to[i] = from[i] + 1;
  }

  @Kernel(x = 1)
  static void channels(Invocation at, Int4[] pixels) {}

  @Kernel(x = 1, y = 1)
  static void invert(Invocation at, Image2D from, Image2D to) {
    int x = at.globalId().x();
    int y = at.globalId().y();
    Float4 c = from.load(x, y);
    to.store(x, y, new Float4(1 - c.x(), 1 - c.y(), 1 - c.z(), c.w()));
  }

  @Kernel(x = 1)
  static void sample(Invocation at, Texture2D texture, Sampler sampler, float[] out) {
    out[0] = texture.sample(sampler, 0.5f, 0.5f).x();
  }

  @Kernel(x = 64)
  static void race(Invocation at, int[] total) {
    total[0] += 1;
  }

  @Kernel(x = 32)
  static void strided(Invocation at, int[] out, @Shared(1024) int[] tile) {
    tile[at.localIndex() * 32] = Subgroup.size();
    at.barrier();
    if (at.localIndex() == 0) out[0] = tile[32];
  }

  @Kernel(x = 1)
  static void pick(Invocation at, int[] values, int index) {
    values[0] = element(values, index);
  }

  private static int element(int[] values, int index) {
    return values[index];
  }
}
