package dev.jspirv.vulkan.checker.internal.execute;

import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.internal.memory.BoundMemory;
import dev.jspirv.vulkan.checker.internal.race.Epochs;
import dev.jspirv.vulkan.checker.internal.report.FaultLog;
import dev.jspirv.vulkan.checker.internal.report.Profiler;
import org.jspecify.annotations.Nullable;

/** What all invocations share while a program runs once. */
public final class ProgramRun {
  public final CheckerOptions options;
  public final BoundMemory memory;
  public final Epochs epochs;
  public final Interleaver interleaver;
  public final FaultLog faults = new FaultLog();
  public final @Nullable Profiler profiler;

  /** Room for the order of an atomic's lanes. */
  public final int[] laneOrder;

  /** A run of {@code groups} groups, each of at most {@code groupSize} lanes. */
  public ProgramRun(
      DecodedProgram program,
      CheckerOptions options,
      BoundMemory memory,
      long groups,
      int groupSize) {
    this.options = options;
    this.memory = memory;
    epochs = new Epochs(groups, groupSize, program.subgroupSize(), program.accesses().size());
    interleaver = new Interleaver(options.schedule(), options.seed());
    profiler =
        options.profiler().isPresent()
            ? new Profiler(program.accesses(), program.branches())
            : null;
    laneOrder = new int[program.subgroupSize()];
  }
}
