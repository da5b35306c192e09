package dev.jspirv.vulkan;

import dev.jspirv.spirv.internal.abi.FaultTable;
import dev.jspirv.vulkan.internal.backend.Completion;
import dev.jspirv.vulkan.internal.backend.Recording;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** One run of a sequence, which may not have ended yet. */
public final class Submission {
  private final Lifetime sequence;
  private final Plan plan;
  private final Completion completion;
  private final Recording.Timing timing;

  Submission(Lifetime sequence, Plan plan, Completion completion, Recording.Timing timing) {
    this.sequence = sequence;
    this.plan = plan;
    this.completion = completion;
    this.timing = timing;
  }

  /** Whether the run has ended. It does not wait. */
  public boolean isDone() {
    return completion.await(0);
  }

  /**
   * Waits for the end, within the {@link DeviceOptions#timeout() device's time limit}. If a checked
   * kernel has failed in this sequence since the last wait, it throws what Java would.
   */
  public void await() {
    await(sequence.context.timeout.orElse(ChronoUnit.FOREVER.getDuration()));
  }

  /**
   * Like {@link #await()}, with a limit of its own.
   *
   * @throws DeviceException if the time runs out; the work goes on, and can be awaited again
   */
  public void await(Duration limit) {
    if (!completion.await(Math.max(0, TimeUnit.NANOSECONDS.convert(limit)))) {
      throw new DeviceException(
          DeviceException.Reason.TIMEOUT,
          sequence.context.info + " did not finish within " + limit.toMillis() + " ms");
    }
    Optional<RuntimeException> fault = completion.fault();
    if (fault.isPresent()) throw (RuntimeException) fault.get().fillInStackTrace();
    if (!plan.checked.isEmpty()) raiseFirstFault();
  }

  Timings timings() {
    long[] ends = completion.endTimes();
    List<Timings.Pass> passes = new ArrayList<>();
    long previous = 0;
    for (int i = 0; timing == Recording.Timing.EACH && i < plan.names.size(); i++) {
      long end = plan.lastCommand[i] < 0 ? 0 : Math.max(previous, ends[plan.lastCommand[i]]);
      passes.add(new Timings.Pass(plan.names.get(i), Duration.ofNanos(end - previous)));
      previous = end;
    }
    long total = ends.length == 0 ? 0 : Math.max(previous, ends[ends.length - 1]);
    return new Timings(Duration.ofNanos(total), passes);
  }

  /** A fault stays in its buffer until it is thrown, so a run that nobody awaits loses none. */
  private void raiseFirstFault() {
    synchronized (sequence.context) {
      sequence.requireOpen();
      for (Pass.Launch launch : plan.checked) {
        Optional<FaultTable.Fault> fault = launch.fault();
        if (fault.isEmpty()) continue;
        plan.checked.forEach(Pass.Launch::clearFault);
        fault.get().raise();
      }
    }
  }
}
