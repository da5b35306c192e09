package dev.jspirv.frontend.jvm;

import dev.jspirv.kernel.Int3;
import dev.jspirv.kernel.internal.Exchange;
import dev.jspirv.kernel.internal.Lane;
import dev.jspirv.kernel.internal.Trace;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** One invocation. It borrows a thread when it starts, and keeps it while it waits. */
final class Fiber implements Lane {
  private static final int POLLS_PER_TURN = 1024;
  private static final int[] NOWHERE = {};

  enum State {
    READY,
    AT_SUBGROUP_CALL,
    AT_BARRIER,
    FINISHED
  }

  private final Scheduler scheduler;
  private final Grid grid;
  private final Int3 workgroupId;
  private final int localIndex;
  private @Nullable Trace trace;
  private int polls;

  State state = State.READY;
  int[] position = NOWHERE;
  long offered;
  @Nullable Exchange received;

  /** What the fiber's thread waits on; null until it first has to. */
  @Nullable Semaphore turn;

  Fiber(Scheduler scheduler, Grid grid, Int3 workgroupId, int localIndex) {
    this.scheduler = scheduler;
    this.grid = grid;
    this.workgroupId = workgroupId;
    this.localIndex = localIndex;
  }

  @Override
  public Int3 globalId() {
    return workgroupId.times(workgroupSize()).plus(localId());
  }

  @Override
  public Int3 localId() {
    return Grid.unflatten(localIndex, workgroupSize());
  }

  @Override
  public int localIndex() {
    return localIndex;
  }

  @Override
  public Int3 workgroupId() {
    return workgroupId;
  }

  @Override
  public Int3 numWorkgroups() {
    return grid.groups();
  }

  @Override
  public Int3 workgroupSize() {
    return grid.workgroupSize();
  }

  @Override
  public void barrier() {
    waitAs(State.AT_BARRIER);
  }

  @Override
  public void sharedBarrier() {
    waitAs(State.AT_BARRIER);
  }

  @Override
  public void fence() {
    // One invocation runs at a time, so every access is already ordered.
  }

  @Override
  public int lane() {
    return localIndex % grid.subgroupSize();
  }

  @Override
  public int subgroupSize() {
    return grid.subgroupSize();
  }

  @Override
  public int subgroupId() {
    return localIndex / grid.subgroupSize();
  }

  @Override
  public int subgroupCount() {
    return grid.subgroups();
  }

  @Override
  public Exchange exchange(long value) {
    offered = value;
    waitAs(State.AT_SUBGROUP_CALL);
    return Objects.requireNonNull(received);
  }

  @Override
  public void poll() {
    if (++polls % POLLS_PER_TURN == 0) {
      scheduler.suspend(this, State.READY);
    }
  }

  @Override
  public Trace trace() {
    if (trace == null) {
      trace = new Trace();
    }
    return trace;
  }

  private void waitAs(State waiting) {
    position = trace == null ? Sites.position() : trace.position();
    scheduler.suspend(this, waiting);
  }

  @Override
  public String toString() {
    return "invocation " + Sites.show(globalId()) + " in workgroup " + Sites.show(workgroupId);
  }
}
