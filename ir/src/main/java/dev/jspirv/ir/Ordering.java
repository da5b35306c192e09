package dev.jspirv.ir;

/** How an atomic or a memory barrier orders the other memory accesses around it. */
public enum Ordering {
  /** Not at all. */
  RELAXED,
  /** Later accesses see what came before the release that this observes. */
  ACQUIRE,
  /** Earlier accesses are seen by whoever acquires this. */
  RELEASE,
  /** Both. */
  ACQUIRE_RELEASE
}
