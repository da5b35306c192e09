package dev.jspirv.kernel.internal;

import java.util.Arrays;

/**
 * How far one invocation has come: the calls that it is in, and the passes that it has made through
 * the loops around them. Two lanes make a call together exactly when their traces are equal, and
 * the lane with the lesser trace is behind.
 */
public final class Trace {
  private static final int CALL = -1;

  /** In place of the index of the call, for one that the JVM makes itself. */
  private static final int INITIALISER = -1;

  /** Pairs of an instruction's index and, if a loop starts there, the number of passes. */
  private int[] steps = new int[16];

  /** For each pair, the loop's last instruction, or {@link #CALL}. */
  private int[] ends = new int[8];

  private int depth;

  /** Runs at the head of the loop from {@code start} to {@code end}. */
  public static void pass(int start, int end) {
    Trace trace = current();
    trace.leaveLoopsFor(start);
    int top = trace.depth - 1;
    if (top >= 0 && trace.ends[top] != CALL && trace.steps[2 * top] == start) {
      trace.steps[2 * top + 1]++;
    } else {
      trace.push(start, end, 1);
    }
  }

  /** Runs before the call at {@code index}. */
  public static void call(int index) {
    Trace trace = current();
    trace.leaveLoopsFor(index);
    trace.push(index, CALL, 0);
  }

  /** Runs after a call. */
  public static void returned() {
    Trace trace = current();
    while (trace.depth > 0) {
      if (trace.ends[--trace.depth] == CALL) {
        return;
      }
    }
  }

  /**
   * Runs as a static initialiser starts. Only the first lane to need a class runs that, so its
   * loops must leave no mark.
   */
  public static void initialising() {
    current().push(INITIALISER, CALL, 0);
  }

  /** Runs as a static initialiser ends. */
  public static void initialised() {
    Trace trace = current();
    while (trace.depth > 0) {
      if (trace.steps[2 * --trace.depth] == INITIALISER) {
        return;
      }
    }
  }

  /** Constructors of records also run outside any invocation, while arguments are converted. */
  private static Trace current() {
    Lane lane = Lane.CURRENT.get();
    return lane == null ? new Trace() : lane.trace();
  }

  /** Returns the trace as numbers that compare lexicographically; none if nothing is traced. */
  public int[] position() {
    return Arrays.copyOf(steps, 2 * depth);
  }

  private void leaveLoopsFor(int index) {
    while (depth > 0
        && ends[depth - 1] != CALL
        && (index < steps[2 * depth - 2] || index > ends[depth - 1])) {
      depth--;
    }
  }

  private void push(int index, int end, int passes) {
    if (depth == ends.length) {
      ends = Arrays.copyOf(ends, 2 * depth);
      steps = Arrays.copyOf(steps, 4 * depth);
    }
    ends[depth] = end;
    steps[2 * depth] = index;
    steps[2 * depth + 1] = passes;
    depth++;
  }
}
