package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.Descriptors;
import dev.jspirv.frontend.internal.classes.JdkMemory;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.emit.Comparisons;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.ModuleState;
import dev.jspirv.frontend.internal.value.Identity;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Texts;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Tells whether two references are the same, as far as that is known with no heap. */
public final class ReferenceEquality {
  private final ModuleState module;
  private final FunctionState function;
  private final Comparisons comparisons;
  private final Unions unions;

  ReferenceEquality(Emitter emit, Unions unions) {
    this.module = emit.module();
    this.function = emit.function();
    this.comparisons = emit.comparisons();
    this.unions = unions;
  }

  /** Java's {@code ==} on references. */
  public Condition areSame(Val a, Val b) {
    if (a == Val.Marker.ABSENT || b == Val.Marker.ABSENT) return comparisons.unknown();
    if (a == Val.Marker.NULL) return isNull(b);
    if (b == Val.Marker.NULL) return isNull(a);
    if (a instanceof Val.Opaque opaque) throw opaque.refusal();
    if (b instanceof Val.Opaque opaque) throw opaque.refusal();
    if (isBuiltString(a) || isBuiltString(b)) throw Unions.incomparable();
    if (Val.areVersions(a, b)) return comparisons.known(true);
    if (a instanceof Val.Union union) return unions.holds(union, option -> areSame(option, b));
    if (a instanceof Val.Choice choice) {
      return unions.holdsForChosen(choice, chosen -> areSame(chosen, b));
    }
    if (b instanceof Val.Union || b instanceof Val.Choice) return areSame(b, a);
    if (a instanceof Val.Enumerated first
        && b instanceof Val.Enumerated second
        && first.hasShapeOf(second)) {
      return comparisons.compare(Relation.EQUAL, first.ordinal(), second.ordinal());
    }
    // Two parameters may be one buffer, and layouts are known only by what they say.
    if (a instanceof Val.Remote first
        && b instanceof Val.Remote second
        && !JdkMemory.has(first.className())) {
      return first.hasShapeOf(second) && !first.parts().isEmpty()
          ? comparisons.compare(
              Relation.EQUAL, (Scalar) first.parts().getFirst(), (Scalar) second.parts().getFirst())
          : comparisons.known(first.hasShapeOf(second));
    }
    if (areDistinct(a, b)) return comparisons.both(unions.isNull(a), unions.isNull(b));
    throw new Unsupported(
        "cannot compare "
            + Unsupported.describe(a)
            + " with ==, since objects have no identity in a kernel",
        function.site().method().name().equals("equals")
            ? Remedy.IDENTITY_IN_EQUALS
            : Remedy.IDENTITY);
  }

  private Condition isNull(Val value) {
    // Compilers add this call before a use, so it is tested only where a use is.
    MethodInfo method = function.site().method();
    boolean isImplicit =
        method.name().equals("requireNonNull") && method.owner().name().equals("java/util/Objects");
    return isImplicit && !module.checked() && value instanceof Val.Struct
        ? comparisons.known(false)
        : unions.isNull(value);
  }

  private static boolean isBuiltString(Val value) {
    return value instanceof Val.Text text && !text.isLiteral();
  }

  /** Whether two references are to different objects for sure, unless both are null. */
  private static boolean areDistinct(Val a, Val b) {
    Identity first = Val.identityOf(a);
    Identity second = Val.identityOf(b);
    if (first != null && second != null && first != second) return true;
    Identity made = a instanceof Val.Remote ? second : b instanceof Val.Remote ? first : null;
    if (made != null && made != Identity.HOST) return true;
    Object one = classOf(a);
    Object other = classOf(b);
    return one != null && other != null && !one.equals(other);
  }

  /** One array of references may be reached under several types. */
  private static Object classOf(Type array) {
    return Boxes.isPrimitive(Descriptors.elementOf(array)) ? array : Object[].class;
  }

  /** Something that is equal for values of one class; null if the class is not known. */
  private static @Nullable Object classOf(Val value) {
    return switch (value) {
      case Val.Struct struct -> struct.className();
      case Val.Remote object -> object.className();
      case Val.Enumerated constant -> constant.type().name();
      case Val.Text text -> Texts.STRING.getInternalName();
      case Val.Array array -> classOf(array.type());
      case Val.References array -> classOf(array.type());
      case Val.Closure closure ->
          closure.type().target().getName() + closure.type().target().getDesc();
      default -> null;
    };
  }
}
