package dev.jspirv.vulkan.checker.internal.program;

/** The memory scope and the semantics of a barrier or an atomic, as SPIR-V numbers them. */
public record ScopedSemantics(int scope, int bits) {
  public static final int WORKGROUP_SCOPE = 2;
  public static final int SUBGROUP_SCOPE = 3;
  private static final int INVOCATION_SCOPE = 4;
  private static final int ACQUIRE = 0x2;
  private static final int RELEASE = 0x4;
  private static final int BOTH = 0x8 | 0x10;

  public boolean acquires() {
    return (bits & (ACQUIRE | BOTH)) != 0 && scope != INVOCATION_SCOPE;
  }

  public boolean releases() {
    return (bits & (RELEASE | BOTH)) != 0 && scope != INVOCATION_SCOPE;
  }

  /** Whether the scope holds other workgroups. */
  public boolean isWide() {
    return scope < WORKGROUP_SCOPE || scope > INVOCATION_SCOPE;
  }

  /** Whether it orders accesses to this kind of memory. */
  public boolean names(MemorySpace space) {
    return (bits & space.bit) != 0 && scope != INVOCATION_SCOPE;
  }

  /** An atomic also orders the memory that it is in. */
  public ScopedSemantics including(MemorySpace space) {
    return new ScopedSemantics(scope, bits | space.bit);
  }
}
