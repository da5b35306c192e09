package dev.jspirv.cli.amber;

import java.util.List;

/** How a case fared on a device. */
public sealed interface Verdict {
  /** Every expectation held; there were this many. */
  record Passed(int expectations) implements Verdict {}

  /** Nothing was checked, because the device or the runner lacks these. */
  record Unsupported(List<String> needs) implements Verdict {}

  /** What went wrong, each with its file and line. */
  record Failed(List<String> messages) implements Verdict {}
}
