package dev.jspirv.frontend.jvm;

import dev.jspirv.kernel.internal.Exchange;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The invocations of one workgroup, and the rules by which those that wait go on. */
final class Workgroup {
  private final List<Fiber> fibers;
  private final Deque<Fiber> ready;
  private final int subgroupSize;

  /** For each subgroup, the number of lanes that neither wait nor have finished. */
  private final int[] running;

  Workgroup(List<Fiber> fibers, Grid grid) {
    this.fibers = fibers;
    this.ready = new ArrayDeque<>(fibers);
    this.subgroupSize = grid.subgroupSize();
    this.running = new int[grid.subgroups()];
    fibers.forEach(fiber -> running[fiber.subgroupId()]++);
  }

  /** Records that the running fiber has stopped. */
  void stopped(Fiber fiber, Fiber.State state) {
    fiber.state = state;
    int subgroup = fiber.subgroupId();
    if (state == Fiber.State.READY) {
      ready.add(fiber);
    } else if (--running[subgroup] == 0) {
      int first = subgroup * subgroupSize;
      answerEarliestCall(fibers.subList(first, Math.min(first + subgroupSize, fibers.size())));
    }
  }

  /** The lanes that are furthest behind go first, so that they can catch up with the others. */
  private void answerEarliestCall(List<Fiber> lanes) {
    List<Fiber> earliest = new ArrayList<>();
    for (Fiber lane : lanes) {
      if (lane.state == Fiber.State.AT_SUBGROUP_CALL) {
        int order =
            earliest.isEmpty() ? 0 : Arrays.compare(lane.position, earliest.getFirst().position);
        if (order < 0) {
          earliest.clear();
        }
        if (order <= 0) {
          earliest.add(lane);
        }
      }
    }
    Exchange exchange = new Exchange(subgroupSize);
    for (Fiber lane : earliest) {
      exchange.offer(lane.lane(), lane.offered);
      lane.received = exchange;
      release(lane);
    }
  }

  /** Returns the fiber to run next; none if all have finished or a barrier has diverged. */
  @Nullable Fiber next() {
    if (ready.isEmpty() && waiter().isPresent() && stray().isEmpty()) {
      fibers.forEach(this::release);
    }
    return ready.poll();
  }

  /** Returns the first fiber that waits at a barrier. */
  Optional<Fiber> waiter() {
    return fibers.stream().filter(fiber -> fiber.state == Fiber.State.AT_BARRIER).findFirst();
  }

  /** Returns the first fiber that is not where {@link #waiter} is. */
  Optional<Fiber> stray() {
    return waiter()
        .flatMap(
            waiter ->
                fibers.stream()
                    .filter(
                        fiber ->
                            fiber.state != Fiber.State.AT_BARRIER
                                || !Arrays.equals(fiber.position, waiter.position))
                    .findFirst());
  }

  /** Returns a fiber that has started and not finished. */
  Optional<Fiber> suspended() {
    return fibers.stream()
        .filter(fiber -> fiber.turn != null && fiber.state != Fiber.State.FINISHED)
        .findFirst();
  }

  private void release(Fiber fiber) {
    fiber.state = Fiber.State.READY;
    running[fiber.subgroupId()]++;
    ready.add(fiber);
  }
}
