package dev.jspirv.vulkan.checker;

import java.util.List;

/**
 * The checker found faults in a dispatch or a draw. The message holds the first 20 reports, and so
 * starts with the kind of the first. The device stays usable, and buffers keep what the dispatch
 * wrote.
 */
public final class CheckerException extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int SHOWN = 20;

  private final transient List<Report> reports;
  private final transient CheckerOptions options;

  /** An exception for these reports, of which there must be at least one. */
  public CheckerException(List<Report> reports, CheckerOptions options) {
    super(describe(reports, options));
    this.reports = List.copyOf(reports);
    this.options = options;
  }

  /** The reports, ordered by kind and then by first occurrence. */
  public List<Report> reports() {
    return reports;
  }

  /** The options that replay the run. */
  public CheckerOptions options() {
    return options;
  }

  private static String describe(List<Report> reports, CheckerOptions options) {
    if (reports.isEmpty()) throw new IllegalArgumentException("there are no reports");
    StringBuilder text = new StringBuilder();
    reports.stream().limit(SHOWN).forEach(report -> text.append(report).append('\n'));
    if (reports.size() > SHOWN) text.append(reports.size() - SHOWN).append(" more reports\n");
    return text.append("checked with ").append(options).toString();
  }
}
