package dev.jspirv.frontend.internal.intrinsic;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The plugins for the methods of one class. */
final class Registration {
  /** A method of that class. */
  record Key(String name, String descriptor) {}

  private final String owner;
  private final Map<Key, Plugin> plugins = new HashMap<>();

  Registration(String owner) {
    this.owner = owner;
  }

  /** The internal name of the class. */
  String owner() {
    return owner;
  }

  void add(String name, String descriptor, Plugin plugin) {
    if (plugins.put(new Key(name, descriptor), plugin) != null) {
      throw new IllegalStateException(owner + "." + name + descriptor + " is registered twice");
    }
  }

  /** Adds overloads: each of the {@code primitives}, such as "IJ", takes the place of {@code #}. */
  void addEach(String primitives, String name, String descriptor, Plugin plugin) {
    for (int i = 0; i < primitives.length(); i++) {
      add(name, descriptor.replace('#', primitives.charAt(i)), plugin);
    }
  }

  @Nullable Plugin find(String name, String descriptor) {
    return plugins.get(new Key(name, descriptor));
  }

  Set<Key> keys() {
    return plugins.keySet();
  }
}
