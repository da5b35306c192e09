package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.Descriptors;
import dev.jspirv.frontend.internal.classes.JdkMemory;
import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.emit.Comparisons;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.Faults;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.emit.ModuleState;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** {@code instanceof} and casts. */
public final class TypeTests {
  private static final String CLASS_CAST = "java/lang/ClassCastException";
  private static final List<String> TEXT_CLASSES =
      List.of("java/lang/String", "java/lang/StringBuilder", "java/lang/StringBuffer");

  private final ModuleState module;
  private final ClassRepository classes;
  private final JavaScalars scalars;
  private final Comparisons comparisons;
  private final Faults faults;
  private final Unions unions;
  private final KnownValues constants;

  TypeTests(Emitter emit, Unions unions, KnownValues constants) {
    this.module = emit.module();
    this.classes = emit.module().classes();
    this.scalars = emit.scalars();
    this.comparisons = emit.comparisons();
    this.faults = emit.faults();
    this.unions = unions;
    this.constants = constants;
  }

  public Scalar isInstance(Val value, String name) {
    return scalars.flag(holdsInstance(value, name));
  }

  private Condition holdsInstance(Val value, String name) {
    if (value == Val.Marker.ABSENT) return comparisons.unknown();
    if (value instanceof Val.Choice choice) {
      return unions.holdsForChosen(choice, chosen -> holdsInstance(chosen, name));
    }
    if (value instanceof Val.Union union) {
      return unions.holds(union, option -> holdsInstance(option, name));
    }
    Boolean fits = fits(value, name);
    if (fits == null && value instanceof Val.Enumerated constant) {
      Condition any = comparisons.known(false);
      for (int ordinal : ordinalsThatFit(constant.type(), name)) {
        any =
            comparisons.either(
                any, comparisons.compare(Relation.EQUAL, constant.ordinal(), ordinal));
      }
      return any;
    }
    if (fits == null) throw Unsupported.misuse("use instanceof on", value);
    return fits ? unions.isNull(value).negated() : comparisons.known(false);
  }

  public Val cast(Val value, String name) {
    return require(value, name, CLASS_CAST);
  }

  /** A cast that cannot fail, and so only drops the options that do not fit. */
  public Val castProven(Val.Union union, String name) {
    List<Val> options = union.options().stream().map(option -> narrowed(option, name)).toList();
    return unions.keeping(
        new Val.Union(union.tags(), union.which(), options), option -> option != Val.Marker.ABSENT);
  }

  /**
   * A value as one of a class. Any other but null is a fault, though only a certain one without
   * checks.
   */
  public Val require(Val value, String name, String exception) {
    if (name.equals(ClassRepository.OBJECT) || value == Val.Marker.NULL) return value;
    if (value instanceof Val.Union union) {
      if (union.options().stream().allMatch(option -> passes(option, name))) return value;
      Val.Union apart = unions.withNullApart(union);
      if (module.checked()) {
        faults.check(unions.holds(apart, option -> fails(option, name)), exception, Val.Text.EMPTY);
      }
      List<Val> options = apart.options().stream().map(option -> narrowed(option, name)).toList();
      return unions.keeping(
          new Val.Union(apart.tags(), apart.which(), options),
          option -> option != Val.Marker.ABSENT);
    }
    if (passes(value, name)) return value;
    Condition fails = fails(value, name);
    faults.check(
        fails,
        exception,
        Val.Text.literal(Unsupported.describe(value) + " is no " + ClassInfo.shortName(name)));
    Val narrowed = narrowed(value, name);
    return narrowed == Val.Marker.ABSENT && !fails.isAlways() ? Val.Marker.NULL : narrowed;
  }

  private boolean passes(Val value, String name) {
    if (value instanceof Val.Choice) {
      return unions.optionsOf(value).stream().allMatch(chosen -> passes(chosen, name));
    }
    return value == Val.Marker.NULL || Objects.equals(fits(value, name), true);
  }

