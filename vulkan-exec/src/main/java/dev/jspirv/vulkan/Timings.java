package dev.jspirv.vulkan;

import java.time.Duration;
import java.util.List;
import java.util.Locale;

/**
 * How long the device took over a sequence, by its own clock.
 *
 * @param total from the start of the first pass to the end of the last
 * @param passes each dispatch, copy and fill, in order; empty where only the total was measured
 */
public record Timings(Duration total, List<Pass> passes) {
  /** Copies the list. */
  public Timings {
    passes = List.copyOf(passes);
  }

  /**
   * One pass of a sequence.
   *
   * @param name the program's name, or {@code copy} or {@code fill}, after any {@link
   *     Sequence#label label} and a colon
   * @param time from the end of the pass before it to its own end
   */
  public record Pass(String name, Duration time) {}

  /** The total, in milliseconds. */
  public double millis() {
    return total.toNanos() / 1e6;
  }

  @Override
  public String toString() {
    StringBuilder table = new StringBuilder();
    for (Pass pass : passes) table.append(row(pass.time, pass.name)).append('\n');
    return table.append(row(total, "total")).toString();
  }

  private static String row(Duration time, String name) {
    return String.format(Locale.ROOT, "%10.3f ms  %s", time.toNanos() / 1e6, name);
  }
}
