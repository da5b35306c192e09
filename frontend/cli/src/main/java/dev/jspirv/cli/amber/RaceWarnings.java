package dev.jspirv.cli.amber;

import dev.jspirv.vulkan.checker.CheckerException;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Report;
import java.util.ArrayList;
import java.util.List;

/**
 * Takes the checker's reports. While data races are only warnings it keeps those, and throws all
 * others.
 */
final class RaceWarnings {
  private final List<Report> kept = new ArrayList<>();
  private boolean warns;

  CheckerOptions attach(CheckerOptions options) {
    return options.withReportHandler(
        reports -> {
          if (!warns
              || reports.stream().anyMatch(report -> report.kind() != Report.Kind.DATA_RACE)) {
            throw new CheckerException(reports, options);
          }
          kept.addAll(reports);
        });
  }

  /** Starts a case, in which races are warnings or else failures. */
  void start(boolean asWarnings) {
    warns = asWarnings;
    kept.clear();
  }

  /** Those of the current case. */
  List<Report> races() {
    return List.copyOf(kept);
  }
}
