package dev.jspirv.vulkan.checker.internal.machine;

import java.util.Locale;

/**
 * An instruction that reads or writes memory.
 *
 * @param number its place in the program's table, by which shadow memory refers to it
 */
public record Access(int number, Site site, Kind kind, Space space) {
  /** What an access does. */
  public enum Kind {
    READ,
    WRITE,
    ATOMIC_READ,
    ATOMIC_WRITE,
    ATOMIC_UPDATE;

    public String words() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }
}
