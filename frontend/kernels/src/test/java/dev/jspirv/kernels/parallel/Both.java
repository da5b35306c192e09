package dev.jspirv.kernels.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.kernels.Parallel;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import java.util.Random;
import java.util.function.Function;

/** Runs loops one iteration after another on the JVM, and on devices, each on data of its own. */
final class Both {
  static final Parallel CHECKER = Parallel.on(Device.checker());

  private static final class Driver {
    private static final Parallel LOOPS = Parallel.on(Device.vulkan());
  }

  private Both() {}

  static Parallel driver() {
    Prerequisites.require(!Device.available().isEmpty(), "a Vulkan driver");
    return Driver.LOOPS;
  }

  /** Requires the same result everywhere, field by field. The program makes its own data. */
  static void agree(Function<Parallel, Object> program) {
    Object expected = program.apply(Parallel.sequential());
    assertThat(program.apply(CHECKER))
        .as("on the checker")
        .usingRecursiveComparison()
        .withStrictTypeChecking()
        .isEqualTo(expected);
    assertThat(program.apply(driver()))
        .as("on a driver")
        .usingRecursiveComparison()
        .withStrictTypeChecking()
        .isEqualTo(expected);
  }

  static int[] ints(int count) {
    return new Random(count).ints(count, -1000, 1000).toArray();
  }

  static float[] floats(int count) {
    float[] values = new float[count];
    Random random = new Random(count);
    for (int i = 0; i < count; i++) values[i] = random.nextFloat(-8, 8);
    return values;
  }
}
