package dev.jspirv.vulkan.checker.internal.compute;

import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Profile;
import dev.jspirv.vulkan.checker.Report;
import dev.jspirv.vulkan.checker.internal.execute.ProgramRun;
import dev.jspirv.vulkan.checker.internal.memory.BoundMemory;
import dev.jspirv.vulkan.checker.internal.report.FaultLog;
import dev.jspirv.vulkan.checker.internal.report.Profiler;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** One dispatch, from its start to its reports. */
public final class ComputeDispatch {
  /** The heap that the registers of all workgroups in flight may take. */
  private static final long RESIDENT_BYTES = 192L << 20;

  private final ComputeProgram program;
  private final Extent groups;
  private final ProgramRun run;

  /** A dispatch of at least one workgroup. */
  public ComputeDispatch(
      ComputeProgram program, CheckerOptions options, Extent groups, BoundMemory memory) {
    this.program = program;
    this.groups = groups;
    run = new ProgramRun(program.code(), options, memory, groups.count(), program.layout().lanes());
  }

  /**
   * Runs the dispatch, and returns its reports.
   *
   * @param pool workgroup objects of this program, which is added to as needed
   */
  public List<Report> run(List<Workgroup> pool) {
    List<Workgroup> used = new ArrayList<>();
    Supplier<Workgroup> source =
        () -> {
          if (used.size() == pool.size()) pool.add(new Workgroup(program));
          Workgroup group = pool.get(used.size());
          used.add(group);
          group.attach(run, groups);
          return group;
        };
    try {
      new WorkgroupScheduler(run.interleaver, groups.count()).run(source, resident());
    } catch (FaultLog.Stop stop) {
      // The fault that ends a dispatch is among the reports.
    } finally {
      used.forEach(Workgroup::detach);
      run.memory.forgetReleases();
    }
    return run.faults.finish();
  }

  /** What the dispatch cost, if the options ask for a profile. */
  public Optional<Profile> profile() {
    return Optional.ofNullable(run.profiler).map(Profiler::profile);
  }

  /** Workgroups interact only through atomics, so without any, one at a time shows every fault. */
  private int resident() {
    if (!program.code().synchronization().hasGlobalAtomics()) return 1;
    long affordable = Math.max(2, RESIDENT_BYTES / program.workgroupBytes());
    return (int) Math.min(run.options.residentWorkgroups(), affordable);
  }
}
