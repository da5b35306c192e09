package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.backend.Completion;
import dev.jspirv.vulkan.internal.backend.Recording;
import dev.jspirv.vulkan.internal.plan.PassList;
import dev.jspirv.vulkan.internal.plan.Plan;
import dev.jspirv.vulkan.internal.resource.Lifetime;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** One run of a sequence, which may not have ended yet. */
public final class Submission {
  private final Lifetime sequence;
  private final Plan plan;
  private final Completion completion;
  private final Recording.Timing timing;

  Submission(Lifetime sequence, PassList.Run run, Recording.Timing timing) {
    this.sequence = sequence;
    plan = run.plan();
    completion = run.completion();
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
    await(sequence.state.timeout.orElse(ChronoUnit.FOREVER.getDuration()));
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
          sequence.state.info + " did not finish within " + limit.toMillis() + " ms");
    }
    plan.print(sequence);
    Optional<RuntimeException> fault = completion.fault();
    if (fault.isPresent()) throw (RuntimeException) fault.get().fillInStackTrace();
    plan.raiseFirstFault(sequence);
  }

  Timings timings() {
    return plan.timings(completion.endTimes(), timing);
  }
}
