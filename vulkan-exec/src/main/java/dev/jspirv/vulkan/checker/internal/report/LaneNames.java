package dev.jspirv.vulkan.checker.internal.report;

import dev.jspirv.vulkan.checker.Report;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;

/** Tells a report which invocation runs in each lane of a subgroup. */
public interface LaneNames {
  Report.Invocation invocation(int lane);

  /** What a lane did, and where. */
  default Report.Event event(String action, InstructionSite site, int lane) {
    return new Report.Event(action, site.location(), invocation(lane));
  }
}
