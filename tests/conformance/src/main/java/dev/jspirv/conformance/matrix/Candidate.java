package dev.jspirv.conformance.matrix;

import dev.jspirv.cli.amber.Verdict;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DeviceOptions;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Report;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * A device under trial. The checker notes its reports and goes on, so that its results are compared
 * even where a case has a fault.
 */
public final class Candidate implements AutoCloseable {
  private final Set<String> reported = new TreeSet<>();
  private final Device device;

  /** What came of a case, with the kinds of fault that the checker saw in it. */
  public record Result(Verdict verdict, List<String> faults) {}

  public Candidate(String choice, DeviceOptions options) {
    device =
        choice.equals("checker")
            ? Device.checker(CheckerOptions.defaults().withReportHandler(this::note))
            : Device.open(choice, options);
  }

  private void note(List<Report> reports) {
    reports.forEach(report -> reported.add(report.kind().words()));
  }

  public DeviceInfo info() {
    return device.info();
  }

  public Result run(Case one) {
    reported.clear();
    return new Result(one.judge().apply(device), List.copyOf(reported));
  }

  @Override
  public void close() {
    device.close();
  }
}
