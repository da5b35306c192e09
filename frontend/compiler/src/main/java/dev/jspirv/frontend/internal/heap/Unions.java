package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.emit.Comparisons;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.Faults;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.emit.ModuleState;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Pointer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * References whose class, or whose being null, depends on the path taken. Each class has a tag, and
 * a {@link Val.Union} carries the fields of every class that it may be.
 */
public final class Unions {
  private final ModuleState module;
  private final JavaScalars scalars;
  private final Comparisons comparisons;
  private final Faults faults;
  private final UnionTags tags;
  private final Singletons singletons;
  private final Merger merger;

  Unions(Emitter emit, UnionTags tags, Singletons singletons, Merger merger) {
    this.module = emit.module();
    this.scalars = emit.scalars();
    this.comparisons = emit.comparisons();
    this.faults = emit.faults();
    this.tags = tags;
    this.singletons = singletons;
    this.merger = merger;
  }

  /** A value that was read from a variable, with the flag beside that which tells if it is set. */
  Val loaded(Val value, @Nullable Pointer isSet) {
    return isSet != null && value instanceof Val.Struct struct
        ? struct.setIf(scalars.flag(isSet.load()))
        : value;
  }

  /** Keeps a variable's flag in step with the value that was written to it. */
  void stored(Val value, @Nullable Pointer isSet) {
    if (isSet != null) isSet.store(isUnset(value).negated().value());
  }

  /** Whether a value is a record from a variable that still held null. */
  Condition isUnset(Val value) {
    return value instanceof Val.Struct struct && struct.mayBeUnset()
        ? comparisons.isTrue((Scalar) struct.parts().getLast()).negated()
        : comparisons.known(false);
  }

  /** A record that may be unset as a union with null, for the uses that must tell them apart. */
  public Val explicit(Val value) {
    if (!(value instanceof Val.Struct struct) || !struct.mayBeUnset()) return value;
    int tag = Objects.requireNonNull(tags.tagOf(struct));
    return new Val.Union(
        List.of(UnionTags.NULL_TAG, tag),
        scalars.select(
            isUnset(struct), scalars.constant(UnionTags.NULL_TAG), scalars.constant(tag)),
        List.of(Val.Marker.NULL, new Val.Struct(struct.layout(), struct.fields())));
  }

  /** The one option that tests have left of a union; any other value as it is. */
  public static Val settled(Val value) {
    if (!(value instanceof Val.Union union)) return value;
    List<Integer> left = union.tags().stream().filter(union.which().range()::contains).toList();
    return left.size() == 1 ? union.option(left.getFirst()) : union;
  }

  /** A reference that is about to be used, which is a fault where it is null. */
  public Val dereferenced(Val value) {
    return value instanceof Val.Union union
        ? keeping(union, option -> option != Val.Marker.NULL, "java/lang/NullPointerException")
        : value;
  }

  /** A union without some options. As with a bad index, only a checked kernel tests for those. */
  Val keeping(Val.Union union, Predicate<Val> kept, String exception) {
    if (module.checked()) {
      faults.check(
          holds(union, option -> comparisons.known(!kept.test(option))), exception, Val.Text.EMPTY);
    }
    List<Integer> left = union.tags().stream().filter(tag -> kept.test(union.option(tag))).toList();
    if (left.size() < 2) return left.isEmpty() ? Val.Marker.ABSENT : union.option(left.getFirst());
    return settled(new Val.Union(left, union.which(), left.stream().map(union::option).toList()));
  }

  /** Whether a test with no effects holds for the option that a union is. */
  Condition holds(Val.Union union, Function<Val, Condition> test) {
    Condition any = comparisons.known(false);
    for (int tag : union.tags()) {
      Condition chosen =
          comparisons.compare(
              tag == UnionTags.NULL_TAG ? Relation.LESS_OR_EQUAL : Relation.EQUAL,
              union.which(),
              tag);
      if (chosen.isNever()) continue;
      any = comparisons.either(any, comparisons.both(chosen, test.apply(union.option(tag))));
    }
    return any;
  }

  /** Translates an action once for each option. */
  public @Nullable Val forEach(Val.Union union, Function<Val, @Nullable Val> action) {
    return merger.choose(union.which(), union.tags(), tag -> action.apply(union.option(tag)));
  }

  /** Like {@link #forEach}, for a question with no effects, which may be refused. */
  Val ask(Val.Union union, Function<Val, Val> question) {
    List<Val> answers = union.options().stream().map(question).toList();
    return merger.merge(answers, candidates -> pick(union, candidates));
  }

  private Scalar pick(Val.Union union, List<Scalar> candidates) {
    Scalar chosen = candidates.getFirst();
    for (int i = 1; i < candidates.size(); i++) {
      chosen =
          scalars.select(
              comparisons.compare(Relation.EQUAL, union.which(), union.tags().get(i)),
              candidates.get(i),
              chosen);
    }
    return chosen;
  }

  /** A choice after a cast, which is a fault for the objects that do not fit. */
  Val narrow(Val.Choice choice, Predicate<Val> fits, String className) {
    List<Integer> left = new ArrayList<>();
    Condition fails = comparisons.known(false);
    for (int number : choice.options()) {
      if (fits.test(singletons.get(number))) {
        left.add(number);
      } else {
        fails =
            comparisons.either(fails, comparisons.compare(Relation.EQUAL, choice.which(), number));
      }
    }
    faults.check(
        fails,
        "java/lang/ClassCastException",
        Val.Text.literal("it is no " + ClassInfo.shortName(className)));
    return left.isEmpty() ? Val.Marker.ABSENT : new Val.Choice(left, choice.which());
  }

  /** What a question with no effects gives for the object that was chosen. */
  Val askChosen(Val.Choice choice, UnaryOperator<Val> question) {
    List<Val> answers = choice.options().stream().map(singletons::get).map(question).toList();
    return Objects.requireNonNull(
        merger.choose(
            choice.which(),
            choice.options(),
            number -> answers.get(choice.options().indexOf(number))));
  }

  /** Translates an action once for each object that may have been chosen. */
  public @Nullable Val forEachChosen(Val.Choice choice, Function<Val, @Nullable Val> action) {
    return merger.choose(
        choice.which(), choice.options(), number -> action.apply(singletons.get(number)));
  }
}
