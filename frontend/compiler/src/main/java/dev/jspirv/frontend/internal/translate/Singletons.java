package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.Relation;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Constant objects of different classes, or constant lambdas, of which the path taken chooses one.
 * Each has a number, so a call on the choice becomes a branch for each.
 */
final class Singletons {
  private final Translation t;
  private final List<Val> objects = new ArrayList<>();
  private final IdentityHashMap<Val, Integer> numbers = new IdentityHashMap<>();

  Singletons(Translation t) {
    this.t = t;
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

  /** A choice after a cast, which is a fault for the objects that do not fit. */
  Val narrow(Val.Choice choice, Predicate<Val> fits, String className) {
    List<Integer> left = new ArrayList<>();
    Condition fails = t.comparisons.known(false);
    for (int number : choice.options()) {
      if (fits.test(objects.get(number))) {
        left.add(number);
      } else {
        fails =
            t.comparisons.either(
                fails, t.comparisons.compare(Relation.EQUAL, choice.which(), number));
      }
    }
    t.faults.check(
        fails,
        "java/lang/ClassCastException",
        Val.Text.literal("it is no " + ClassInfo.shortName(className)));
    return left.isEmpty() ? Val.Marker.ABSENT : new Val.Choice(left, choice.which());
  }

  /** What a question with no effects gives for the object that was chosen. */
  Val ask(Val.Choice choice, UnaryOperator<Val> question) {
    List<Val> answers = choice.options().stream().map(objects::get).map(question).toList();
    return Objects.requireNonNull(
        t.merger.choose(
            choice.which(),
            choice.options(),
            number -> answers.get(choice.options().indexOf(number))));
  }

  /** Translates an action once for each object that may have been chosen. */
  @Nullable Val forEach(Val.Choice choice, Function<Val, @Nullable Val> action) {
    return t.merger.choose(
        choice.which(), choice.options(), number -> action.apply(objects.get(number)));
  }
}
