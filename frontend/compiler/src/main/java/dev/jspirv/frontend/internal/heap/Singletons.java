package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Val;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Constant objects of different classes, or constant lambdas, of which the path taken chooses one.
 * Each has a number, so a call on the choice becomes a branch for each.
 */
final class Singletons {
  private final JavaScalars scalars;
  private final List<Val> objects = new ArrayList<>();
  private final IdentityHashMap<Val, Integer> numbers = new IdentityHashMap<>(2);

  Singletons(Emitter emit) {
    this.scalars = emit.scalars();
  }

  Val register(Val constant) {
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
        chosen.add(scalars.constant(number));
      } else if (value == Val.Marker.ABSENT) {
        chosen.add(scalars.constant(0));
      } else {
        return null;
      }
    }
    List<Integer> all = List.copyOf(options);
    return chosen.stream().<Val>map(which -> new Val.Choice(all, which)).toList();
  }

  Val get(int number) {
    return objects.get(number);
  }
}
