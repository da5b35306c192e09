package dev.jspirv.vulkan.checker.internal.machine;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.checker.Schedule;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The subgroups and the memory of a workgroup in flight. One object serves many in turn. */
public final class Workgroup {
  /** Why a workgroup stopped running. */
  enum Pause {
    OUT_OF_TIME,
    AT_GLOBAL_ATOMIC,
    FINISHED
  }

  /** The steps after which a subgroup gives way to another. */
  private static final long SLICE = 10_000;

  public final Code program;
  final Subgroup[] subgroups;
  final GroupClock[] clocks = new GroupClock[Space.ALL.size()];
  private final Storage memory;
  private final @Nullable Shadow shadow;
  private final Region[][] regions;
  private final Subgroup[] runnable;
  private int runnableCount;
  private @Nullable Launch launch;
  private long index;
  private int time;
  private long steps;
  private long barriers;

  Workgroup(Code program) {
    this.program = program;
    Arrays.setAll(clocks, unused -> new GroupClock());
    Block[] blocks = program.blocks().toArray(Block[]::new);
    subgroups = new Subgroup[program.subgroups()];
    Arrays.setAll(subgroups, number -> new Subgroup(this, number, blocks));
    runnable = subgroups.clone();
    memory = new Storage(program.sharedBytes(), false);
    Usage usage = new Usage();
    for (Variable variable : program.variables()) {
      if (variable.home instanceof Variable.Shared) usage.add(variable.usage, 0);
    }
    shadow = usage.shadow(program.sharedBytes());
    regions = new Region[program.variables().size()][];
  }

  /** Joins a dispatch, whose regions are those of all but the workgroup variables. */
  void attach(Launch dispatch, Region[][] bound) {
    launch = dispatch;
    for (int number = 0; number < regions.length; number++) {
      Variable variable = program.variables().get(number);
      if (variable.home instanceof Variable.Shared shared) {
        Resource range = Resource.bytes(memory, shared.offset(), variable.layout.size());
        regions[number] = new Region[] {new Region(variable, Pointers.to(number), range, shadow)};
      } else {
        regions[number] = bound[number];
      }
    }
  }

  /** Lets go of the dispatch's buffers, shadows and clocks. */
  void detach() {
    launch = null;
    Arrays.fill(regions, new Region[0]);
    start(0);
  }

  void start(long number) {
    index = number;
    time = 1;
    steps = 0;
    for (GroupClock clock : clocks) clock.reset();
    for (Subgroup subgroup : subgroups) subgroup.start();
    wakeAll();
    if (memory.size() == 0) return;
    memory.reset();
    if (shadow != null) shadow.reset();
    for (int i = 0; i < regions.length; i++) {
      Variable variable = program.variables().get(i);
      if (variable.home instanceof Variable.Shared shared && shared.zeroed()) {
        memory.define(shared.offset(), variable.layout.size());
      }
    }
  }

  /** Runs its subgroups in turn, fairly, for about {@code budget} steps. */
  Pause run(long budget) {
    Launch dispatch = launch();
    long limit = dispatch.options.stepLimit();
    for (long start = steps; steps - start < budget; ) {
      int turn = dispatch.scheduler.chooseSubgroup(runnableCount);
      Subgroup subgroup = runnable[turn];
      steps += subgroup.run(Math.min(SLICE - 1, limit - steps) + 1);
      if (steps > limit) throw dispatch.faults.stepLimit(subgroup, false);
      if (subgroup.spin.takeNews() && dispatch.scheduler.isDeadlocked(this)) {
        throw dispatch.faults.stepLimit(subgroup, true);
      }
      if (Thread.currentThread().isInterrupted()) {
        throw new DeviceException(
            DeviceException.Reason.TIMEOUT,
            "the checker was interrupted, and gave up the dispatch");
      }
      switch (subgroup.state) {
        case RUNNING -> moveToBack(turn);
        case AT_SHARED_ATOMIC -> {}
        case AT_GLOBAL_ATOMIC -> {
          return Pause.AT_GLOBAL_ATOMIC;
        }
        case AT_BARRIER, FINISHED -> {
          moveToBack(turn);
          if (--runnableCount == 0 && !passBarrier()) return Pause.FINISHED;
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
      if (subgroup.state == Subgroup.State.FINISHED) continue;
      if (subgroup.spin.spins(version)) {
        barrierIsBlocked |= subgroup.spin.avoidsBarriers();
      } else if (subgroup.state == Subgroup.State.AT_BARRIER) {
        allSpin = false;
      } else {
        return false;
      }
    }
    return allSpin || barrierIsBlocked;
  }

  /** A number that grows whenever any memory that the workgroup can see changes. */
  long memoryVersion() {
    return memory.changes + launch().changes();
  }

  /** How many barriers this object's workgroups have passed. */
  long barriers() {
    return barriers;
  }

  private void moveToBack(int turn) {
    Subgroup subgroup = runnable[turn];
    int last = runnableCount - 1;
    if (launch().scheduler.switchesAtAtomics()) {
      runnable[turn] = runnable[last];
    } else {
      System.arraycopy(runnable, turn + 1, runnable, turn, last - turn);
    }
    runnable[last] = subgroup;
  }

  /** With no subgroup left to run: releases the barrier, or finds that all have finished. */
  private boolean passBarrier() {
    Subgroup first = null;
    for (Subgroup subgroup : subgroups) {
      if (first == null && subgroup.state == Subgroup.State.AT_BARRIER) first = subgroup;
    }
    if (first == null) return false;
    for (Subgroup other : subgroups) {
      if (!waitTogether(first, other)) {
        throw launch().faults.missedBarrier(first, other, other.existing);
      }
    }
    barriers++;
    Ordering.workgroupBarrier(this, Objects.requireNonNull(first.barrier));
    wakeAll();
    return true;
  }

  private static boolean waitTogether(Subgroup first, Subgroup other) {
    if (other.state != first.state || other.lastBlock() != first.lastBlock()) return false;
    for (Loop loop = first.lastBlock().loop; loop != null; loop = loop.outer()) {
      if (first.passes[loop.number()] != other.passes[loop.number()]) return false;
    }
    return true;
  }

  private void wakeAll() {
    runnableCount = subgroups.length;
    boolean reversed = launch != null && launch.options.schedule() == Schedule.REVERSED;
    for (int i = 0; i < runnableCount; i++) {
      runnable[i] = subgroups[reversed ? runnableCount - 1 - i : i];
      runnable[i].state = Subgroup.State.RUNNING;
    }
  }

  public Launch launch() {
    return Objects.requireNonNull(launch);
  }

  /** The workgroup's place in the dispatch, counted with x fastest. */
  public long index() {
    return index;
  }

  public Region region(long pointer) {
    return regions[Pointers.variable(pointer)][Pointers.descriptor(pointer)];
  }

  /** The number of descriptors of the variable that a pointer is in. */
  public int descriptors(long pointer) {
    return regions[Pointers.variable(pointer)].length;
  }

  int time() {
    return time;
  }

  /** Starts a new time, which is later than that of every access so far, and returns it. */
  int tick() {
    if (time == launch().stamps.maxTime) {
      throw new DeviceException(
          DeviceException.Reason.LIMIT,
          "in a dispatch of this size the checker follows at most "
              + time
              + " barriers and releases of one workgroup: dispatch fewer workgroups");
    }
    return ++time;
  }

  /** A stamp above those of this workgroup's accesses before a time, and below all later ones. */
  long horizon(int before) {
    return launch().stamps.of(index, before, 0, 0);
  }
}
