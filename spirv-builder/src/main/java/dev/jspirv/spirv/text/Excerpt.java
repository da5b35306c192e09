package dev.jspirv.spirv.text;

import java.nio.charset.StandardCharsets;

/** Turns a byte offset into a line, a column and a quotation. Only faults pay for counting. */
final class Excerpt {
  /** Characters shown on each side of the caret. */
  private static final int REACH = 100;

  private Excerpt() {}

  static AssemblyException fault(byte[] text, int offset, String problem) {
    int line = 1;
    int start = 0;
    for (int i = 0; i < offset; i++) {
      if (text[i] == '\n') {
        line++;
        start = i + 1;
      }
    }
    int end = offset;
    while (end < text.length && text[end] != '\n' && text[end] != '\r') end++;
    String before = new String(text, start, offset - start, StandardCharsets.UTF_8);
    String after = new String(text, offset, end - offset, StandardCharsets.UTF_8);
    int column = before.codePointCount(0, before.length()) + 1;
    if (before.length() > REACH) before = "..." + before.substring(before.length() - REACH);
    if (after.length() > REACH) after = after.substring(0, REACH) + "...";
    String quoted = (before + after).replaceAll("[\\p{Cntrl}&&[^\t]]", "?");
    String caret = before.replaceAll("[^\t]", " ") + "^";
    return new AssemblyException(line, column, problem, quoted + "\n" + caret);
  }
}