  /** Where the class is not known the cast is let through, and any use of the value is refused. */
  private Condition fails(Val value, String name) {
    if (value instanceof Val.Choice choice) {
      return unions.holdsForChosen(choice, chosen -> fails(chosen, name));
    }
    if (value instanceof Val.Opaque opaque && opaque.hidesKernelValue() && module.checked()) {
      throw opaque.refusal();
    }
    if ((value instanceof Val.Remote object && isKindOfMemory(object, name) && module.checked())
        || (value instanceof Val.Array && fits(value, name) == null)) {
      throw Unsupported.misuse("cast", value);
    }
    Boolean fits = fits(value, name);
    if (fits == null && value instanceof Val.Enumerated) {
      return comparisons.either(unions.isNull(value), holdsInstance(value, name)).negated();
    }
    return fits == null || fits ? comparisons.known(false) : unions.isPlainlyNull(value).negated();
  }

  private Val narrowed(Val value, String name) {
    if (value instanceof Val.Choice choice) {
      return unions.keepingChosen(choice, chosen -> !Objects.equals(fits(chosen, name), false));
    }
    return value != Val.Marker.NULL && Objects.equals(fits(value, name), false)
        ? Val.Marker.ABSENT
        : value;
  }

  /** Whether a value, unless it is null, is of a class; null if that is not known now. */
  private @Nullable Boolean fits(Val value, String name) {
    return switch (value) {
      case Val.Struct struct -> classes.isSubtype(struct.className(), name);
      case Val.Remote object when isKindOfMemory(object, name) -> null;
      case Val.Remote object -> classes.isSubtype(object.className(), name);
      case Val.Enumerated constant -> enumFits(constant.type(), name);
      case Val.Closure closure -> closure.type().isSubtypeOf(name, classes);
      case Val.Array array -> arrayFits(array, Type.getObjectType(name));
      case Val.References array ->
          module.linker().isAssignable(array.type(), Type.getObjectType(name));
      case Val.Selected image -> classes.isSubtype(image.className(), name);
      case Val.Image image -> classes.isSubtype(image.className(), name);
      case Val.Text text when text.isLiteral() -> classes.isSubtype(TEXT_CLASSES.getFirst(), name);
      case Val.Text text ->
          TEXT_CLASSES.stream()
                  .anyMatch(textClass -> classes.isSubtype(textClass, /* supertype= */ name))
              ? null
              : Boolean.FALSE;
      default -> value == Val.Marker.NULL ? Boolean.FALSE : null;
    };
  }

  /** The host may pass an array of a subclass, and a device does not know which. */
  private @Nullable Boolean arrayFits(Val.Array array, Type wanted) {
    if (module.linker().isAssignable(array.type(), wanted)) return true;
    Type element = array.type().getElementType();
    boolean isExact =
        Boxes.isPrimitive(element)
            || classes.require(element.getInternalName()).isFinal()
            || classes.require(element.getInternalName()).isEnum();
    if (isExact || wanted.getSort() != Type.ARRAY) return false;
    return Boxes.isPrimitive(Descriptors.elementOf(wanted)) ? Boolean.FALSE : null;
  }

  /** A device does not know whether a {@code ByteBuffer} is a {@code MappedByteBuffer}. */
  private static boolean isKindOfMemory(Val.Remote object, String name) {
    return object.className().equals(JdkMemory.BYTE_BUFFER)
        && name.equals("java/nio/MappedByteBuffer");
  }

  /** In languages other than Java, a constant with a body may have interfaces of its own. */
  private @Nullable Boolean enumFits(ClassInfo type, String name) {
    if (classes.isSubtype(type.name(), name)) return true;
    return (type.isFinal() || ordinalsThatFit(type, name).isEmpty()) ? Boolean.FALSE : null;
  }

  private List<Integer> ordinalsThatFit(ClassInfo type, String name) {
    if (name.startsWith("[")
        || !(classes.require(name).isInterface() || classes.isSubtype(name, type.name()))) {
      return List.of();
    }
    return IntStream.range(0, type.enumConstants().size())
        .filter(ordinal -> classes.isSubtype(constants.classOf(type, ordinal), name))
        .boxed()
        .toList();
  }
}
