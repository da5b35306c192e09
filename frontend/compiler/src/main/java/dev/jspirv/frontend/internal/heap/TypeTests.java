package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.emit.Comparisons;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.Faults;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.link.Linker;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** {@code instanceof} and casts. */
public final class TypeTests {
  private final ClassRepository classes;
  private final Linker linker;
  private final JavaScalars scalars;
  private final Comparisons comparisons;
  private final Faults faults;
  private final Unions unions;
  private final ReferenceEquality identity;

  TypeTests(Emitter emit, Unions unions, ReferenceEquality identity) {
    this.classes = emit.module().classes();
    this.linker = emit.module().linker();
    this.scalars = emit.scalars();
    this.comparisons = emit.comparisons();
    this.faults = emit.faults();
    this.unions = unions;
    this.identity = identity;
  }

  public Scalar isInstance(Val value, String name) {
    if (value == Val.Marker.ABSENT) return (Scalar) scalars.placeholder(Type.BOOLEAN_TYPE);
    if (value instanceof Val.Choice choice) {
      return (Scalar) unions.askChosen(choice, chosen -> isInstance(chosen, name));
    }
    if (value instanceof Val.Union union) {
      return scalars.flag(
          unions.holds(union, option -> comparisons.isTrue(isInstance(option, name))));
    }
    Boolean fits = fits(value, name);
    if (fits == null) throw Unsupported.misuse("use instanceof on", value);
    if (fits && (value instanceof Val.Enumerated || value instanceof Val.Struct)) {
      return scalars.flag(identity.areSame(value, Val.Marker.NULL).negated());
    }
    return scalars.constant(fits ? 1 : 0);
  }

  public Val cast(Val value, String name) {
    if (value instanceof Val.Union union) {
      return unions.keeping(
          union,
          option -> option == Val.Marker.NULL || !Objects.equals(fits(option, name), false),
          "java/lang/ClassCastException");
    }
    if (value instanceof Val.Choice choice) {
      return unions.narrow(choice, chosen -> !Objects.equals(fits(chosen, name), false), name);
    }
    if (value == Val.Marker.NULL || !Objects.equals(fits(value, name), false)) return value;
    faults.fail(
        "java/lang/ClassCastException",
        Val.Text.literal(Unsupported.describe(value) + " is no " + ClassInfo.shortName(name)));
    return Val.Marker.ABSENT;
  }

  /** Whether a value is of a class, or null if that is not known. */
  private @Nullable Boolean fits(Val value, String name) {
    return switch (value) {
      case Val.Struct struct -> classes.isSubtype(struct.className(), name);
      case Val.Enumerated constant -> classes.isSubtype(constant.type().name(), name);
      case Val.Array array -> linker.isAssignable(array.type(), Type.getObjectType(name));
      case Val.References array -> linker.isAssignable(array.type(), Type.getObjectType(name));
      default -> value == Val.Marker.NULL ? Boolean.FALSE : null;
    };
  }
}
