package dev.jspirv.ir;

import dev.jspirv.ir.internal.tree.Limits;
import java.util.Optional;

/**
 * A place in the source being compiled, and the calls that led there.
 *
 * @param file the file's name; empty if unknown
 * @param line counted from 1; 0 if unknown
 * @param function the source function's name; may be empty
 * @param caller the call through which the compiler inlined this code
 */
public record Location(String file, int line, String function, Optional<Location> caller) {
  /** The location of code for which none was given. */
  public static final Location UNKNOWN = new Location("", 0, "", Optional.empty());

  /** Refuses a negative line, and a file name that SPIR-V cannot hold. */
  public Location {
    Limits.requireText("file name", file);
    if (line < 0) throw new IllegalArgumentException("line " + line + " is negative");
  }

  /** A line of a file. */
  public static Location of(String file, int line) {
    return of(file, line, "");
  }

  /** A line of a named function. */
  public static Location of(String file, int line, String function) {
    return new Location(file, line, function, Optional.empty());
  }

  /** This place, reached through a call at {@code call}. */
  public Location calledFrom(Location call) {
    return new Location(file, line, function, Optional.of(call));
  }

  /** Whether there is a file or a line to show. */
  public boolean isKnown() {
    return line != 0 || !file.isEmpty();
  }

  @Override
  public String toString() {
    return isKnown() ? file + ":" + line : "unknown location";
  }
}
