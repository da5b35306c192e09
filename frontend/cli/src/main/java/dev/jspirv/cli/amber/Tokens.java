package dev.jspirv.cli.amber;

import dev.jspirv.cli.io.Failure;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words of a script, a statement at a time. A backslash joins a line to the next. */
final class Tokens {
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|#.*|[^\\s\\h,#]+");
  private static final Pattern END = Pattern.compile("\\s*END\\s*(#.*)?");

  private final Path file;
  private final List<String> lines;
  private final Deque<String> words = new ArrayDeque<>();
  private int linesRead;
  private int line;

  Tokens(Path file, String text) {
    this.file = file;
    this.lines = text.lines().toList();
  }

  Path file() {
    return file;
  }

  /** The line on which the statement starts. */
  int line() {
    return line;
  }

  /** Moves to the next statement, once this one is used up; false at the end of the file. */
  boolean nextStatement() {
    if (!words.isEmpty()) throw error("unexpected '" + words.peek() + "'");
    while (words.isEmpty() && linesRead < lines.size()) {
      line = linesRead + 1;
      do {
        split(lines.get(linesRead++));
      } while (dropBackslash() && linesRead < lines.size());
    }
    return !words.isEmpty();
  }

  private void split(String text) {
    Matcher word = WORD.matcher(text);
    while (word.find() && !word.group().startsWith("#")) {
      words.add(word.group(1) != null ? word.group(1) : word.group());
    }
  }

  private boolean dropBackslash() {
    if (words.isEmpty() || !words.getLast().endsWith("\\")) return false;
    String last = words.removeLast();
    if (last.length() > 1) words.add(last.substring(0, last.length() - 1));
    return true;
  }

  /** Moves to the next statement of a block; false at its END. */
  boolean nextInBlock(String block) {
    if (!nextStatement()) throw error(block + " has no END");
    return !take("END");
  }

  boolean hasMore() {
    return !words.isEmpty();
  }

  String peek() {
    return words.isEmpty() ? "" : words.getFirst();
  }

  boolean atNumber() {
    return peek().matches("[-+.]?[0-9].*");
  }

  boolean take(String keyword) {
    if (!peek().equals(keyword)) return false;
    words.removeFirst();
    return true;
  }

  void expect(String keyword) {
    if (!take(keyword)) throw expected(keyword);
  }

  String word(String what) {
    if (words.isEmpty()) throw expected(what);
    return words.removeFirst();
  }

  int natural(String what) {
    if (!peek().matches("[0-9]{1,10}|0x[0-9a-fA-F]{1,8}")) throw expected(what);
    String word = words.removeFirst();
    long value = word.startsWith("0x") ? Long.decode(word) : Long.parseLong(word);
    if (value > Integer.MAX_VALUE) throw error(word + " is too large for " + what);
    return (int) value;
  }

  double real(String what) {
    String word = word(what);
    try {
      return Double.parseDouble(word);
    } catch (NumberFormatException e) {
      throw error("expected " + what + ", not '" + word + "'");
    }
  }

  /** The number after a keyword that must come next. */
  int keyed(String keyword) {
    expect(keyword);
    return natural("a number after " + keyword);
  }

  /** The number after a keyword that may come next. */
  int keyedOr(String keyword, int otherwise) {
    return peek().equals(keyword) ? keyed(keyword) : otherwise;
  }

  /** Reads {@code on} or {@code off}. */
  boolean isOn() {
    if (take("on")) return true;
    if (take("off")) return false;
    throw expected("on or off");
  }

  List<String> rest() {
    List<String> rest = List.copyOf(words);
    words.clear();
    return rest;
  }

  /** The words of this and the following statements, up to END. */
  List<String> wordsToEnd(String block) {
    List<String> all = new ArrayList<>();
    int start = line;
    while (!take("END")) {
      if (hasMore()) {
        all.add(words.removeFirst());
      } else if (!nextStatement()) {
        throw Failure.input(block + " has no END").at(file + ":" + start);
      }
    }
    line = start;
    return all;
  }

  /** The following lines as they are, up to one that says END. */
  String textToEnd(String block) {
    StringBuilder text = new StringBuilder();
    while (linesRead < lines.size()) {
      String next = lines.get(linesRead++);
      if (END.matcher(next).matches()) return text.toString();
      text.append(next).append('\n');
    }
    throw error(block + " has no END");
  }

  Failure expected(String what) {
    return error("expected " + what + (hasMore() ? ", not '" + peek() + "'" : ""));
  }

  NotRunnable lacks(String what) {
    return new NotRunnable(what, line);
  }

  Failure error(String message) {
    return Failure.input(message).at(file + ":" + line);
  }
}
