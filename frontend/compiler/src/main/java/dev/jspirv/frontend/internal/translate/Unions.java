package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.ir.Pointer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * References whose class, or whose being null, depends on the path taken. Each class has a tag, and
 * a {@link Val.Union} carries the fields of every class that it may be.
 */
final class Unions {
  /** The least tag, so that one comparison tells null from the rest. */
  private static final int NULL_TAG = 0;

  private final Translation t;
  private final Map<Object, Integer> tags;

  Unions(Translation t, Map<Object, Integer> tags) {
    this.t = t;
    this.tags = tags;
  }

  /** The tag of a value's class; null if a union cannot hold it. */
  private @Nullable Integer tagOf(Val value) {
    if (value == Val.Marker.NULL) return NULL_TAG;
    Object key =
        switch (value) {
          case Val.Struct struct -> struct.building() == null ? struct.layout() : null;
          case Val.Enumerated constant -> constant.type();
          case Val.Closure closure -> closure.target();
          case Val.Choice choice -> choice.options();
          case Val.Array array -> array.type();
          default -> null;
        };
    return key == null ? null : tags.computeIfAbsent(key, unused -> tags.size() + 1);
  }

  private Val.@Nullable Union asUnion(Val value) {
    if (value instanceof Val.Union union) return union;
    Integer tag = tagOf(value);
    return tag == null
        ? null
        : new Val.Union(List.of(tag), t.numbers.constant(tag), List.of(value));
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
    if (union == null || !wanted.containsAll(union.tags())) return null;
    List<Val> options = new ArrayList<>(Collections.nCopies(wanted.size(), Val.Marker.ABSENT));
    for (int tag : union.tags()) options.set(wanted.indexOf(tag), union.option(tag));
    return new Val.Union(wanted, union.which(), options);
  }

  /** A value that was read from a variable, with the flag beside that which tells if it is set. */
  Val loaded(Val value, @Nullable Pointer isSet) {
    return isSet != null && value instanceof Val.Struct struct
        ? struct.setIf(t.numbers.flag(isSet.load()))
        : value;
  }

  /** Keeps a variable's flag in step with the value that was written to it. */
  void stored(Val value, @Nullable Pointer isSet) {
    if (isSet != null) isSet.store(isUnset(value).negated().value());
  }

  /** Whether a value is a record from a variable that still held null. */
  Condition isUnset(Val value) {
    return value instanceof Val.Struct struct && struct.mayBeUnset()
        ? t.comparisons.isTrue((Scalar) struct.parts().getLast()).negated()
        : t.comparisons.known(false);
  }

  /** A record that may be unset as a union with null, for the uses that must tell them apart. */
  Val explicit(Val value) {
    if (!(value instanceof Val.Struct struct) || !struct.mayBeUnset()) return value;
    int tag = Objects.requireNonNull(tagOf(struct));
    return new Val.Union(
        List.of(NULL_TAG, tag),
        t.numbers.select(isUnset(struct), t.numbers.constant(NULL_TAG), t.numbers.constant(tag)),
        List.of(Val.Marker.NULL, new Val.Struct(struct.layout(), struct.fields())));
  }

  /** The one option that tests have left of a union; any other value as it is. */
  static Val settled(Val value) {
    if (!(value instanceof Val.Union union)) return value;
    List<Integer> left = union.tags().stream().filter(union.which().range()::contains).toList();
    return left.size() == 1 ? union.option(left.getFirst()) : union;
  }

  /** A reference that is about to be used, which is a fault where it is null. */
  Val dereferenced(Val value) {
    return value instanceof Val.Union union
        ? keeping(union, option -> option != Val.Marker.NULL, "java/lang/NullPointerException")
        : value;
  }

  /** A union without some options. As with a bad index, only a checked kernel tests for those. */
  Val keeping(Val.Union union, Predicate<Val> kept, String exception) {
    if (t.options.checked()) {
      t.faults.check(
          holds(union, option -> t.comparisons.known(!kept.test(option))),
          exception,
          Val.Text.EMPTY);
    }
    List<Integer> left = union.tags().stream().filter(tag -> kept.test(union.option(tag))).toList();
    if (left.size() < 2) return left.isEmpty() ? Val.Marker.ABSENT : union.option(left.getFirst());
    return settled(new Val.Union(left, union.which(), left.stream().map(union::option).toList()));
  }

  /** Whether a test with no effects holds for the option that a union is. */
  Condition holds(Val.Union union, Function<Val, Condition> test) {
    Condition any = t.comparisons.known(false);
    for (int tag : union.tags()) {
      Condition chosen =
          t.comparisons.compare(
              tag == NULL_TAG ? Relation.LESS_OR_EQUAL : Relation.EQUAL, union.which(), tag);
      if (chosen.isNever()) continue;
      any = t.comparisons.either(any, t.comparisons.both(chosen, test.apply(union.option(tag))));
    }
    return any;
  }

  /** Translates an action once for each option. */
  @Nullable Val forEach(Val.Union union, Function<Val, @Nullable Val> action) {
    return t.merger.choose(union.which(), union.tags(), tag -> action.apply(union.option(tag)));
  }

  /** Like {@link #forEach}, for a question with no effects, which may be refused. */
  Val ask(Val.Union union, Function<Val, Val> question) {
    List<Val> answers = union.options().stream().map(question).toList();
    return t.merger.merge(answers, scalars -> pick(union, scalars));
  }

  private Scalar pick(Val.Union union, List<Scalar> scalars) {
    Scalar chosen = scalars.getFirst();
    for (int i = 1; i < scalars.size(); i++) {
      chosen =
          t.numbers.select(
              t.comparisons.compare(Relation.EQUAL, union.which(), union.tags().get(i)),
              scalars.get(i),
              chosen);
    }
    return chosen;
  }
}
