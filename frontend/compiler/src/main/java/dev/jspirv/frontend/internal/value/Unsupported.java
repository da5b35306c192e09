package dev.jspirv.frontend.internal.value;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import java.util.Locale;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;

/** Abandons one instruction. The translation reports it at the current line, and goes on. */
public final class Unsupported extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String problem;
  private final Remedy remedy;

  public Unsupported(String problem, Remedy remedy) {
    super(problem, null, false, false);
    this.problem = problem;
    this.remedy = remedy;
  }

  public static Unsupported of(UnreadableClassException cause) {
    return new Unsupported(
        String.valueOf(cause.getMessage()),
        cause instanceof UnreadableClassException.Disputed
            ? Remedy.PRIVATE_NAMESAKE
            : Remedy.MISSING_CLASS);
  }

  /** The refusal for doing something with a reference that does not allow it. */
  public static Unsupported misuse(String action, Val value) {
    if (value instanceof Val.Opaque opaque) return opaque.refusal();
    return new Unsupported(
        "cannot " + action + " " + describe(value) + " in a kernel", Remedy.MISUSE);
  }

  public static String describe(Val value) {
    return switch (value) {
      case Scalar scalar -> "a value of type " + scalar.kind().name().toLowerCase(Locale.ROOT);
      case Val.Struct struct -> "an object of class " + struct.layout().type().simpleName();
      case Val.Remote object -> "an object of class " + object.layout().type().simpleName();
      case Val.Enumerated constant -> "a constant of " + constant.type().simpleName();
      case Val.Array array -> "an array of type " + nameOf(array.type());
      case Val.References array -> "an array of type " + nameOf(array.type());
      case Val.Choice choice -> "one of several constant objects";
      case Val.Union union ->
          "a reference that may be "
              + union.options().stream()
                  .map(Unsupported::describe)
                  .distinct()
                  .collect(Collectors.joining(" or "));
      case Val.Closure closure -> "a lambda";
      case Val.Mirror mirror -> "a Class object";
      case Val.Text text -> "a string";
      case Val.Place place -> "an atomic place";
      case Val.Cell cell -> "a mutable object";
      case Val.Selected image -> "an object of class " + ClassInfo.shortName(image.className());
      case Val.Texel texel -> "an atomic place";
      case Val.Image image -> "an object of class " + ClassInfo.shortName(image.className());

      case Val.Opaque opaque -> "an object that only the JVM has";
      case Val.Marker marker -> marker == Val.Marker.INVOCATION ? "the Invocation" : "null";
    };
  }

  public static String nameOf(Type type) {
    return ClassInfo.shortName(type.getClassName().replace('.', '/'));
  }

  public String problem() {
    return problem;
  }

  public Remedy remedy() {
    return remedy;
  }

  public Val.Opaque deferred() {
    return new Val.Opaque(problem, remedy);
  }

  /** The same, in place of a value of the kernel's own. */
  public Val.Opaque hiding() {
    return new Val.Opaque(problem, remedy, true);
  }
}
