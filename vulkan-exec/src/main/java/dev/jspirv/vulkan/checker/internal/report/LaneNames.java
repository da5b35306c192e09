package dev.jspirv.vulkan.checker.internal.report;

import dev.jspirv.vulkan.checker.Report;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;

/** Tells a report which invocation runs in each lane of a subgroup. */
public interface LaneNames {
  Report.Invocation invocation(int lane);

  /** Whether a lane only helps others to their derivatives. Its faults are not reported. */
  default boolean isHelper(int lane) {
    return false;
  }

  /** What a lane did, and where. */
  default Report.Event event(String action, InstructionSite site, int lane) {
    return new Report.Event(action, site.location(), invocation(lane));
  }
}
