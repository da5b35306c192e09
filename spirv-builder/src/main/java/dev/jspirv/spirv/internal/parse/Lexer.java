package dev.jspirv.spirv.internal.parse;

import dev.jspirv.spirv.internal.Words;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Walks the tokens of assembly text. Line ends mean nothing, except that they end comments. */
final class Lexer {
  private static final int LONGEST_QUOTED = 60;

  private static final byte NAME = 0;
  private static final byte OTHER = 1;
  private static final byte BLANK = 2;
  private static final byte BREAK = 3;
  private static final byte[] CLASSES = new byte[256];

  static {
    for (int c = 0; c < 256; c++) {
      boolean letter = (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
      CLASSES[c] = letter || c == '_' || (c >= '0' && c <= '9') ? NAME : OTHER;
    }
    for (char c : new char[] {' ', '\t', '\n', '\r'}) CLASSES[c] = BLANK;
    for (char c : new char[] {';', ',', '(', ')', 0}) CLASSES[c] = BREAK;
  }

  final byte[] text;

  /** The current token; empty at the end of the text. */
  int start;

  int end;

  /** Whether all of it after the first character is letters, digits and underscores. */
  boolean plain;

  /** Where the token before it ended. */
  int previousEnd;

  private int next;

  Lexer(byte[] text) {
    int magic = text.length < 4 ? 0 : ByteBuffer.wrap(text).getInt();
    if (magic == Words.MAGIC || magic == Integer.reverseBytes(Words.MAGIC)) {
      throw new SyntaxError(0, "this is a SPIR-V binary, not assembly text");
    }
    this.text = text;
    next = skipBlanks(0);
    advance();
  }

  boolean atEnd() {
    return start == end;
  }

  /** The token's first character, or 0 at the end. */
  int first() {
    return start == end ? 0 : text[start];
  }

  void advance() {
    byte[] source = text;
    int at = next;
    previousEnd = end;
    start = at;
    if (at == source.length || source[at] == 0) {
      requireEndOfText(at);
      end = at;
      return;
    }
    plain = true;
    if (source[at] == '%') at++;
    while (at < source.length && CLASSES[source[at] & 0xFF] == NAME) at++;
    if (at < source.length && CLASSES[source[at] & 0xFF] != BLANK) at = finishToken(at);
    end = at;
    next = skipBlanks(at);
  }

  /** Quotes and backslashes keep a token going past a space; punctuation is a token itself. */
  private int finishToken(int from) {
    if (text[from] == 0) requireEndOfText(from);
    if (CLASSES[text[from] & 0xFF] == BREAK) return from == start ? from + 1 : from;
    plain = false;
    boolean quoted = false;
    int at = from;
    for (; at < text.length && text[at] != 0; at++) {
      if (text[at] == '\\' && at + 1 < text.length && text[at + 1] != 0) {
        at++;
      } else if (text[at] == '"') {
        quoted = !quoted;
      } else if (!quoted && CLASSES[text[at] & 0xFF] >= BLANK) {
        break;
      }
    }
    if (at < text.length && text[at] == 0) requireEndOfText(at);
    return at;
  }

  /** A NUL may end the text, as it ends a C string, but must not hide any of it. */
  private void requireEndOfText(int from) {
    for (int at = from; at < text.length; at++) {
      if (text[at] != 0 && CLASSES[text[at] & 0xFF] != BLANK) {
        throw new SyntaxError(from, "there is a NUL character here, and more text after it");
      }
    }
  }

  private int skipBlanks(int from) {
    byte[] source = text;
    int at = from;
    // Most tokens are one space apart.
    if (at + 1 < source.length && source[at] == ' ' && CLASSES[source[at + 1] & 0xFF] < BLANK) {
      return at + 1;
    }
    while (at < source.length) {
      byte c = source[at];
      if (c == ' ' || c == '\n' || c == '\t' || c == '\r') {
        at++;
      } else if (c == ';') {
        while (at < source.length && source[at] != '\n' && source[at] != 0) at++;
      } else {
        break;
      }
    }
    return at;
  }

  boolean atOpcode() {
    return isOpcode(start);
  }

  /** Whether there are no more operands: an opcode comes, or {@code %id = Op}, or the end. */
  boolean atBoundary() {
    if (start == end) return true;
    if (text[start] != '%') return isOpcode(start);
    return next + 1 < text.length && text[next] == '=' && isAssignment();
  }

  private boolean isAssignment() {
    int after = skipBlanks(next + 1);
    return after > next + 1 && isOpcode(after);
  }

  private boolean isOpcode(int at) {
    return at + 2 < text.length
        && text[at] == 'O'
        && text[at + 1] == 'p'
        && text[at + 2] >= 'A'
        && text[at + 2] <= 'Z';
  }

  boolean is(char punctuation) {
    return end - start == 1 && text[start] == punctuation;
  }

  String token() {
    return new String(text, start, end - start, StandardCharsets.UTF_8);
  }

  /** A piece of the text, fit for a message. */
  String quote(int from, int to) {
    if (from == text.length || text[from] == 0) return "the end of the text";
    int length = Math.min(to - from, LONGEST_QUOTED);
    StringBuilder shown = new StringBuilder("'");
    for (char c : new String(text, from, length, StandardCharsets.UTF_8).toCharArray()) {
      if (c == '\n' || c == '\r') return shown + "...'";
      boolean unseen =
          Character.isISOControl(c)
              || Character.getType(c) == Character.FORMAT
              || (c != ' ' && Character.isSpaceChar(c));
      shown.append(unseen ? "<U+%04X>".formatted((int) c) : String.valueOf(c));
    }
    return shown + (length < to - from ? "...'" : "'");
  }

  String quote() {
    return quote(start, end);
  }

  SyntaxError error(String problem) {
    return new SyntaxError(start, problem);
  }

  SyntaxError expected(String what) {
    return error("expected " + what + ", found " + quote());
  }
}
