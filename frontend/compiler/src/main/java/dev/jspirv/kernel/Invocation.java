package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Intrinsic;
import dev.jspirv.kernel.internal.Lane;

/**
 * Where one run of a kernel lies in the dispatch, and how it waits for its workgroup. The device or
 * {@link dev.jspirv.frontend.jvm.JvmKernel} supplies it.
 */
public sealed interface Invocation permits Lane {
  /** Returns {@code workgroupId() * workgroupSize() + localId()}. */
  @Intrinsic
  Int3 globalId();

  /** Returns the position within the workgroup. */
  @Intrinsic
  Int3 localId();

  /** Returns {@link #localId} as one number, in which x varies fastest. */
  @Intrinsic
  int localIndex();

  /** Returns the workgroup's position in the dispatch. */
  @Intrinsic
  Int3 workgroupId();

  /** Returns the number of workgroups along each axis. */
  @Intrinsic
  Int3 numWorkgroups();

  /** Returns the number of invocations along each axis of a workgroup. */
  @Intrinsic
  Int3 workgroupSize();

  /**
   * Waits for the whole workgroup. What its invocations wrote before, to shared arrays, buffers or
   * images, all of them can read after. Every invocation must reach the same call.
   */
  @Intrinsic
  void barrier();

  /** Waits as {@link #barrier} does, but orders shared arrays alone, which can be faster. */
  @Intrinsic
  void sharedBarrier();

  /**
   * Orders this invocation's earlier memory accesses before its later ones, as the whole device
   * sees them. It waits for no one, so it is of use only together with {@link Atomics}.
   */
  @Intrinsic
  void fence();
}
