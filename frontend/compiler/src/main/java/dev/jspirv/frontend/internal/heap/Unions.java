package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.emit.Comparisons;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.Faults;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.emit.ModuleState;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Pointer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * References whose class, or whose being null, depends on the path taken. Each class has a tag, and
 * a {@link Val.Union} carries the fields of every class that it may be.
 */
public final class Unions {
  private static final int STEPS_PER_FLAG = 6;

  static final String NULL_POINTER = "java/lang/NullPointerException";

  private final ModuleState module;
  private final JavaScalars scalars;
  private final Comparisons comparisons;
  private final FunctionState function;
  private final Faults faults;
  private final UnionTags tags;
  private final Singletons singletons;
  private final Merger merger;
  private final Set<InstanceLayout> testedForNull = new HashSet<>();

  Unions(Emitter emit, UnionTags tags, Singletons singletons, Merger merger) {
    this.module = emit.module();
    this.scalars = emit.scalars();
    this.comparisons = emit.comparisons();
    this.function = emit.function();
    this.faults = emit.faults();
    this.tags = tags;
    this.singletons = singletons;
    this.merger = merger;
  }

  /** A value that was read from a variable, with the {@link SetFlags} beside that, if any. */
  Val loaded(StoredType shape, Val value, @Nullable Pointer flags) {
    return flags == null ? value : flagged(shape, value, SetFlags.each(flags));
  }

  private Val flagged(StoredType shape, Val value, Iterator<Pointer> flags) {
    if (!(shape instanceof StoredType.Fields record && value instanceof Val.Struct struct)) {
      return value;
    }
    function.spend(STEPS_PER_FLAG);
    Scalar isSet = scalars.flag(flags.next().load());
    List<Val> fields = new ArrayList<>();
    for (StoredType field : record.fields()) {
      fields.add(flagged(field, struct.parts().get(fields.size()), flags));
    }
    return struct.with(fields).setIf(isSet);
  }

  /** Keeps a variable's flags in step with the value that was written to it. */
  void stored(StoredType shape, Val value, @Nullable Pointer flags) {
    if (flags != null) {
      storeFlags(shape, value, SetFlags.each(flags));
    } else {
      requireSet(value);
    }
  }

  private void storeFlags(StoredType shape, Val value, Iterator<Pointer> flags) {
    if (!(shape instanceof StoredType.Fields record)) return;
    function.spend(STEPS_PER_FLAG);
    flags.next().store(isUnset(value).negated().value());
    for (int i = 0; i < record.fields().size(); i++) {
      Val field = value instanceof Val.Struct struct ? struct.parts().get(i) : value;
      storeFlags(record.fields().get(i), field, flags);
    }
  }

  /** Memory cannot hold null, other than by a variable's own flag. */
  public void requireSet(Val value) {
    if (!module.checked()
        || !(value instanceof Val.Struct struct)
        || AddressValues.isPointer(value)) {
      return;
    }
    faults.check(
        isUnset(struct),
        NULL_POINTER,
        Val.Text.literal("the device's memory cannot hold a null record"));
    for (Val field : struct.fields()) requireSet(field);
  }

  /** Whether a value is a record from a variable that still held null. */
  Condition isUnset(Val value) {
    return value instanceof Val.Struct struct && struct.mayBeUnset()
        ? comparisons.isTrue((Scalar) struct.parts().getLast()).negated()
        : comparisons.known(false);
  }

  /** Whether a reference is null. Those that may be so unseen are refused. */
  public Condition isNull(Val value) {
    if (value instanceof Val.Struct struct) testedForNull.add(struct.layout());
    return switch (value) {
      case Val.Union union -> holds(union, this::isNull);
      case Val.Enumerated constant -> comparisons.compare(Relation.LESS, constant.ordinal(), 0);
      case Val.Opaque opaque -> throw opaque.refusal();
      case Val.Text text when !text.isLiteral() -> throw incomparable();
      case Val.Marker marker ->
          marker == Val.Marker.ABSENT
              ? comparisons.unknown()
              : comparisons.known(marker == Val.Marker.NULL);
      default -> isUnset(value);
    };
  }

