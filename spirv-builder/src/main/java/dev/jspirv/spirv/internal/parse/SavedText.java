package dev.jspirv.spirv.internal.parse;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Reads assembly text as editors and shells save it. */
public final class SavedText {
  private static final int NEWEST_MINOR = 6;
  private static final String VERSION_COMMENT = "; Version: 1.";

  private SavedText() {}

  /** The text as UTF-8 with no byte-order mark; the same array if it is that already. */
  public static byte[] toUtf8(byte[] file) {
    if (file.length < 3) return file;
    int first = file[0] & 0xFF;
    int second = file[1] & 0xFF;
    if (first == 0xEF && second == 0xBB && file[2] == (byte) 0xBF) {
      return withoutWindowsLineEnds(Arrays.copyOfRange(file, 3, file.length));
    }
    if ((first == 0xFF && second == 0xFE) || (first == 0xFE && second == 0xFF)) {
      return recode(file, StandardCharsets.UTF_16);
    }
    if (first != 0 && second == 0) return recode(file, StandardCharsets.UTF_16LE);
    if (first == 0 && second != 0) return recode(file, StandardCharsets.UTF_16BE);
    return withLineFeeds(file);
  }

  /** The version word that a comment before the first instruction asks for, or the newest. */
  public static int declaredVersion(byte[] text) {
    int minor = NEWEST_MINOR;
    for (int at = 0; at < text.length && (text[at] == ';' || isSpace(text[at])); at++) {
      if (text[at] != ';') continue;
      int digit = at + VERSION_COMMENT.length();
      if (isDigit(text, digit) && !isDigit(text, digit + 1) && text[digit] - '0' <= NEWEST_MINOR) {
        String comment = new String(text, at, digit - at, StandardCharsets.ISO_8859_1);
        if (comment.equals(VERSION_COMMENT)) {
          minor = text[digit] - '0';
          break;
        }
      }
      while (at < text.length && text[at] != '\n') at++;
    }
    return 1 << 16 | minor << 8;
  }

  private static byte[] recode(byte[] file, Charset charset) {
    return withoutWindowsLineEnds(new String(file, charset).getBytes(StandardCharsets.UTF_8));
  }

  /**
   * A tool that adds a byte-order mark also ends every line with CRLF, those inside strings too.
   * Plain CRLF text is left alone, because spirv-as takes it and keeps a CR inside a string.
   */
  private static byte[] withoutWindowsLineEnds(byte[] text) {
    byte[] plain = new byte[text.length];
    int size = 0;
    for (int i = 0; i < text.length; i++) {
      if (text[i] == '\n') {
        if (i == 0 || text[i - 1] != '\r') return text;
        size--;
      }
      plain[size++] = text[i];
    }
    return withLineFeeds(Arrays.copyOf(plain, size));
  }

  /** If lines end with CR alone, a comment would otherwise swallow the rest of the file. */
  private static byte[] withLineFeeds(byte[] text) {
    boolean comment = false;
    boolean swallowed = false;
    for (byte c : text) {
      if (c == '\n') return text;
      comment |= c == ';';
      swallowed |= comment && c == '\r';
    }
    if (!swallowed) return text;
    byte[] mended = text.clone();
    for (int i = 0; i < mended.length; i++) {
      if (mended[i] == '\r') mended[i] = '\n';
    }
    return mended;
  }

  private static boolean isSpace(byte c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
  }

  private static boolean isDigit(byte[] text, int at) {
    return at < text.length && text[at] >= '0' && text[at] <= '9';
  }
}
