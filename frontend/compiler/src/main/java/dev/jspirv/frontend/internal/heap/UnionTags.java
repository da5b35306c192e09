package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.value.Val;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Gives each class a tag, and brings values of different classes into one {@link Val.Union}. */
final class UnionTags {
  /** The least tag, so that one comparison tells null from the rest. */
  static final int NULL_TAG = 0;

  private final JavaScalars scalars;
  private final Map<Object, Integer> tags;

  UnionTags(JavaScalars scalars, Map<Object, Integer> tags) {
    this.scalars = scalars;
    this.tags = tags;
  }

  /** The tag of a value's class; null if a union cannot hold it. */
  @Nullable Integer tagOf(Val value) {
    if (value == Val.Marker.NULL) return NULL_TAG;
    Object key =
        switch (value) {
          case Val.Struct struct -> struct.isBeingBuilt() ? struct.identity() : struct.layout();
          case Val.Remote object -> List.of(object.layout(), object.home());
          case Val.Enumerated constant -> constant.type();
          case Val.Closure closure -> closure.type();
          case Val.References array -> List.of(array.type(), array.parts().size());
          case Val.Text text -> Val.Text.class;
          case Val.Choice choice -> choice.options();
          case Val.Array array -> array.type();
          case Val.Mirror mirror -> mirror;
          default -> null;
        };
    return key == null ? null : tags.computeIfAbsent(key, unused -> tags.size() + 1);
  }

  private Val.@Nullable Union asUnion(Val value) {
    if (value instanceof Val.Union union) return union;
    Integer tag = tagOf(value);
    return tag == null ? null : new Val.Union(List.of(tag), scalars.constant(tag), List.of(value));
  }

  /** The values as unions of the same classes; null if some value cannot be in one. */
  @Nullable List<Val> unite(List<Val> values) {
    TreeSet<Integer> all = new TreeSet<>();
    for (Val value : values) {
      if (value == Val.Marker.ABSENT) continue;
      Val.Union union = asUnion(value);
      if (union == null) return null;
      all.addAll(union.tags());
    }
    List<Integer> shared = List.copyOf(all);
    List<Val> united = new ArrayList<>();
    for (Val value : values) {
      Val widened = widen(value, shared);
      united.add(widened == null ? Val.Marker.ABSENT : widened);
    }
    return united;
  }

  /** A value as a union with these tags, or null if it may have another. */
  @Nullable Val widen(Val value, List<Integer> wanted) {
    Val.Union union = asUnion(value);
    if (union != null && union.tags().equals(wanted)) return union;
    if (union == null || !wanted.containsAll(union.tags())) return null;
    List<Val> options = new ArrayList<>(Collections.nCopies(wanted.size(), Val.Marker.ABSENT));
    for (int tag : union.tags()) options.set(wanted.indexOf(tag), union.option(tag));
    return new Val.Union(wanted, union.which(), options);
  }
}
