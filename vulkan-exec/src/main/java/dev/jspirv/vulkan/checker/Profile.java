package dev.jspirv.vulkan.checker;

import dev.jspirv.vulkan.checker.internal.report.CountsRecord;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What each source line would cost on a GPU. Every count is of subgroups, not of invocations.
 *
 * @param lines the lines that accessed memory or branched, in source order
 */
public record Profile(List<Line> lines) {

  /** The counts of a line, or of a whole profile. */
  public sealed interface Counts permits CountsRecord {
    /** Accesses to workgroup memory. */
    long sharedAccesses();

    /** The extra passes that accesses to workgroup memory took, with 32 banks of 4 bytes. */
    long bankConflicts();

    /** Conditional branches and switches. */
    long branches();

    /** The branches that sent a subgroup's invocations different ways. */
    long divergentBranches();

    /** Accesses to buffers. */
    long bufferAccesses();

    /** The aligned 128-byte segments that accesses to buffers touched. */
    long segments();

    /** The sum of these counts and others. */
    Counts plus(Counts other);
  }

  /**
   * One source line, or one instruction where the module has no lines.
   *
   * @param location an instruction of the line
   * @param counts what the whole line did
   */
  public record Line(CodeLocation location, Counts counts) {}

  private static final Comparator<Line> SOURCE_ORDER =
      Comparator.comparing((Line l) -> l.location.line().map(s -> s.file()).orElse(""))
          .thenComparing(l -> l.location.line().map(s -> s.line()).orElse(0))
          .thenComparing(l -> l.location.wordOffset());

  /** Adds up the entries of each line, and sorts the lines. */
  public Profile {
    Map<String, Line> byPlace = new LinkedHashMap<>();
    for (Line line : lines) {
      byPlace.merge(
          line.location.place(), line, (a, b) -> new Line(a.location, a.counts.plus(b.counts)));
    }
    lines = byPlace.values().stream().sorted(SOURCE_ORDER).toList();
  }

  /** One profile for several dispatches. */
  public static Profile sum(List<Profile> profiles) {
    return new Profile(profiles.stream().flatMap(profile -> profile.lines.stream()).toList());
  }

  /** The counts of all lines together. */
  public Counts total() {
    return lines.stream()
        .map(Line::counts)
        .reduce(new CountsRecord(0, 0, 0, 0, 0, 0), Counts::plus);
  }

  /** A table with a row for each line, and one for the total. */
  @Override
  public String toString() {
    int width = lines.stream().mapToInt(line -> line.location.place().length()).max().orElse(0);
    String format = "%-" + Math.max(width, 5) + "s %15s %14s %10s %10s %15s %10s";
    StringBuilder table =
        new StringBuilder(
            format.formatted(
                "line",
                "shared accesses",
                "bank conflicts",
                "branches",
                "divergent",
                "buffer accesses",
                "segments"));
    for (Line line : lines) table.append(row(format, line.location.place(), line.counts));
    return table.append(row(format, "total", total())).toString();
  }

  private static String row(String format, String label, Counts c) {
    return String.format(
        Locale.ROOT,
        "\n" + format,
        label,
        c.sharedAccesses(),
        c.bankConflicts(),
        c.branches(),
        c.divergentBranches(),
        c.bufferAccesses(),
        c.segments());
  }
}
