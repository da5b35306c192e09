import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;

/** The launcher compiles this once, to learn which classes a typical command loads. */
final class Sample {
  private Sample() {}

  @Kernel(x = 64)
  public static void count(Invocation at, float[] values, int[] counts, float limit) {
    for (int i = at.globalId().x(); i < values.length; i += 64) {
      if (values[i] * 2 < limit) Atomics.add(counts, i % 4, 1);
    }
    at.barrier();
  }
}
