package dev.jspirv.vulkan.checker.internal.compute;

import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.checker.Report;
import dev.jspirv.vulkan.checker.Schedule;
import dev.jspirv.vulkan.checker.internal.execute.InvocationGroup;
import dev.jspirv.vulkan.checker.internal.execute.ProgramRun;
import dev.jspirv.vulkan.checker.internal.execute.ProgressFaults;
import dev.jspirv.vulkan.checker.internal.execute.Subgroup;
import dev.jspirv.vulkan.checker.internal.memory.BoundResource;
import dev.jspirv.vulkan.checker.internal.memory.ByteStore;
import dev.jspirv.vulkan.checker.internal.memory.MemoryRegion;
import dev.jspirv.vulkan.checker.internal.program.AccessSummary;
import dev.jspirv.vulkan.checker.internal.program.ModuleVariable;
import dev.jspirv.vulkan.checker.internal.program.PackedPointers;
import dev.jspirv.vulkan.checker.internal.race.ShadowMemory;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The subgroups and the memory of a workgroup in flight. One object serves many in turn. */
public final class Workgroup extends InvocationGroup {
  /** Why a workgroup stopped running. */
  enum Pause {
    OUT_OF_TIME,
    AT_GLOBAL_ATOMIC,
    FINISHED
  }

  /** The steps after which a subgroup gives way to another. */
  private static final long SLICE = 10_000;

  private final WorkgroupLayout layout;
  private final ByteStore memory;
  private final @Nullable ShadowMemory shadow;
  private final Subgroup[] runnable;
  private int runnableCount;
  private Extent grid = new Extent(1, 1, 1);
  private long steps;
  private long barriers;

  Workgroup(ComputeProgram compute) {
    super(compute.code(), compute.layout().existingLanes());
    layout = compute.layout();
    runnable = subgroups.clone();
    memory = new ByteStore(compute.sharedBytes(), false);
    AccessSummary accesses = new AccessSummary();
    for (ModuleVariable variable : program.variables()) {
      if (variable.home instanceof ModuleVariable.Shared) accesses.add(variable.accesses, 0);
    }
    shadow = ShadowMemory.of(compute.sharedBytes(), accesses);
  }

  /** Joins a dispatch of a grid of workgroups. */
  void attach(ProgramRun run, Extent groups) {
    join(run);
    grid = groups;
    for (int number = 0; number < program.variables().size(); number++) {
      ModuleVariable variable = program.variables().get(number);
      if (variable.home instanceof ModuleVariable.Shared shared) {
        BoundResource range = BoundResource.bytes(memory, shared.offset(), variable.layout.size());
        bind(number, new MemoryRegion(variable, PackedPointers.to(number), range, shadow));
      }
    }
  }

  /** Lets go of all that belongs to the dispatch. */
  void detach() {
    leave();
    memory.reset();
  }

  /** Starts the workgroup with this index in the grid, counted with x fastest. */
  void start(long number) {
    restart(number);
    steps = 0;
    wakeAll();
    if (memory.size() == 0) return;
    memory.reset();
    if (shadow != null) shadow.reset();
    for (int i = 0; i < program.variables().size(); i++) {
      ModuleVariable variable = program.variables().get(i);
      if (variable.home instanceof ModuleVariable.Shared shared && shared.zeroed()) {
        memory.define(shared.offset(), variable.layout.size());
      }
    }
  }

