package dev.jspirv.frontend.internal.translate;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Constant objects of different classes, of which the path taken chooses one. Each has a number, so
 * a call on the choice becomes a branch for each.
 */
final class Singletons {
  private final Translation t;
  private final List<Val.Struct> objects = new ArrayList<>();
  private final IdentityHashMap<Val, Integer> numbers = new IdentityHashMap<>();

  Singletons(Translation t) {
    this.t = t;
  }

  Val.Struct register(Val.Struct constant) {
    numbers.put(constant, objects.size());
    objects.add(constant);
    return constant;
  }

  /** The values as choices among the same objects; null unless all are constant objects. */
  @Nullable List<Val> asChoices(List<Val> values) {
    Set<Integer> options = new LinkedHashSet<>();
    List<Scalar> chosen = new ArrayList<>();
    for (Val value : values) {
      Integer number = numbers.get(value);
      if (value instanceof Val.Choice choice) {
        options.addAll(choice.options());
        chosen.add(choice.which());
      } else if (number != null) {
        options.add(number);
        chosen.add(t.numbers.constant(number));
      } else if (value == Val.Marker.ABSENT) {
        chosen.add(t.numbers.constant(0));
      } else {
        return null;
      }
    }
    List<Integer> all = List.copyOf(options);
    return chosen.stream().<Val>map(which -> new Val.Choice(all, which)).toList();
  }

  /** Translates an action once for each object that may have been chosen. */
  @Nullable Val forEach(Val.Choice choice, Function<Val.Struct, @Nullable Val> action) {
    return t.merger.choose(
        choice.which(), choice.options(), number -> action.apply(objects.get(number)));
  }
}
