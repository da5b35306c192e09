package dev.jspirv.kernel;

/** How an atomic operation orders the memory accesses around it. */
public enum Ordering {
  /** The operation is indivisible and orders nothing else. */
  RELAXED,
  /** Later accesses see all that came before the release whose value this reads. */
  ACQUIRE,
  /** Earlier accesses are seen by whoever acquires the value that this writes. */
  RELEASE,
  /** Both. A load only acquires, and a store only releases. */
  ACQUIRE_RELEASE
}
