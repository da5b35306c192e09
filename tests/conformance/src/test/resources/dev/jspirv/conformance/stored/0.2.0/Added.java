import dev.jspirv.kernel.*;
import dev.jspirv.shader.*;

/**
 * What release 0.2.0 could store for the first time. These modules are never made again:
 *
 * <pre>jspirv compile Added.java --out-dir checked --checked</pre>
 */
class Added {
  record Varyings(@Position Float4 clip, Float3 colour) {}

  @Kernel(x = 1)
  static void widen(Invocation at, Half2[] pairs, LargeArray<Float> sums, long index) {
    sums.set(index, pairs[0].toFloat().x() + pairs[0].toFloat().y());
    System.out.println("sum " + index + " is " + sums.get(index));
  }

  @VertexShader
  static Varyings place(Vertex at, Float3[] colours) {
    return new Varyings(new Float4(at.index() / 2 * 4 - 1, at.index() % 2 * 4 - 1, 0, 1), colours[0]);
  }

  @FragmentShader
  static Float4 shade(Varyings in, float opacity) {
    return in.colour().extend(opacity);
  }
}
