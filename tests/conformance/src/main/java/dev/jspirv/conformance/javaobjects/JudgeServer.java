package dev.jspirv.conformance.javaobjects;

import dev.jspirv.frontend.Compilation;
import dev.jspirv.vulkan.Device;
import java.io.EOFException;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Judge} in a process of its own, whose heap is the budget for memory. A compilation that
 * passes a budget cannot be stopped, so the process answers for that program and ends.
 */
public final class JudgeServer {
  private static final Duration OUTSIDE_COMPILER = Duration.ofSeconds(60);
  private static final long POLL_MILLIS = 50;

  /** Programs for one toolchain, and the processor time that each compilation may take. */
  record Request(Toolchain toolchain, List<String> programs, Duration budget)
      implements Serializable {}

  /** The outcome of the next program, and whether the process ends with it. */
  record Reply(Outcome outcome, boolean isLast) implements Serializable {}

  private static final Outcome FULL =
      new Outcome(Outcome.Status.OVER_BUDGET, "", "the heap is full");

  private record Deadline(long nanos, Outcome ifMissed) {}

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final long judging = Thread.currentThread().threadId();
  private final ObjectOutputStream replies;
  private volatile @Nullable Deadline deadline;

  private JudgeServer(ObjectOutputStream replies) {
    this.replies = replies;
  }

  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    ObjectOutputStream replies = new ObjectOutputStream(System.out);
    replies.flush();
    System.setOut(System.err);
    new JudgeServer(replies).serve(new ObjectInputStream(System.in));
  }

  private void serve(ObjectInputStream requests) throws IOException, ClassNotFoundException {
    Thread.ofPlatform().daemon().start(this::watch);
    try (Device checker = Device.checker()) {
      while (true) {
        Request request = (Request) requests.readObject();
        allowOtherWork();
        new Judge(checker, work -> within(request.budget(), work))
            .judge(request.toolchain(), request.programs(), outcome -> reply(outcome, false));
      }
    } catch (EOFException noMoreRequests) {
      deadline = null;
    } catch (OutOfMemoryError full) {
      reply(FULL, true);
    }
  }

  private Compilation within(Duration budget, Supplier<Compilation> work) {
    Outcome late =
        new Outcome(
            Outcome.Status.OVER_BUDGET, "", "compiling takes over " + budget.toMillis() + " ms");
    deadline = new Deadline(processorTime() + budget.toNanos(), late);
    try {
      return work.get();
    } finally {
      check();
      allowOtherWork();
    }
  }

  private void allowOtherWork() {
    deadline =
        new Deadline(
            processorTime() + OUTSIDE_COMPILER.toNanos(),
            new Outcome(Outcome.Status.CRASHED, "a run does not finish", ""));
  }

  /** Processor time, since the clock would also count the other judges on a busy machine. */
  private long processorTime() {
    return threads.getThreadCpuTime(judging);
  }

  private void check() {
    Deadline current = deadline;
    if (current != null && processorTime() > current.nanos()) reply(current.ifMissed(), true);
  }

  private void watch() {
    while (true) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
      try {
        check();
      } catch (
          OutOfMemoryError
              full) { // The judging thread fills the heap, so it is about to find that out too.
      }
    }
  }

  private synchronized void reply(Outcome outcome, boolean isLast) {
    try {
      replies.writeObject(new Reply(outcome, isLast));
      replies.reset();
      replies.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      if (isLast) Runtime.getRuntime().halt(0);
    }
  }
}
