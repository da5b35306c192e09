package dev.jspirv.vulkan.checker.internal.program;

import java.util.Locale;

/**
 * An instruction that reads or writes memory.
 *
 * @param number its place in the program's table, by which shadow memory refers to it
 */
public record AccessInstruction(int number, InstructionSite site, Kind kind, MemorySpace space) {
  /** What an access does. */
  public enum Kind {
    READ,
    WRITE,
    ATOMIC_READ,
    ATOMIC_WRITE,
    ATOMIC_UPDATE;

    public boolean writes() {
      return this != READ && this != ATOMIC_READ;
    }

    public String words() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }
}
