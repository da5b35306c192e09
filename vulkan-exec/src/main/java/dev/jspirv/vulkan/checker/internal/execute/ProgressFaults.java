package dev.jspirv.vulkan.checker.internal.execute;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.checker.Report;
import dev.jspirv.vulkan.checker.internal.program.InlinedLoop;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.report.FaultLog;
import org.jspecify.annotations.Nullable;

/** Words the faults that keep a group of invocations from ending. Each ends the run. */
public final class ProgressFaults {
  private ProgressFaults() {}

  /** One subgroup is at a barrier, and some lanes of it or of another will not come. */
  public static FaultLog.Stop missedBarrier(Subgroup arrived, Subgroup other, long missing) {
    InstructionSite site = arrived.lastBlock().site;
    int lane = LaneMasks.first(missing);
    StepBlock elsewhere = other == arrived ? other.waitingPlace(lane) : other.lastBlock();
    String summary = "some invocations of a workgroup do not reach this barrier";
    String action;
    InstructionSite otherSite = site;
    if (elsewhere == null || other.state() == Subgroup.State.FINISHED) {
      action = "never reached";
    } else if (other == arrived) {
      action = "another path taken";
      otherSite = elsewhere.site;
    } else if (elsewhere == arrived.lastBlock()) {
      summary = "invocations of a workgroup reach this barrier in different passes of a loop";
      action = "reached in another pass";
    } else {
      summary = "invocations of a workgroup reach different barriers";
      action = "another barrier reached";
      otherSite = elsewhere.site;
    }
    Report.Event reached = arrived.event("reached", site, LaneMasks.first(arrived.active));
    Report.Event missed = other.event(action, otherSite, lane);
    return arrived.faults().fatal(Report.Kind.DIVERGENT_BARRIER, site, summary, reached, missed);
  }

  public static FaultLog.Stop outOfSteps(Subgroup subgroup, String what, long limit) {
    return stepLimit(
        subgroup,
        subgroup.busiestLoop(),
        what
            + " has not ended after "
            + limit
            + " steps: an endless loop, a wait that nothing ends, or work that needs a higher limit");
  }

  public static FaultLog.Stop deadlock(Subgroup subgroup) {
    return stepLimit(
        subgroup,
        subgroup.spin.loop(),
        "this loop can never end: it repeats one state, and nothing that can run changes memory");
  }

  /** Gives up a dispatch or a draw if the thread has been interrupted. */
  public static void stopIfInterrupted(String work) {
    if (Thread.currentThread().isInterrupted()) {
      throw new DeviceException(
          DeviceException.Reason.TIMEOUT, "the checker was interrupted, and gave up the " + work);
    }
  }

  private static FaultLog.Stop stepLimit(
      Subgroup subgroup, @Nullable InlinedLoop loop, String summary) {
    InstructionSite site = loop == null ? subgroup.lastBlock().site : loop.site();
    String action =
        loop == null ? "still running" : "pass " + (subgroup.passes(loop) + 1) + " of the loop";
    Report.Event event = subgroup.event(action, site, LaneMasks.first(subgroup.active));
    return subgroup.faults().fatal(Report.Kind.STEP_LIMIT, site, summary, event);
  }
}
