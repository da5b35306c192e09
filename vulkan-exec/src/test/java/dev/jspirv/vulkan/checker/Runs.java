package dev.jspirv.vulkan.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.vulkan.Device;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Runs a test kernel on the checker, on Java arrays, and gives back its reports. */
final class Runs {
  static final CheckerOptions QUICK = CheckerOptions.defaults().withStepLimit(200_000);

  private Runs() {}

  /** Every schedule, with subgroups from the smallest to the largest. */
  static List<CheckerOptions> variety() {
    List<CheckerOptions> all = new ArrayList<>();
    for (Schedule schedule : Schedule.values()) {
      for (int size : new int[] {4, 64}) {
        all.add(QUICK.withSchedule(schedule).withSubgroupSize(size).withSeed(all.size()));
      }
    }
    return all;
  }

  static List<Report> run(
      CheckerOptions options, SpirvSource kernel, int groups, Object... arguments) {
    List<Report> reports = new ArrayList<>();
    try (Device device = Device.checker(options.withReportHandler(reports::addAll))) {
      device.program(kernel).groups(groups).run(arguments);
    }
    return reports;
  }

  static List<Report> run(CheckerOptions options, String glsl, int groups, Object... arguments) {
    return run(options, Glsl.compile(glsl), groups, arguments);
  }

  static List<Report> run(String glsl, int groups, Object... arguments) {
    return run(QUICK, glsl, groups, arguments);
  }

  /** The one report, which must be of this kind and at this line. */
  static Report only(List<Report> reports, Report.Kind kind, int line) {
    assertThat(reports).hasSize(1);
    Report report = reports.getFirst();
    assertThat(report.toString()).startsWith(kind.words() + ": k.comp:" + line + ": ");
    assertThat(report.kind()).isEqualTo(kind);
    return report;
  }

  static List<Report.Kind> kinds(List<Report> reports) {
    return reports.stream().map(Report::kind).distinct().toList();
  }

  static int[] iota(int length) {
    return IntStream.range(0, length).toArray();
  }
}
