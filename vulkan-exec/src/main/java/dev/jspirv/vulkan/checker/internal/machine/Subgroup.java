package dev.jspirv.vulkan.checker.internal.machine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Invocations that run in lock step. Lanes that branch apart wait at their blocks, and the lowest
 * block with lanes runs next: by the order of blocks, they reconverge as early as they can.
 */
public final class Subgroup {
  /** Why a subgroup stopped running. */
  enum State {
    RUNNING,
    AT_SHARED_ATOMIC,
    AT_GLOBAL_ATOMIC,
    AT_BARRIER,
    FINISHED
  }

  public final Workgroup workgroup;
  public final int index;
  public final int width;

  /** The local index of lane 0. */
  public final int firstLocal;

  /** The lanes that are invocations: all, except in a workgroup's last subgroup. */
  public final long existing;

  /** By slot. */
  public final Register[] registers;

  /** Room for one step's intermediate results. */
  public final long[] scratch;

  /** The lanes that run the current block. */
  public long active;

  final Clock[] clocks;
  final long[] passes;
  final SpinWatch spin = new SpinWatch(this);
  State state = State.FINISHED;
  @Nullable Semantics barrier;

  private final Block[] blocks;
  private final Register[] own;
  private int current;
  private int previous;

  // Lanes that wait for their turn, by descending block.
  private final int[] waitingBlocks;
  private final long[] waitingLanes;
  private int waiting;

  Subgroup(Workgroup workgroup, int index, Block[] blocks) {
    Code program = workgroup.program;
    this.workgroup = workgroup;
    this.index = index;
    this.blocks = blocks;
    width = program.subgroupSize();
    firstLocal = index * width;
    existing = Lanes.below(Math.min(width, program.invocations() - firstLocal));
    own = program.registers().allocate(width);
    registers = program.registers().bySlot(own);
    scratch = new long[width];
    passes = new long[program.loops()];
    waitingBlocks = new int[width];
    waitingLanes = new long[width];
    clocks = new Clock[workgroup.clocks.length];
    Arrays.setAll(clocks, space -> new Clock(this, workgroup.clocks[space], width));
  }

  void start() {
    active = existing;
    current = 0;
    previous = 0;
    waiting = 0;
    spin.reset();
    for (Clock clock : clocks) clock.reset();
  }

  /** Runs until it must stop, or for about {@code budget} steps, and returns the steps taken. */
  long run(long budget) {
    long steps = 0;
    state = State.RUNNING;
    do {
      int number = current;
      Block block = blocks[number];
      if (block.startsLoop && block.loop != null) {
        int loop = block.loop.number();
        passes[loop] = previous >= number ? passes[loop] + 1 : 0;
        if (passes[loop] >= SpinWatch.FIRST_PASS) spin.atPass(block.loop, passes[loop]);
      }
      previous = number;
      for (Step step : block.steps) step.run(this);
      block.exit.take(this);
      steps += block.steps.length + 1;
    } while (state == State.RUNNING && steps < budget);
    return steps;
  }

  /** Sends all active lanes to a block. */
  public void jump(int block) {
    if (waiting == 0 || block < waitingBlocks[waiting - 1]) {
      current = block;
    } else {
      send(active, block);
      resume();
    }
  }

  /** Lets some lanes wait at a block. Once all active lanes are sent, call {@link #resume}. */
  public void send(long lanes, int block) {
    int at = waiting;
    while (at > 0 && waitingBlocks[at - 1] < block) at--;
    if (at > 0 && waitingBlocks[at - 1] == block) {
      waitingLanes[at - 1] |= lanes;
      return;
    }
    for (int i = waiting++; i > at; i--) {
      waitingBlocks[i] = waitingBlocks[i - 1];
      waitingLanes[i] = waitingLanes[i - 1];
    }
    waitingBlocks[at] = block;
    waitingLanes[at] = lanes;
  }

  /** Goes on with the earliest waiting lanes. Active lanes that were not sent anywhere end. */
  public void resume() {
    if (waiting == 0) {
      state = State.FINISHED;
    } else {
      waiting--;
      current = waitingBlocks[waiting];
      active = waitingLanes[waiting];
    }
  }

  /** Falls into the next block, and lets the scheduler run something else first. */
  public void pause(boolean global) {
    current++;
    if (workgroup.launch().scheduler.switchesAtAtomics()) {
      state = global ? State.AT_GLOBAL_ATOMIC : State.AT_SHARED_ATOMIC;
    }
  }

  /** Waits at a workgroup barrier, after which the next block runs. */
  public void await(Semantics semantics) {
    if (active != existing) throw faults().missedBarrier(this, this, existing & ~active);
    current++;
    barrier = semantics;
    state = State.AT_BARRIER;
  }

  /** A hash of all that decides what the subgroup does next, except memory. */
  long fingerprint() {
    long hash = mix(active, current);
    for (int i = 0; i < waiting; i++) hash = mix(mix(hash, waitingLanes[i]), waitingBlocks[i]);
    for (Register register : own) {
      for (long lane : register.lanes) hash = mix(hash, lane);
    }
    return hash;
  }

  private static long mix(long hash, long value) {
    long product = (hash ^ value) * 0x9E3779B97F4A7C15L;
    return product ^ product >>> 29;
  }

  /** The block that ran last. */
  Block lastBlock() {
    return blocks[previous];
  }

  /** The block at which an inactive lane waits, unless it has ended. */
  @Nullable Block waitingPlace(int lane) {
    for (int i = 0; i < waiting; i++) {
      if ((waitingLanes[i] >>> lane & 1) != 0) return blocks[waitingBlocks[i]];
    }
    return null;
  }

  /** The stamp of an access by lane 0, now. */
  long stamp(Access access) {
    return workgroup
        .launch()
        .stamps
        .of(workgroup.index(), workgroup.time(), firstLocal, Stamps.tag(access));
  }

  public Faults faults() {
    return workgroup.launch().faults;
  }

  /** Reports the active lanes in which a register is undefined; {@code use} is a predicate. */
  public void observe(Register value, Site site, String use) {
    observe(active, value, site, use);
  }

  /** The same for some lanes only. */
  public void observe(long mask, Register value, Site site, String use) {
    long undefined = value.undefined & mask;
    if (undefined != 0) faults().observed(this, undefined, value, site, use);
  }
}
