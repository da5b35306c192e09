package dev.jspirv.vulkan.checker.internal.graphics;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Report;
import dev.jspirv.vulkan.checker.internal.execute.InvocationGroup;
import dev.jspirv.vulkan.checker.internal.execute.ProgramRun;
import dev.jspirv.vulkan.checker.internal.execute.ProgressFaults;
import dev.jspirv.vulkan.checker.internal.execute.Subgroup;
import dev.jspirv.vulkan.checker.internal.memory.BoundMemory;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;
import java.util.ArrayList;
import java.util.List;

/**
 * One subgroup of a vertex or fragment shader, which is filled with invocations, run to its end and
 * used again. Each batch counts as a group of its own, so nothing orders it with another.
 */
abstract class ShaderBatch extends InvocationGroup {
  private static final int MOST_BATCHES = 1 << 26;

  /** The steps after which it looks for a reason to stop. */
  private static final long SLICE = 10_000;

  final ShaderProgram shader;
  final Subgroup lanes;

  /** What {@link #name} needs of each batch so far, since a race names an earlier invocation. */
  private final List<int[]> history = new ArrayList<>();

  ShaderBatch(ShaderProgram shader, CheckerOptions options, BoundMemory memory) {
    super(shader.code(), new long[] {LaneMasks.below(shader.code().subgroupSize())});
    this.shader = shader;
    lanes = subgroups[0];
    join(new ProgramRun(shader.code(), options, memory, MOST_BATCHES, lanes.width));
  }

  /** The invocation in one lane of a batch. */
  abstract Report.Invocation name(int[] ids, int lane);

  /** Begins a batch, whose inputs are to be filled in next. */
  final void begin(int invocations, int[] ids) {
    if (history.size() == MOST_BATCHES) {
      throw new DeviceException(
          DeviceException.Reason.LIMIT,
          "the checker runs at most " + MOST_BATCHES + " subgroups of each shader in one draw");
    }
    restart(history.size(), invocations);
    history.add(ids);
  }

  final void runToEnd() {
    long limit = execution().options.stepLimit();
    long steps = 0;
    lanes.wakeTogether();
    do {
      steps += lanes.run(Math.min(SLICE - 1, limit - steps) + 1);
      if (steps > limit) throw ProgressFaults.outOfSteps(lanes, "a subgroup", limit);
      if (lanes.spin.takeNews()) throw ProgressFaults.deadlock(lanes);
      ProgressFaults.stopIfInterrupted("draw");
      if (lanes.state() == Subgroup.State.AT_MEETING) endMeeting();
    } while (lanes.state() != Subgroup.State.FINISHED);
  }

  /** A lane's output, which is reported if it is undefined; {@code use} is a predicate. */
  final long observe(StageScalar output, int lane, String use) {
    Register value = register(output);
    if (value.isUndefined(lane)) {
      int store = (int) lanes.registers[output.owner().storeSlot()].lanes[lane];
      lanes.observe(1L << lane, value, shader.stores().get(store), use);
    }
    return value.lanes[lane];
  }

  /** Whether the shader has left an output as it was at the start. */
  final boolean isUnwritten(StageScalar output, int lane) {
    Register value = register(output);
    return value.isUndefined(lane)
        && value.origin(lane) instanceof UndefinedOrigin.Unwritten unwritten
        && unwritten.variable().equals(output.owner().variable());
  }

  final Register register(StageScalar scalar) {
    return lanes.registers[scalar.slot()];
  }

  /** Ends the stage, and gives its reports. */
  final List<Report> finish() {
    execution().memory.forgetReleases();
    return execution().faults.finish();
  }

  @Override
  protected final Report.Invocation invocation(long group, int local) {
    return name(history.get((int) group), local);
  }

  @Override
  protected final long memoryVersion() {
    return execution().memory.changes();
  }

  @Override
  protected final long barriers() {
    return 0;
  }
}
