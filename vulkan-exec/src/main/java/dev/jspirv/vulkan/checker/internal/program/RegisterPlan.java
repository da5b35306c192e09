package dev.jspirv.vulkan.checker.internal.program;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Which register holds each slot. Slots that are never live together share one. */
public final class RegisterPlan {
  private final @Nullable Register[] constants;
  private final int[] assigned;
  private final int count;

  /** A slot is either a constant, which all subgroups share, or one of {@code count} registers. */
  public RegisterPlan(@Nullable Register[] constants, int[] assigned, int count) {
    this.constants = constants;
    this.assigned = assigned;
    this.count = count;
  }

  /** The heap that one subgroup's registers take, roughly. */
  public long bytes(int width) {
    return 4L * assigned.length + count * (8L * width + 64);
  }

  /** The registers of one subgroup. */
  public Register[] allocate(int width) {
    Register[] own = new Register[count];
    Arrays.setAll(own, unused -> new Register(width));
    return own;
  }

  /** A subgroup's registers and the constants, by slot. */
  public Register[] bySlot(Register[] own) {
    Register[] slots = new Register[assigned.length];
    for (int slot = 0; slot < slots.length; slot++) {
      Register constant = constants[slot];
      slots[slot] = constant != null ? constant : own[assigned[slot]];
    }
    return slots;
  }
}
