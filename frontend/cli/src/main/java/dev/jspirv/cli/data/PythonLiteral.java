package dev.jspirv.cli.data;

import dev.jspirv.cli.io.Failure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the Python of a .npy header: dicts, lists, tuples, strings, naturals and bools. */
final class PythonLiteral {
  private static final int MAX_DEPTH = 64;

  private final String text;
  private int at;

  private PythonLiteral(String text) {
    this.text = text;
  }

  static Object parse(String text) {
    return new PythonLiteral(text).value(0);
  }

  private Object value(int depth) {
    if (depth > MAX_DEPTH) throw malformed();
    if (take("{")) return dict(depth);
    if (take("[")) return sequence("]", depth);
    if (take("(")) return sequence(")", depth);
    if (take("'")) return string('\'');
    if (take("\"")) return string('"');
    if (take("True")) return true;
    if (take("False")) return false;
    int start = at;
    while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') at++;
    if (at == start || at - start > 18) throw malformed();
    long number = Long.parseLong(text.substring(start, at));
    take("L");
    return number;
  }

  private Map<Object, Object> dict(int depth) {
    Map<Object, Object> entries = new HashMap<>();
    while (!take("}")) {
      Object key = value(depth + 1);
      if (!take(":")) throw malformed();
      entries.put(key, value(depth + 1));
      take(",");
    }
    return entries;
  }

  private List<Object> sequence(String end, int depth) {
    List<Object> items = new ArrayList<>();
    while (!take(end)) {
      items.add(value(depth + 1));
      take(",");
    }
    return items;
  }

  private String string(char quote) {
    int start = at;
    while (at < text.length() && text.charAt(at) != quote) at += text.charAt(at) == '\\' ? 2 : 1;
    if (at >= text.length()) throw malformed();
    return text.substring(start, at++);
  }

  private boolean take(String token) {
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) at++;
    if (!text.startsWith(token, at)) return false;
    at += token.length();
    return true;
  }

  private Failure malformed() {
    return Failure.input("has a header that is malformed at character " + at);
  }
}
