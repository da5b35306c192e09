package dev.jspirv.vulkan.checker;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A fault that the checker found. Faults of one kind between the same source lines are folded into
 * one report, which shows the first.
 *
 * @param kind what sort of fault it is
 * @param summary what went wrong, in a phrase
 * @param variable the name of the variable concerned, if there is one
 * @param index the index concerned: the one out of bounds, or else the element's first
 * @param events who did what, and where: first where the fault showed, then the other access of a
 *     race, or the invocation that missed a barrier
 * @param origin where the value came from, if it is uninitialized or undefined
 * @param count how many times it happened
 */
public record Report(
    Kind kind,
    String summary,
    Optional<String> variable,
    OptionalLong index,
    List<Event> events,
    Optional<CodeLocation> origin,
    long count) {

  /** The sorts of fault. */
  public enum Kind {
    /** Two accesses that nothing orders, one a write and not both atomic. */
    DATA_RACE,
    /** An access outside an array, a buffer, a vector or an image. */
    OUT_OF_BOUNDS,
    /** A value that was never written is observed. */
    UNINITIALIZED,
    /** Invocations of a workgroup reach different barriers, or none. */
    DIVERGENT_BARRIER,
    /** A value that the specification leaves undefined is observed. */
    UNDEFINED_RESULT,
    /** An endless loop or a deadlock. */
    STEP_LIMIT;

    /** The words that start a report of this kind, such as {@code data race}. */
    public String words() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /**
   * An id in three dimensions.
   *
   * @param x the first component
   * @param y the second
   * @param z the third
   */
  public record Id3(long x, long y, long z) {
    @Override
    public String toString() {
      return "(" + x + ", " + y + ", " + z + ")";
    }
  }

  /**
   * An invocation of a dispatch.
   *
   * @param global its global id
   * @param local its id within the workgroup
   * @param workgroup the workgroup's id
   */
  public record Invocation(Id3 global, Id3 local, Id3 workgroup) {
    @Override
    public String toString() {
      return "invocation " + global + ", local " + local + " of workgroup " + workgroup;
    }
  }

  /**
   * One side of a fault.
   *
   * @param action what was done, such as {@code write} or {@code atomic read}
   * @param location where
   * @param invocation by whom
   */
  public record Event(String action, CodeLocation location, Invocation invocation) {
    @Override
    public String toString() {
      return action + " at " + location + " by " + invocation;
    }
  }

  /** Copies the events, of which there must be at least one. */
  public Report {
    events = List.copyOf(events);
    if (events.isEmpty()) throw new IllegalArgumentException("a report needs an event");
  }

  /** Where the fault showed. */
  public CodeLocation location() {
    return events.getFirst().location();
  }

  /** The invocation in which the fault showed. */
  public Invocation invocation() {
    return events.getFirst().invocation();
  }

  /** The kind, the place and the summary on one line, and then a line for each event. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(kind.words());
    text.append(": ").append(location().place()).append(": ").append(summary);
    for (Event event : events) text.append("\n  ").append(event);
    origin.ifPresent(place -> text.append("\n  the value comes from ").append(place));
    if (count > 1) text.append("\n  and ").append(count - 1).append(" more like it");
    return text.toString();
  }
}
