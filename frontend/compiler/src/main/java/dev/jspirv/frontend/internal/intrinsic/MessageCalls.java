package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.emit.ModuleState;
import dev.jspirv.frontend.internal.heap.Throwables;
import dev.jspirv.frontend.internal.heap.Unions;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Texts;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The JDK's methods that only build a string or an exception. Their own code is not run, but the
 * user's {@code toString} that they would call is, since that may change something.
 */
public final class MessageCalls {
  private static final String TO_STRING = "()Ljava/lang/String;";

  private MessageCalls() {}

  /**
   * The result of a method of the JDK that has no plugin; null if its bytecode is to be inlined.
   */
  public static @Nullable Val standIn(PluginContext c, MethodInfo method, Call call) {
    if (!ClassRepository.isJdk(method.owner().name())) return null;
    if (!call.isStatic()
        && call.argument(0) instanceof Val.Struct exception
        && Throwables.isThrowable(exception)
        && !method.owner().name().equals(ClassRepository.OBJECT)) {
      return onThrowable(c, exception, call);
    }
    if (!call.descriptor().endsWith(")Ljava/lang/String;")) return null;
    for (Val argument :
        call.arguments().subList(call.isStatic() ? 0 : 1, call.arguments().size())) {
      if (argument instanceof Val.Closure && Val.canBeWritten(List.of(argument))) return null;
      convertElements(c, argument);
    }
    return Val.Text.UNKNOWN;
  }

  private static Val onThrowable(PluginContext c, Val.Struct exception, Call call) {
    if (call.name().equals("<init>")) {
      fillInStackTrace(c, exception, call);
      return Throwables.withMessage(exception, messageOf(c, call));
    }
    if (call.returnType().equals(Texts.STRING)) return Val.Text.UNKNOWN;
    return switch (call.name()) {
      case "initCause", "fillInStackTrace" -> exception;
      case "addSuppressed", "setStackTrace", "printStackTrace" -> Val.Marker.VOID;
      default -> {
        if (Boxes.isPrimitive(call.returnType())) throw Throwables.notKept().refusal();
        yield Throwables.notKept();
      }
    };
  }

  /** The JDK's constructors call this method, which a user's exception may override. */
  private static void fillInStackTrace(PluginContext c, Val.Struct exception, Call constructor) {
    String name = "fillInStackTrace";
    String descriptor = "()Ljava/lang/Throwable;";
    MethodInfo method =
        c.emit().module().linker().resolveMethod(exception.className(), name, descriptor);
    if (ClassRepository.isJdk(method.owner().name())) return;
    Call call =
        new Call(
            Opcodes.INVOKEVIRTUAL, exception.className(), name, descriptor, List.of(exception));
    Scalar isWritable =
        constructor.descriptor().endsWith("ZZ)V")
            ? (Scalar) constructor.arguments().getLast()
            : c.scalars().constant(1);
    c.heap()
        .merger()
        .choose(
            isWritable,
            List.of(1, 0),
            writes -> {
              if (writes == 1) c.calls().result(call);
              return Val.Marker.VOID;
            });
  }

  private static Val.Text messageOf(PluginContext c, Call constructor) {
    for (Val argument : constructor.arguments().subList(1, constructor.arguments().size())) {
      if (argument instanceof Val.Text text) return text;
    }
    if (!constructor.owner().equals("java/lang/AssertionError")
        || constructor.arguments().size() != 2) {
      return Val.Text.EMPTY;
    }
    convert(c, constructor.argument(1));
    return Texts.append(
        Val.Text.EMPTY,
        constructor.argument(1),
        Type.getArgumentTypes(constructor.descriptor())[0]);
  }

  /** A call on a string or a builder that has no plugin, or whose plugin declined. */
  public static Val onText(Call call) {
    if (!call.returnType().equals(Texts.STRING)) Scripts.noteChange(call.argument(0));
    Unsupported refusal =
        new Unsupported(
            "cannot call "
                + call
                + ": a kernel has no strings, except for the messages of exceptions",
            Remedy.STRING_METHOD);
    if (call.returnType().getSort() < Type.ARRAY) throw refusal;
    if (call.returnType().equals(Texts.STRING)) return Val.Text.UNKNOWN;
    if (call.descriptor().contains("Ljava/util/function/") && Val.canBeWritten(call.arguments())) {
      throw refusal;
    }
    return call.returnType().getInternalName().equals(call.owner())
        ? Val.Text.UNKNOWN
        : refusal.deferred();
  }

  /** The same as {@link #convert}, for each element of an array of arguments. */
  static void convertElements(PluginContext c, Val value) {
    for (Val element : value instanceof Val.References array ? array.parts() : List.of(value)) {
      convert(c, element);
    }
  }

  /**
   * Runs the {@code toString} of a value that becomes part of a string, if it is the user's own or
   * a record's, and gives the result. Any other value comes back as it is.
   */
  public static Val convert(PluginContext c, Val value) {
    if (value instanceof Scalar) return value;
    Unions unions = c.heap().unions();
    if (unions.optionsOf(value).stream().noneMatch(option -> hasOwnToString(c, option))) {
      return value;
    }
    Scalar isNull = c.scalars().flag(unions.isPlainlyNull(value));
    Call call =
        new Call(
            Opcodes.INVOKEVIRTUAL, ClassRepository.OBJECT, "toString", TO_STRING, List.of(value));
    @Nullable Val[] text = new Val[1];
    boolean isPartial =
        c.emit()
            .module()
            .refusals()
            .whileBuildingMessage(
                List.of(value),
                () ->
                    text[0] =
                        c.heap()
                            .merger()
                            .choose(
                                isNull,
                                List.of(1, 0),
                                missing ->
                                    missing == 0
                                        ? textOf(c.calls().result(call))
                                        : Val.Text.literal("null")));
    return isPartial || text[0] == null ? Val.Text.UNKNOWN : text[0];
  }

  private static Val textOf(Val result) {
    return result instanceof Val.Text ? result : Val.Text.UNKNOWN;
  }

  private static boolean hasOwnToString(PluginContext c, Val value) {
    ModuleState module = c.emit().module();
    if (value instanceof Val.Enumerated constant && !constant.type().isFinal()) {
      return !ClassRepository.isJdk(constant.type().name());
    }
    String className =
        value instanceof Val.Struct struct
            ? struct.className()
            : value instanceof Val.Remote object
                ? object.className()
                : value instanceof Val.Enumerated constant
                    ? constant.type().name()
                    : ClassRepository.OBJECT;
    if (ClassRepository.isBuiltIn(className) && !module.classes().require(className).isRecord()) {
      return false;
    }
    return !ClassRepository.isJdk(
        module.linker().resolveMethod(className, "toString", TO_STRING).owner().name());
  }
}
