package dev.jspirv.cli;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;

/** Rows of equally many cells, printed in columns. */
final class TextTable {
  private final List<List<String>> rows = new ArrayList<>();

  TextTable(Object... firstRow) {
    add(firstRow);
  }

  static String list(Collection<?> items) {
    return items.isEmpty()
        ? "-"
        : items.stream().map(String::valueOf).collect(Collectors.joining(", "));
  }

  TextTable add(Object... cells) {
    rows.add(Arrays.stream(cells).map(String::valueOf).toList());
    return this;
  }

  int rows() {
    return rows.size();
  }

  void print(PrintStream out, String indent) {
    int[] widths = new int[rows.getFirst().size()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).length()));
    }
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder(indent);
      for (int i = 0; i < widths.length; i++) {
        line.append(row.get(i)).append(" ".repeat(widths[i] - row.get(i).length() + 2));
      }
      out.println(line.toString().stripTrailing());
    }
  }
}
