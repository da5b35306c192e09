package dev.jspirv.vulkan.checker.internal;

import dev.jspirv.vulkan.checker.CheckerException;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Profile;
import dev.jspirv.vulkan.checker.Report;
import dev.jspirv.vulkan.checker.internal.report.ReportRecord;
import java.util.List;
import java.util.Optional;

/** What the checker has learnt from one dispatch or draw. */
record Findings(List<Report> reports, Optional<Profile> profile) {
  /** Hands both to the options' receivers. Reports that have none are thrown. */
  void deliver(CheckerOptions options, String label) {
    profile.ifPresent(counts -> options.profiler().orElseThrow().accept(counts));
    if (reports.isEmpty()) return;
    List<Report> labelled =
        reports.stream().<Report>map(report -> ((ReportRecord) report).inPass(label)).toList();
    options
        .reportHandler()
        .orElseThrow(() -> new CheckerException(labelled, options))
        .accept(labelled);
  }
}
