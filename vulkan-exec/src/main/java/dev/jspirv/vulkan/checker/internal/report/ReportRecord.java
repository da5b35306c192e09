package dev.jspirv.vulkan.checker.internal.report;

import dev.jspirv.vulkan.checker.CodeLocation;
import dev.jspirv.vulkan.checker.Report;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The one {@link Report}. It is not exported, so that it can gain components. */
public record ReportRecord(
    Kind kind,
    String summary,
    Optional<String> variable,
    OptionalLong index,
    List<Event> events,
    Optional<CodeLocation> origin,
    long count,
    Optional<String> label)
    implements Report {
  public ReportRecord {
    events = List.copyOf(events);
    if (events.isEmpty()) throw new IllegalArgumentException("a report needs an event");
  }

  public ReportRecord(
      Kind kind,
      String summary,
      Optional<String> variable,
      OptionalLong index,
      List<Event> events,
      Optional<CodeLocation> origin,
      long count) {
    this(kind, summary, variable, index, events, origin, count, Optional.empty());
  }

  /** This report with the label of its pass, which may be empty. */
  public ReportRecord inPass(String name) {
    return new ReportRecord(
        kind,
        summary,
        variable,
        index,
        events,
        origin,
        count,
        Optional.of(name).filter(text -> !text.isEmpty()));
  }

  /** The kind, the place and the summary on one line, and then a line for each event. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(kind.words());
    text.append(": ").append(location().place()).append(": ").append(summary);
    for (Event event : events) text.append("\n  ").append(event);
    origin.ifPresent(place -> text.append("\n  the value comes from ").append(place));
    label.ifPresent(name -> text.append("\n  in the pass \"").append(name).append('"'));
    if (count > 1) text.append("\n  and ").append(count - 1).append(" more like it");
    return text.toString();
  }
}
