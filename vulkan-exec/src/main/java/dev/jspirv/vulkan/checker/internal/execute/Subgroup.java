package dev.jspirv.vulkan.checker.internal.execute;

import dev.jspirv.vulkan.checker.Report;
import dev.jspirv.vulkan.checker.internal.memory.MemoryRegion;
import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.InlinedLoop;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.checker.internal.program.ScopedSemantics;
import dev.jspirv.vulkan.checker.internal.race.Epochs;
import dev.jspirv.vulkan.checker.internal.race.ShadowMemory;
import dev.jspirv.vulkan.checker.internal.race.SubgroupClocks;
import dev.jspirv.vulkan.checker.internal.report.FaultLog;
import dev.jspirv.vulkan.checker.internal.report.LaneNames;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Invocations that run in lock step. Lanes that branch apart wait at their blocks, and the lowest
 * block with lanes runs next. Blocks are in structured order, so lanes rejoin at each merge block.
 */
public final class Subgroup implements LaneNames {
  /** Why a subgroup stopped running. */
  public enum State {
    RUNNING,
    AT_SHARED_ATOMIC,
    AT_GLOBAL_ATOMIC,
    AT_BARRIER,
    AT_MEETING,
    FINISHED
  }

  public final InvocationGroup group;
  public final int index;
  public final int width;

  /** The position of lane 0 among all lanes of the group. */
  public final int firstPosition;

  /** The lanes that are invocations. */
  public long existing;

  /** The lanes that are helper invocations, which write no memory. */
  public long helpers;

  /** By slot. */
  public final Register[] registers;

  /** Room for one step's intermediate results. */
  public final long[] scratch;

  /** The lanes that run the current block. */
  public long active;

  public final SubgroupClocks clocks;
  public final Tangles tangles;
  public final SpinWatch spin = new SpinWatch(this);

  /** For each loop, how often it has gone round since it was entered. */
  private final long[] passes;

  private State state = State.FINISHED;
  private @Nullable ScopedSemantics barrier;
  private final StepBlock[] blocks;
  private final Register[] own;
  private int current;
  private int previous;

  // Lanes that wait for their turn, by descending block.
  private final int[] waitingBlocks;
  private final long[] waitingLanes;
  private int waiting;

  Subgroup(
      InvocationGroup group, int index, long existing, SubgroupClocks clocks, StepBlock[] blocks) {
    DecodedProgram program = group.program;
    this.group = group;
    this.existing = existing;
    this.clocks = clocks;
    this.index = index;
    this.blocks = blocks;
    width = program.subgroupSize();
    firstPosition = index * width;
    own = program.registers().allocate(width);
    registers = program.registers().bySlot(own);
    scratch = new long[width];
    tangles = new Tangles(this, width);
    passes = new long[program.loops()];
    waitingBlocks = new int[width];
    waitingLanes = new long[width];
  }

  void start() {
    active = existing;
    helpers = 0;
    current = 0;
    previous = 0;
    waiting = 0;
    spin.reset();
  }

  /** Takes another number of invocations, from its next start. */
  void hold(int invocations) {
    existing = LaneMasks.below(invocations);
    tangles.forget();
  }