  /**
   * Runs its subgroups in turn, fairly, for about {@code budget} steps.
   *
   * @param deadlocked asked when a subgroup is seen to spin: whether nothing can end its wait
   */
  Pause run(long budget, Predicate<Workgroup> deadlocked) {
    ProgramRun run = execution();
    long limit = run.options.stepLimit();
    for (long start = steps; steps - start < budget; ) {
      int turn = run.interleaver.chooseSubgroup(runnableCount);
      Subgroup subgroup = runnable[turn];
      steps += subgroup.run(Math.min(SLICE - 1, limit - steps) + 1);
      if (subgroup.state() == Subgroup.State.AT_BARRIER && subgroup.active != subgroup.existing) {
        throw ProgressFaults.missedBarrier(
            subgroup, subgroup, subgroup.existing & ~subgroup.active);
      }
      if (steps > limit) throw ProgressFaults.outOfSteps(subgroup, "a workgroup", limit);
      if (subgroup.spin.takeNews() && deadlocked.test(this)) {
        throw ProgressFaults.deadlock(subgroup);
      }
      ProgressFaults.stopIfInterrupted("dispatch");
      switch (subgroup.state()) {
        case RUNNING -> moveToBack(turn);
        case AT_SHARED_ATOMIC -> {}
        case AT_GLOBAL_ATOMIC -> {
          return Pause.AT_GLOBAL_ATOMIC;
        }
        case AT_BARRIER, AT_MEETING, FINISHED -> {
          moveToBack(turn);
          if (--runnableCount == 0 && !wakeWaiting()) return Pause.FINISHED;
        }
      }
    }
    return Pause.OUT_OF_TIME;
  }

  /** Whether it will never end, unless another workgroup changes memory. */
  boolean isStuck() {
    long version = memoryVersion();
    boolean allSpin = true;
    boolean barrierIsBlocked = false;
    for (Subgroup subgroup : subgroups) {
      if (subgroup.state() == Subgroup.State.FINISHED) continue;
      if (subgroup.spin.spins(version)) {
        barrierIsBlocked |= subgroup.spin.avoidsBarriers();
      } else if (subgroup.state() == Subgroup.State.AT_BARRIER
          || subgroup.state() == Subgroup.State.AT_MEETING) {
        allSpin = false;
      } else {
        return false;
      }
    }
    return allSpin || barrierIsBlocked;
  }

  @Override
  protected long memoryVersion() {
    return memory.changes() + execution().memory.changes();
  }

  @Override
  protected long barriers() {
    return barriers;
  }

  @Override
  protected Report.Invocation invocation(long group, int local) {
    return layout.invocation(grid, group, local);
  }

  /** The number of workgroups of the dispatch, along each axis. */
  Extent grid() {
    return grid;
  }

  private void moveToBack(int turn) {
    Subgroup subgroup = runnable[turn];
    int last = runnableCount - 1;
    if (execution().interleaver.switchesAtAtomics()) {
      runnable[turn] = runnable[last];
    } else {
      System.arraycopy(runnable, turn + 1, runnable, turn, last - turn);
    }
    runnable[last] = subgroup;
  }

  /** With no subgroup left to run: wakes those that can go on, or finds that all have finished. */
  private boolean wakeWaiting() {
    if (!endMeeting()) return passBarrier();
    barriers++;
    listRunnable();
    return true;
  }

  private boolean passBarrier() {
    Subgroup first = null;
    for (Subgroup subgroup : subgroups) {
      if (first == null && subgroup.state() == Subgroup.State.AT_BARRIER) first = subgroup;
    }
    if (first == null) return false;
    for (Subgroup other : subgroups) {
      if (!first.stoppedWith(other)) {
        throw ProgressFaults.missedBarrier(first, other, other.existing);
      }
    }
    barriers++;
    clocks.barrier(first.barrier());
    wakeAll();
    return true;
  }

  private void wakeAll() {
    for (Subgroup subgroup : subgroups) subgroup.wakeTogether();
    listRunnable();
  }

  private void listRunnable() {
    runnableCount = 0;
    boolean reversed = execution().interleaver.schedule == Schedule.REVERSED;
    for (int i = 0; i < subgroups.length; i++) {
      Subgroup subgroup = subgroups[reversed ? subgroups.length - 1 - i : i];
      if (subgroup.state() == Subgroup.State.RUNNING) runnable[runnableCount++] = subgroup;
    }
  }
}
