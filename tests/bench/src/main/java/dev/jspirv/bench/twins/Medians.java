package dev.jspirv.bench.twins;

import dev.jspirv.vulkan.Dispatch;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** Times dispatches in turns, so that a drift of the clock touches all alike. */
public final class Medians {
  private Medians() {}

  /** The median milliseconds of each. */
  public static double[] of(List<Dispatch> dispatches, Duration warmUp, int runs) {
    // An idle GPU runs at a fraction of its clock.
    long start = System.nanoTime();
    while (System.nanoTime() - start < warmUp.toNanos()) dispatches.forEach(Dispatch::run);
    int count = dispatches.size();
    double[][] times = new double[count][runs];
    for (int run = 0; run < runs; run++) {
      for (int turn = 0; turn < count; turn++) {
        int version = (run + turn) % count;
        times[version][run] = dispatches.get(version).time().millis();
      }
    }
    return Arrays.stream(times)
        .mapToDouble(each -> Arrays.stream(each).sorted().toArray()[runs / 2])
        .toArray();
  }
}
