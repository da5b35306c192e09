package dev.jspirv.frontend.internal.classes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Kotlin's source map (JSR 45). The code of an inline function has line numbers past the end of its
 * caller's file, and this tells where it was written and where it was called.
 */
final class LineMap {
  private static final Pattern FILE = Pattern.compile("\\+ (\\d+) (.+)");
  private static final Pattern LINES =
      Pattern.compile("(\\d{1,9})#(\\d+)(?:,(\\d{1,9}))?:(\\d{1,9})(?:,(\\d{1,9}))?");

  /** A line of the file that a class came from. */
  record Origin(String className, String file, int line) {}

  /**
   * Each of {@code count} lines from {@code first} on has {@code step} numbers, from {@code start}
   * on.
   */
  private record Span(Origin first, int count, int start, int step) {}

  private final Map<String, List<Span>> strata = new HashMap<>();

  /** What is not understood is passed over, since it only bears on messages. */
  LineMap(String text) {
    List<Span> spans = new ArrayList<>();
    Map<String, Origin> files = new HashMap<>();
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      String line = lines.next();
      Matcher file = FILE.matcher(line);
      Matcher span = LINES.matcher(line);
      if (line.startsWith("*S ")) {
        spans = strata.computeIfAbsent(line.substring(3), unused -> new ArrayList<>());
      } else if (file.matches() && lines.hasNext()) {
        files.put(file.group(1), new Origin(lines.next(), file.group(2), 0));
      } else if (span.matches() && files.containsKey(span.group(2))) {
        Origin in = files.get(span.group(2));
        spans.add(
            new Span(
                new Origin(in.className(), in.file(), number(span.group(1))),
                number(span.group(3)),
                number(span.group(4)),
                number(span.group(5))));
      }
    }
  }

  private static int number(@Nullable String digits) {
    return digits == null ? 1 : Integer.parseInt(digits);
  }

  @Nullable Origin writtenAt(int number) {
    return find("Kotlin", number);
  }

  /** The outermost call of an inline function; null for a line that was not inlined. */
  @Nullable Origin calledAt(int number) {
    return find("KotlinDebug", number);
  }

  private @Nullable Origin find(String stratum, int number) {
    for (Span span : strata.getOrDefault(stratum, List.of())) {
      int past = number - span.start();
      if (past >= 0 && past < (long) span.count() * span.step()) {
        Origin first = span.first();
        return new Origin(first.className(), first.file(), first.line() + past / span.step());
      }
    }
    return null;
  }
}
