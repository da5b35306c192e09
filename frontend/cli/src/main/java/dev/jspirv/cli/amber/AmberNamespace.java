package dev.jspirv.cli.amber;

import java.util.HashMap;
import java.util.Map;

/** The things of one kind that a script has declared so far. */
final class AmberNamespace<T> {
  private final String kind;
  private final Tokens in;
  private final Map<String, T> declared = new HashMap<>();

  AmberNamespace(String kind, Tokens in) {
    this.kind = kind;
    this.in = in;
  }

  void declare(String name, T thing) {
    if (declared.putIfAbsent(name, thing) != null) {
      throw in.error("there is already a " + kind + " named '" + name + "'");
    }
  }

  /** What the next word names. */
  T next() {
    String name = in.word("the name of a " + kind);
    T thing = declared.get(name);
    if (thing == null) throw in.error("there is no " + kind + " named '" + name + "'");
    return thing;
  }
}
