package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.emit.Comparisons;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.ModuleState;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;

/** Tells whether two references are the same, as far as that is known with no heap. */
public final class ReferenceEquality {
  private final ModuleState module;
  private final FunctionState function;
  private final Comparisons comparisons;
  private final Merger merger;
  private final Unions unions;

  ReferenceEquality(Emitter emit, Merger merger, Unions unions) {
    this.module = emit.module();
    this.function = emit.function();
    this.comparisons = emit.comparisons();
    this.merger = merger;
    this.unions = unions;
  }

  /** Java's {@code ==} on references. */
  public Condition areSame(Val a, Val b) {
    if (a == Val.Marker.ABSENT || b == Val.Marker.ABSENT) return comparisons.unknown();
    if (a instanceof Val.Opaque opaque) throw opaque.refusal();
    if (b instanceof Val.Opaque opaque) throw opaque.refusal();
    if (a == Val.Marker.NULL && b != Val.Marker.NULL) return areSame(b, a);
    if (a instanceof Val.Struct && b instanceof Val.Enumerated) return areSame(b, a);
    if (b instanceof Val.Union && !(a instanceof Val.Union)) return areSame(b, a);
    if (a instanceof Val.Union union && !Val.identical(a, b)) {
      return unions.holds(union, option -> areSame(option, b));
    }
    if (a instanceof Val.Enumerated constant) {
      return merger.conform(b, a) instanceof Val.Enumerated other
          ? comparisons.compare(Relation.EQUAL, constant.ordinal(), other.ordinal())
          : comparisons.known(false);
    }
    if (a instanceof Val.Text text && !text.isLiteral()) {
      throw new Unsupported(
          "cannot compare this string with == or with null, since a kernel has no strings, except for the messages of exceptions",
          "test it on the host, and pass a boolean");
    }
    if (Val.identical(a, b)) return comparisons.known(true);
    if (b == Val.Marker.NULL) {
      // Compilers add this call before a use, so it is tested only where a use is.
      boolean implicit =
          function.site().isBuiltIn() && function.site().method().name().equals("requireNonNull");
      return implicit && !module.checked() ? comparisons.known(false) : unions.isUnset(a);
    }
    throw new Unsupported(
        "cannot compare "
            + Unsupported.describe(a)
            + " with ==, since objects have no identity in a kernel",
        "compare with equals, or compare their fields");
  }
}
