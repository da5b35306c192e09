package dev.jspirv.kernel.internal;

import dev.jspirv.kernel.Invocation;
import org.jspecify.annotations.Nullable;

/** The invocation that the current thread runs, as {@code Subgroup} sees it. */
public non-sealed interface Lane extends Invocation {
  /** Set by the JVM executor on each of its threads. */
  ThreadLocal<@Nullable Lane> CURRENT = new ThreadLocal<>();

  /** Returns this thread's invocation. */
  static Lane current() {
    Lane lane = CURRENT.get();
    if (lane == null) {
      throw new IllegalStateException(
          "subgroup operations work only inside a kernel; run it with JvmKernel or on a device");
    }
    return lane;
  }

  /** Returns the position in the subgroup. */
  int lane();

  /** Returns the size of a full subgroup. */
  int subgroupSize();

  /** Returns the subgroup's position in the workgroup. */
  int subgroupId();

  /** Returns the number of subgroups in the workgroup. */
  int subgroupCount();

  /** Offers a value, waits for the lanes that make the same call, and returns all their values. */
  Exchange exchange(long value);

  /** Lets the other invocations run, so that one that polls an atomic cannot starve them. */
  void poll();

  /** Returns how far the invocation has come. */
  Trace trace();
}
