package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.emit.Comparisons;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.Faults;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Texts;
import dev.jspirv.frontend.internal.value.Val;
import java.util.ArrayList;
import java.util.List;

/**
 * Exceptions. They are objects like any other, but of the JDK's fields only the message is kept.
 */
public final class Throwables {
  private static final String MESSAGE = "detailMessage";
  private static final Val.Opaque NOT_KEPT =
      new Val.Opaque(
          "a kernel keeps only the class and the message of an exception", Remedy.EXCEPTION_DETAIL);

  private final ClassRepository classes;
  private final Comparisons comparisons;
  private final Faults faults;
  private final Unions unions;

  Throwables(Emitter emit, Unions unions) {
    this.classes = emit.module().classes();
    this.comparisons = emit.comparisons();
    this.faults = emit.faults();
    this.unions = unions;
  }

  /** What a field that the JDK declares holds in a new exception. */
  static Val initialValue(InstanceLayout.Slot slot) {
    return slot.name().equals(MESSAGE) ? Val.Text.EMPTY : NOT_KEPT;
  }

  /** What stands for a cause, a stack trace or anything else that is not kept. */
  public static Val.Opaque notKept() {
    return NOT_KEPT;
  }

  public static boolean isThrowable(Val value) {
    return value instanceof Val.Struct struct && messageIndex(struct) >= 0;
  }

  private static int messageIndex(Val.Struct exception) {
    return exception.layout().indexOf(ClassRepository.THROWABLE, MESSAGE);
  }

  public static Val.Struct withMessage(Val.Struct exception, Val.Text message) {
    List<Val> parts = new ArrayList<>(exception.parts());
    parts.set(messageIndex(exception), message);
    return exception.with(parts);
  }

  /**
   * An exception whose constructor was not run to its end, so that its own fields cannot be read.
   */
  public static Val.Struct unfinished(Val.Struct exception, Val.Opaque why) {
    return exception.with(
        exception.layout().slots().stream()
            .<Val>map(
                slot ->
                    ClassRepository.isJdk(slot.owner())
                        ? exception.parts().get(exception.layout().slots().indexOf(slot))
                        : why)
            .toList());
  }

  /** Throws; true if the invocation survives it. */
  public boolean raise(Val thrown) {
    List<Val> options = unions.optionsOf(thrown);
    for (Val exception : options.subList(0, options.size() - 1)) {
      faults.check(is(thrown, exception), classOf(exception), messageOf(exception));
    }
    return faults.raise(classOf(options.getLast()), messageOf(options.getLast()));
  }

  private Condition is(Val thrown, Val exception) {
    return switch (thrown) {
      case Val.Union union -> unions.holds(union, option -> is(option, exception));
      case Val.Choice choice -> unions.holdsForChosen(choice, chosen -> is(chosen, exception));
      default -> comparisons.known(Val.identical(thrown, exception));
    };
  }

  /**
   * The host makes only the JDK's exceptions, so another comes back as its nearest superclass
   * there.
   */
  private String classOf(Val exception) {
    if (exception == Val.Marker.NULL) return Unions.NULL_POINTER;
    if (!(exception instanceof Val.Struct struct)) return "java/lang/RuntimeException";
    return classes.supertypesOf(struct.className()).stream()
        .filter(ClassRepository::isJdk)
        .findFirst()
        .orElseThrow();
  }

  /** An exception's message, after the name of its class unless that is the JDK's. */
  private static Val.Text messageOf(Val exception) {
    if (exception == Val.Marker.NULL) return Val.Text.EMPTY;
    if (!(exception instanceof Val.Struct struct)) {
      return Val.Text.literal("an exception whose class was not known when compiling");
    }
    Val.Text message =
        struct.parts().get(messageIndex(struct)) instanceof Val.Text text ? text : Val.Text.UNKNOWN;
    if (ClassRepository.isJdk(struct.className())) return message;
    String name = struct.className().replace('/', '.');
    return Texts.append(
        Val.Text.literal(message.template().isEmpty() ? name : name + ": "), message, Texts.STRING);
  }
}