  /** Whether code has asked if a record of this shape, or one inside it, is null. */
  boolean wasTestedForNull(StoredType shape) {
    return !testedForNull.isEmpty()
        && shape instanceof StoredType.Fields record
        && (testedForNull.contains(record.layout())
            || record.fields().stream().anyMatch(this::wasTestedForNull));
  }

  static Unsupported incomparable() {
    return new Unsupported(
        "cannot compare this string with == or with null, since a kernel has no strings, except for the messages of exceptions",
        Remedy.STRING_IDENTITY);
  }

  /** Whether a reference is null for all to see; false for one that is opaque. */
  public Condition isPlainlyNull(Val value) {
    if (value instanceof Val.Union union) return holds(union, this::isPlainlyNull);
    boolean isKnown =
        value instanceof Val.Enumerated || value instanceof Val.Struct || value == Val.Marker.NULL;
    return isKnown ? isNull(value) : comparisons.known(false);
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

  /**
   * A reference that is about to be used. As with a bad index, only a checked kernel tests for
   * null.
   */
  public Val dereferenced(Val value) {
    if (!(value instanceof Val.Union union)) return value;
    if (module.checked()) faults.check(isPlainlyNull(union), NULL_POINTER, Val.Text.EMPTY);
    return keeping(union, option -> option != Val.Marker.NULL);
  }

  /** A union without some options, which it is taken not to be. */
  Val keeping(Val.Union union, Predicate<Val> kept) {
    List<Integer> left = union.tags().stream().filter(tag -> kept.test(union.option(tag))).toList();
    if (left.size() < 2) return left.isEmpty() ? Val.Marker.ABSENT : union.option(left.getFirst());
    return settled(new Val.Union(left, union.which(), left.stream().map(union::option).toList()));
  }

  /**
   * A union in which null always has its own tag, and never hides in an enum or an unset record.
   */
  Val.Union withNullApart(Val.Union union) {
    Condition hidden =
        holds(
            union,
            option -> option == Val.Marker.NULL ? comparisons.known(false) : isPlainlyNull(option));
    if (hidden.isNever()) return union;
    List<Integer> wanted =
        Stream.concat(Stream.of(UnionTags.NULL_TAG), union.tags().stream()).distinct().toList();
    return new Val.Union(
        wanted,
        scalars.select(hidden, scalars.constant(UnionTags.NULL_TAG), union.which()),
        wanted.stream()
            .map(tag -> tag == UnionTags.NULL_TAG ? Val.Marker.NULL : union.option(tag))
            .toList());
  }

  /** Whether a test with no effects holds for the object that was chosen. */
  Condition holdsForChosen(Val.Choice choice, Function<Val, Condition> test) {
    Condition any = comparisons.known(false);
    for (int number : choice.options()) {
      any =
          comparisons.either(
              any,
              comparisons.both(
                  comparisons.compare(Relation.EQUAL, choice.which(), number),
                  test.apply(singletons.get(number))));
    }
    return any;
  }

  /** The objects that a reference may be; itself, unless it is a union or a choice. */
  public List<Val> optionsOf(Val value) {
    return switch (value) {
      case Val.Union union ->
          union.options().stream().flatMap(option -> optionsOf(option).stream()).toList();
      case Val.Choice choice -> choice.options().stream().map(singletons::get).toList();
      default -> List.of(value);
    };
  }

  /** Whether a test with no effects holds for the option that a union is. */
  public Condition holds(Val.Union union, Function<Val, Condition> test) {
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
    List<Val> answers =
        union.options().stream()
            .map(option -> option == Val.Marker.ABSENT ? option : question.apply(option))
            .toList();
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

  /** A choice without some objects, which it is taken not to be. */
  Val keepingChosen(Val.Choice choice, Predicate<Val> kept) {
    List<Integer> left =
        choice.options().stream().filter(number -> kept.test(singletons.get(number))).toList();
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