  /** Runs until it must stop, or for about {@code budget} steps, and returns the steps taken. */
  public long run(long budget) {
    long steps = 0;
    state = State.RUNNING;
    do {
      int number = current;
      StepBlock block = blocks[number];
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
    if (execution().interleaver.switchesAtAtomics()) {
      state = global ? State.AT_GLOBAL_ATOMIC : State.AT_SHARED_ATOMIC;
    }
  }

  /** Waits at a workgroup barrier, after which the next block runs. */
  public void await(ScopedSemantics semantics) {
    current++;
    barrier = semantics;
    state = State.AT_BARRIER;
  }

  void fallThrough() {
    current++;
  }

  /** Waits for the other subgroups; see {@link Tangles}. */
  void awaitMeeting() {
    state = State.AT_MEETING;
  }

  /** The number of the block that the active lanes run next. */
  int nextBlock() {
    return current;
  }

  /** The lanes whose next block is that of a lane which has not ended. */
  long lanesAtBlockOf(int lane) {
    for (int i = 0; i < waiting; i++) {
      if ((waitingLanes[i] >>> lane & 1) != 0) return waitingLanes[i];
    }
    return active;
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
  public StepBlock lastBlock() {
    return blocks[previous];
  }

  /** The block at which an inactive lane waits, unless it has ended. */
  public @Nullable StepBlock waitingPlace(int lane) {
    for (int i = 0; i < waiting; i++) {
      if ((waitingLanes[i] >>> lane & 1) != 0) return blocks[waitingBlocks[i]];
    }
    return null;
  }

  /** How often a loop has gone round since this subgroup entered it. */
  public long passes(InlinedLoop loop) {
    return passes[loop.number()];
  }

  /** Of the loops around the last block, the one that has gone round most often. */
  public @Nullable InlinedLoop busiestLoop() {
    InlinedLoop busiest = null;
    for (InlinedLoop loop = lastBlock().loop; loop != null; loop = loop.outer()) {
      if (busiest == null || passes(loop) > passes(busiest)) busiest = loop;
    }
    return busiest;
  }

  /** Whether both have stopped at one instruction, in the same pass of each loop around it. */
  public boolean stoppedWith(Subgroup other) {
    if (other.state != state || other.previous != previous) return false;
    for (InlinedLoop loop = lastBlock().loop; loop != null; loop = loop.outer()) {
      if (passes(loop) != other.passes(loop)) return false;
    }
    return true;
  }

  public State state() {
    return state;
  }

  /** The semantics of the barrier at which it waits. */
  public ScopedSemantics barrier() {
    return Objects.requireNonNull(barrier);
  }

  /** Lets it go on from its start or from a barrier, where all invocations are together. */
  public void wakeTogether() {
    tangles.rejoin();
    wake();
  }

  void wake() {
    state = State.RUNNING;
  }

  public ProgramRun execution() {
    return group.execution();
  }

  public FaultLog faults() {
    return execution().faults;
  }

  @Override
  public boolean isHelper(int lane) {
    return (helpers >>> lane & 1) != 0;
  }

  @Override
  public Report.Invocation invocation(int lane) {
    return group.invocation(group.index(), firstPosition + lane);
  }

  /**
   * Records an access by the lanes of {@code mask}, each to {@code bytes} bytes at its own address
   * plus {@code offset}, and reports the races.
   */
  public void checkRaces(
      AccessInstruction access,
      MemoryRegion region,
      long mask,
      long[] addresses,
      long offset,
      int bytes) {
    ShadowMemory shadow = region.shadow();
    if (shadow == null) return;
    long raced = shadow.check(clocks, access, mask & ~helpers, addresses, offset, bytes);
    for (long rest = raced; rest != 0; rest &= rest - 1) {
      int lane = LaneMasks.first(rest);
      reportRace(lane, access, region, addresses[lane] + offset);
    }
  }

  private void reportRace(int lane, AccessInstruction access, MemoryRegion region, long address) {
    Epochs epochs = execution().epochs;
    long rival = clocks.rival(lane);
    AccessInstruction earlier = group.program.accesses().get(epochs.access(rival));
    Supplier<Report.Invocation> other =
        () -> group.invocation(epochs.group(rival), epochs.local(rival));
    faults().race(this, lane, access, region, address, earlier, other);
  }

  /** Reports the active lanes in which a register is undefined; {@code use} is a predicate. */
  public void observe(Register value, InstructionSite site, String use) {
    observe(active, value, site, use);
  }

  /** The same for some lanes only. */
  public void observe(long mask, Register value, InstructionSite site, String use) {
    long undefined = value.undefined & mask;
    if (undefined != 0) faults().observed(this, undefined, value, site, use);
  }
}
