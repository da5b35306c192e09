package dev.jspirv.spirv.tools;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** As much of JSON as the Khronos grammars use, so that the generator needs only a JDK. */
record Json(Object value) {
  static Json parse(String text) {
    return new Reader(text).value();
  }

  boolean has(String key) {
    return ((Map<?, ?>) value).containsKey(key);
  }

  String text(String key) {
    return has(key) ? member(key).text() : "";
  }

  String text() {
    return (String) value;
  }

  List<Json> list(String key) {
    if (!has(key)) return List.of();
    return ((List<?>) member(key).value).stream().map(Json.class::cast).toList();
  }

  List<String> texts(String key) {
    return list(key).stream().map(Json::text).toList();
  }

  private Json member(String key) {
    return (Json) ((Map<?, ?>) value).get(key);
  }

  /** Numbers and booleans are kept as their text. */
  private static final class Reader {
    private final String text;
    private int at;

    Reader(String text) {
      this.text = text;
    }

    Json value() {
      if (take('{')) {
        Map<String, Json> members = new LinkedHashMap<>();
        while (!take('}')) {
          String key = value().text();
          take(':');
          members.put(key, value());
          take(',');
        }
        return new Json(members);
      }
      if (take('[')) {
        List<Json> items = new ArrayList<>();
        while (!take(']')) {
          items.add(value());
          take(',');
        }
        return new Json(items);
      }
      return new Json(take('"') ? string() : bareWord());
    }

    private String string() {
      StringBuilder string = new StringBuilder();
      for (char c = text.charAt(at++); c != '"'; c = text.charAt(at++)) {
        if (c == '\\') {
          c = text.charAt(at++);
          if (c == 'n' || c == 't' || c == 'r') c = ' ';
        }
        string.append(c);
      }
      return string.toString();
    }

    private String bareWord() {
      int start = at;
      while (" \t\r\n,]}".indexOf(text.charAt(at)) < 0) at++;
      if (at == start) throw new IllegalArgumentException("not JSON at character " + at);
      return text.substring(start, at);
    }

    private boolean take(char expected) {
      while (Character.isWhitespace(text.charAt(at))) at++;
      if (text.charAt(at) != expected) return false;
      at++;
      return true;
    }
  }
}
