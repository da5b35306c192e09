package dev.jspirv.vulkan.checker.internal.program;

import java.util.List;

/** The kinds of memory that invocations share. Barriers and atomics order each one separately. */
public enum MemorySpace {
  WORKGROUP(0, 0x100),
  BUFFER(1, 0x40),
  IMAGE(2, 0x800);

  public static final List<MemorySpace> ALL = List.of(values());

  /** Its place in arrays of clocks. */
  public final int index;

  /** The bit that names it in memory semantics. */
  final int bit;

  MemorySpace(int index, int bit) {
    this.index = index;
    this.bit = bit;
  }
}
