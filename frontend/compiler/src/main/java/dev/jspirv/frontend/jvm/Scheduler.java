package dev.jspirv.frontend.jvm;

import dev.jspirv.kernel.Int3;
import dev.jspirv.kernel.internal.Lane;
import java.lang.reflect.InvocationTargetException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs one dispatch. Exactly one thread runs at any time, and only it touches this object.
 *
 * <p>The caller's thread runs invocation after invocation. When one has to wait, a new virtual
 * thread carries on with the next, so a kernel that never waits needs no other thread.
 */
final class Scheduler {
  /** Unwinds a waiting invocation after a failure, and records where it was. */
  private static final class Abandoned extends Error {
    private static final long serialVersionUID = 1L;
  }

  private record Divergence(Fiber waiter, Fiber stray) {}

  private final KernelCall call;
  private final Grid grid;
  private final long groupCount;
  private final Thread caller = Thread.currentThread();
  private final Semaphore done = new Semaphore(0);
  private final Map<Fiber, List<String>> abandonedAt = new HashMap<>();
  private Workgroup workgroup;
  private long started;
  private @Nullable RuntimeException failure;
  private @Nullable Divergence divergence;

  Scheduler(KernelCall call, Grid grid) {
    this.call = call;
    this.grid = grid;
    this.groupCount = grid.groupCount();
    this.workgroup = new Workgroup(List.of(), grid);
  }

  void run() {
    Lane outer = Lane.CURRENT.get();
    try {
      work(next());
      done.acquireUninterruptibly();
    } finally {
      Lane.CURRENT.set(outer);
    }
    if (divergence != null) {
      throw describe(divergence);
    }
    if (failure != null) {
      throw failure;
    }
  }

  /** Stops the running fiber, and returns when its turn comes again. */
  void suspend(Fiber fiber, Fiber.State state) {
    if (!failed()) {
      if (fiber.turn == null) {
        fiber.turn = new Semaphore(0);
      }
      Semaphore turn = fiber.turn;
      workgroup.stopped(fiber, state);
      Fiber next = Objects.requireNonNull(next());
      if (next.turn == null) {
        Thread.ofVirtual().name("jspirv invocation").start(() -> work(next));
      } else {
        next.turn.release();
      }
      turn.acquireUninterruptibly();
    }
    if (failed()) {
      throw new Abandoned();
    }
  }

  private void work(@Nullable Fiber first) {
    Fiber fiber = first;
    while (fiber != null && fiber.turn == null) {
      execute(fiber);
      fiber = next();
    }
    (fiber == null ? done : Objects.requireNonNull(fiber.turn)).release();
  }

  private void execute(Fiber fiber) {
    Lane.CURRENT.set(fiber);
    try {
      call.invoke(fiber);
    } catch (InvocationTargetException e) {
      threw(fiber, e.getTargetException());
    } catch (ReflectiveOperationException | LinkageError e) {
      threw(fiber, e.getCause() == null ? e : e.getCause());
    }
    if (failed()) {
      fiber.state = Fiber.State.FINISHED;
    } else {
      workgroup.stopped(fiber, Fiber.State.FINISHED);
    }
  }

  private void threw(Fiber fiber, Throwable thrown) {
    List<String> lines = Sites.lines(thrown.getStackTrace());
    if (thrown instanceof Abandoned) {
      abandonedAt.put(fiber, lines);
    } else if (!failed()) {
      failure = new JvmKernelException(report(lines, thrown + ", in " + fiber), thrown);
    }
  }

  /** Returns the fiber to run next. After a failure, those are the ones left to unwind. */
  private @Nullable Fiber next() {
    while (!failed()) {
      Fiber next = workgroup.next();
      if (caller.isInterrupted()) {
        failure = new CancellationException("the dispatch was interrupted");
      } else if (next != null) {
        return next;
      } else if (workgroup.waiter().isPresent()) {
        divergence =
            new Divergence(workgroup.waiter().orElseThrow(), workgroup.stray().orElseThrow());
      } else if (started < groupCount) {
        startWorkgroup();
      } else {
        return null;
      }
    }
    return workgroup.suspended().orElse(null);
  }

  private void startWorkgroup() {
    Int3 id = Grid.unflatten(started++, grid.groups());
    call.startWorkgroup();
    workgroup =
        new Workgroup(
            IntStream.range(0, grid.invocations())
                .mapToObj(i -> new Fiber(this, grid, id, i))
                .toList(),
            grid);
  }

  private boolean failed() {
    return failure != null || divergence != null;
  }

  private JvmKernelException describe(Divergence divergence) {
    List<String> elsewhere = abandonedAt.get(divergence.stray);
    String problem =
        "divergent barrier: %s waits here, but invocation %s %s; every invocation of a workgroup must reach the same barrier"
            .formatted(
                divergence.waiter,
                Sites.show(divergence.stray.globalId()),
                elsewhere == null
                    ? "has returned"
                    : "waits at " + String.join(" from ", elsewhere));
    return new JvmKernelException(
        report(abandonedAt.getOrDefault(divergence.waiter, List.of("the kernel")), problem), null);
  }

  private static String report(List<String> lines, String problem) {
    // A stack overflow has thousands of frames, of which the first few tell the story.
    return lines.getFirst()
        + ": "
        + problem
        + lines.stream()
            .skip(1)
            .limit(16)
            .map(line -> "\n  called from " + line)
            .collect(Collectors.joining());
  }
}
