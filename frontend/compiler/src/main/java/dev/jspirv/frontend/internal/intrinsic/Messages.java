package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.heap.ArrayAccess;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Texts;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * Strings and exceptions. The device has neither, but code builds them on its way to a {@code
 * throw}, so they are followed far enough to keep the message and two ints of it.
 */
public final class Messages {

  private final ClassRepository classes;
  private final JavaScalars scalars;
  private final ArrayAccess arrays;

  public Messages(Emitter emit, Heap heap) {
    this.classes = emit.module().classes();
    this.scalars = emit.scalars();
    this.arrays = heap.arrays();
  }

  /** The result of a call that works on, or only makes, a string or an exception; else null. */
  public @Nullable Val call(Call call) {
    Val receiver = call.isStatic() ? Val.Marker.NULL : call.argument(0);
    if (receiver instanceof Val.Thrown thrown) return onThrown(thrown, call);
    if (receiver instanceof Val.Text text) return onText(text, call);
    if (!ClassRepository.isJdk(call.owner())) return null;
    if (call.owner().equals(Texts.STRING.getInternalName()) && call.name().equals("format")) {
      return Texts.format(call.argument(call.arguments().size() - 2), call.arguments().getLast());
    }
    if (call.descriptor().endsWith(")Ljava/lang/String;")) {
      boolean converts =
          call.isStatic()
              && call.arguments().size() == 1
              && (call.name().equals("valueOf") || call.name().equals("toString"));
      return converts
          ? Texts.append(
              Val.Text.EMPTY, call.argument(0), Type.getArgumentTypes(call.descriptor())[0])
          : Val.Text.UNKNOWN;
    }
    if (call.descriptor().endsWith("Exception;")
        && classes.isSubtype(call.returnType().getInternalName(), ClassRepository.THROWABLE)) {
      return new Val.Thrown(call.returnType().getInternalName(), Val.Text.EMPTY);
    }
    return null;
  }

  private Val onThrown(Val.Thrown thrown, Call call) {
    if (call.name().equals("<init>")) return new Val.Thrown(thrown.className(), messageOf(call));
    if (call.returnType().equals(Texts.STRING)) return Val.Text.UNKNOWN;
    if (call.returnType().getSort() == Type.VOID) return Val.Marker.VOID;
    if (call.descriptor().endsWith(")L" + ClassRepository.THROWABLE + ";")) return thrown;
    throw Unsupported.misuse("call " + call + " on", thrown);
  }

  private static Val.Text messageOf(Call constructor) {
    for (Val argument : constructor.arguments().subList(1, constructor.arguments().size())) {
      if (argument instanceof Val.Text text) return text;
    }
    boolean detailed =
        constructor.owner().equals("java/lang/AssertionError")
            && constructor.arguments().size() == 2;
    return detailed
        ? Texts.append(
            Val.Text.EMPTY,
            constructor.argument(1),
            Type.getArgumentTypes(constructor.descriptor())[0])
        : Val.Text.EMPTY;
  }

  private Val onText(Val.Text text, Call call) {
    String name = call.name();
    if (name.equals("<init>")) return Texts.append(text, messageOf(call), Texts.STRING);
    if ((name.equals("append") || name.equals("concat")) && call.arguments().size() == 2) {
      return Texts.append(text, call.argument(1), Type.getArgumentTypes(call.descriptor())[0]);
    }
    if (name.equals("toString")) return text;
    if (name.equals("formatted")) return Texts.format(text, call.argument(1));
    if (text.isLiteral()) {
      String literal = text.template();
      if (name.equals("length")) return scalars.constant(literal.length());
      if (name.equals("hashCode")) return scalars.constant(literal.hashCode());
      if (name.equals("equals")
          && call.argument(1) instanceof Val.Text other
          && other.isLiteral()) {
        return scalars.constant(literal.equals(other.template()) ? 1 : 0);
      }
      if (name.equals("charAt") && !literal.isEmpty()) {
        Val table =
            arrays.table(
                Type.getType(char[].class),
                "a string",
                literal.chars().mapToObj(scalars::constant).toList());
        return arrays.load(table, call.scalar(1), Type.CHAR_TYPE);
      }
    }
    Unsupported refusal =
        new Unsupported(
            "cannot call "
                + call
                + ": a kernel has no strings, except for the messages of exceptions",
            "use an enum, an int, or an array of char");
    if (call.returnType().getSort() < Type.ARRAY) throw refusal;
    return call.returnType().equals(Texts.STRING) ? Val.Text.UNKNOWN : refusal.deferred();
  }
}
