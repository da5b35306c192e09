package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.classes.SingleInstance;
import dev.jspirv.frontend.internal.emit.Comparisons;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.heap.Unions;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The jumps on {@code ==} of references. Where the heap has lost track of which object is which,
 * their class may still tell, or the answer may not matter.
 */
final class IdentityTests {
  private final Emitter emit;
  private final Comparisons comparisons;
  private final Heap heap;
  private final Unions unions;

  IdentityTests(Emitter emit, Heap heap) {
    this.emit = emit;
    this.comparisons = emit.comparisons();
    this.heap = heap;
    this.unions = heap.unions();
  }

  /** The test that the current method makes at a position. */
  Condition areSame(Val a, Val b, int position) {
    try {
      return heap.identity().areSame(a, b);
    } catch (Unsupported unknown) {
      Condition same = forEachOption(a, option -> areSame(option, b, position));
      if (same == null) same = forEachOption(b, option -> areSame(a, option, position));
      if (same == null) same = byClass(a, b, position);
      if (same == null) throw unknown;
      return same;
    }
  }

  /** A test of whichever object a reference is; null if it is only ever one. */
  private @Nullable Condition forEachOption(Val reference, Function<Val, Condition> test) {
    // A refusal must wait until the branches have met.
    List<Unsupported> refusals = new ArrayList<>(0);
    Function<Val, @Nullable Val> arm =
        option -> {
          try {
            return emit.scalars().flag(test.apply(option));
          } catch (Unsupported e) {
            refusals.add(e);
            return emit.scalars().constant(0);
          }
        };
    Val holds =
        switch (unions.explicit(reference)) {
          case Val.Union union -> unions.forEach(union, arm);
          case Val.Choice choice -> unions.forEachChosen(choice, arm);
          default -> null;
        };
    if (!refusals.isEmpty()) throw refusals.getFirst();
    return holds == null ? null : comparisons.isTrue((Scalar) holds);
  }

  private @Nullable Condition byClass(Val a, Val b, int position) {
    if (a instanceof Val.Mirror && b instanceof Val.Mirror) return comparisons.known(a.equals(b));
    InstanceLayout layout = layoutOf(a);
    if (layout == null || layout != layoutOf(b)) return null;
    ClassRepository classes = emit.module().classes();
    String name = layout.type().name();
    if (SingleInstance.holdsFor(layout.type(), classes)) return comparisons.known(true);
    if (classes.isSubtype(name, SingleInstance.SCALA_CASE)) {
      return areAlike(layout, a, b, field -> field.name().startsWith("_$ordinal"));
    }
    if (areUnlikeConstants(a, b)) return comparisons.known(false);
    Set<FieldInfo> numbers =
        Reflexivity.prove(emit.module(), emit.function().site().method(), position, name)
            .orElse(null);
    if (numbers == null) return null;
    if (emit.module().checked() && !numbers.isEmpty()) requireNumbers(layout, a, b, numbers);
    return comparisons.known(false);
  }

  private static @Nullable InstanceLayout layoutOf(Val value) {
    if (value instanceof Val.Remote object) return object.layout();
    return value instanceof Val.Struct struct ? struct.layout() : null;
  }

  /** Whether two objects have a final field that is known to differ. */
  private static boolean areUnlikeConstants(Val a, Val b) {
    return a instanceof Val.Struct first
        && b instanceof Val.Struct second
        && !first.isBeingBuilt()
        && !second.isBeingBuilt()
        && IntStream.range(0, first.fields().size())
            .anyMatch(
                i ->
                    first.parts().get(i) instanceof Scalar one
                        && one.isConstant()
                        && second.parts().get(i) instanceof Scalar other
                        && other.isConstant()
                        && !one.isSameAs(other));
  }

  /**
   * An object with a NaN in it equals itself by the shortcut alone, so there the answer is not
   * known.
   */
  private void requireNumbers(InstanceLayout layout, Val a, Val b, Set<FieldInfo> numbers) {
    Condition hasNaN = comparisons.known(false);
    for (FieldInfo field : numbers) hasNaN = comparisons.either(hasNaN, isNaN(read(a, field)));
    Condition mayBeOne =
        areAlike(
            layout, a, b, field -> numbers.contains(field) || field.type().getSort() <= Type.INT);
    emit.faults()
        .check(
            comparisons.both(hasNaN, mayBeOne),
            "java/lang/UnsupportedOperationException",
            Val.Text.literal(
                "cannot tell whether two objects of class "
                    + layout.type().simpleName()
                    + " with NaN in them are one"));
  }

  /** Whether two objects agree in some fields, which hold ints or floating-point numbers. */
  private Condition areAlike(InstanceLayout layout, Val a, Val b, Predicate<FieldInfo> counts) {
    Condition alike = comparisons.known(true);
    for (InstanceLayout.Slot slot : layout.slots()) {
      FieldInfo field =
          emit.module()
              .linker()
              .resolveField(slot.owner(), slot.name(), slot.type().getDescriptor());
      if (!counts.test(field)) continue;
      Scalar first = read(a, field);
      Scalar second = read(b, field);
      alike =
          comparisons.both(
              alike,
              first.kind().isInteger()
                  ? comparisons.compare(Relation.EQUAL, first, second)
                  : comparisons.either(
                      areEqual(first, second), comparisons.both(isNaN(first), isNaN(second))));
    }
    return alike;
  }

  private Scalar read(Val object, FieldInfo field) {
    return (Scalar) heap.instances().read(object, field);
  }

  private Condition areEqual(Scalar a, Scalar b) {
    return comparisons.threeWay(
        a.kind().isWide() ? Opcodes.DCMPL : Opcodes.FCMPL, Relation.EQUAL, a, b);
  }

  private Condition isNaN(Scalar number) {
    return areEqual(number, number).negated();
  }
}
