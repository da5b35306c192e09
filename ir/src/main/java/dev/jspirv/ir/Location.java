package dev.jspirv.ir;

import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.refusal.Refusals;
import java.util.Objects;
import java.util.Optional;

/** A place in the source being compiled, and the calls that led there. */
public final class Location {
  /** The location of code for which none was given. */
  public static final Location UNKNOWN = new Location("", 0, "", Optional.empty());

  private final String file;
  private final int line;
  private final String function;
  private final Optional<Location> caller;

  private Location(String file, int line, String function, Optional<Location> caller) {
    this.file = file;
    this.line = line;
    this.function = function;
    this.caller = caller;
  }

  /** A line of a file. */
  public static Location of(String file, int line) {
    return of(file, line, "");
  }

  /**
   * A line of a named function.
   *
   * @throws IrException if the line is negative, or SPIR-V cannot hold the file's name
   */
  public static Location of(String file, int line, String function) {
    Limits.requireText("file name", file);
    if (line < 0) throw Refusals.expected("line of " + file, "a number from 0", line);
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

  /** The file's name; empty if unknown. */
  public String file() {
    return file;
  }

  /** The line, counted from 1; 0 if unknown. */
  public int line() {
    return line;
  }

  /** The source function's name; may be empty. */
  public String function() {
    return function;
  }

  /** The call through which the compiler inlined this code. */
  public Optional<Location> caller() {
    return caller;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Location that
        && file.equals(that.file)
        && line == that.line
        && function.equals(that.function)
        && caller.equals(that.caller);
  }

  @Override
  public int hashCode() {
    return Objects.hash(file, line, function, caller);
  }

  @Override
  public String toString() {
    return isKnown() ? file + ":" + line : "unknown location";
  }
}
