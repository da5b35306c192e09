import dev.jspirv.kernel.*;

/**
 * The source of the modules in this folder, which release 0.2.0 made. They are never made again:
 *
 * <pre>
 * jspirv compile Stored.java --out-dir plain
 * jspirv compile Stored.java --out-dir checked --checked
 * jspirv compile Stored.java --out-dir debug -g --target-env vulkan1.3
 * </pre>
 *
 * Only those that a test opens are kept.
 */
class Stored {
  record Body(Float3 position, int hits) {}

  record Push(boolean on, Float3 by) {}

  static class Jammed extends IllegalStateException {
    Jammed(String message) {
      super(message);
    }
  }

  @Kernel(x = 4)
  static void affine(Invocation at, int[] from, int[] to, int factor, byte offset, boolean negate) {
    int i = at.globalId().x();
    if (i < to.length) to[i] = (negate ? -from[i] : from[i]) * factor + offset;
  }

  @Kernel(x = 4, allowOverlap = true)
  static void negate(Invocation at, int[] from, int[] to) {
    to[at.globalId().x()] = -from[at.globalId().x()];
  }

  static int quotient(int[] values, int index, int divisor) {
    return values[index] / divisor;
  }

  @Kernel(x = 4)
  static void gather(Invocation at, int[] values, int[] indices, int[] results, int divisor) {
    int i = at.globalId().x();
    if (indices[i] == -7) throw new Jammed("slot " + i + " | 100% stuck");
    assert indices[i] != -8;
    results[i] = quotient(values, indices[i], divisor);
  }

  @Kernel(xFrom = "width")
  static void mirror(
      Invocation at,
      int[] values,
      @Shared(times = "width") int[] tile,
      @Specialized(name = "width", value = 2) int width) {
    tile[at.localIndex()] = values[at.globalId().x()];
    at.barrier();
    values[at.globalId().x()] = tile[width - 1 - at.localIndex()];
  }

  @Kernel(x = 2)
  static void move(Invocation at, Body[] bodies, @Uniform Push push) {
    Body body = bodies[at.globalId().x()];
    if (push.on()) bodies[at.globalId().x()] = new Body(body.position().plus(push.by()), body.hits() + 1);
  }

  @Kernel(x = 2)
  static void flip(Invocation at, Texture2D source, Sampler sampler, Image2D target) {
    int x = at.globalId().x();
    target.store(x, 0, source.sample(sampler, 1 - (x + 0.5f) / target.width(), 0.5f));
  }
}
