package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Script;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.spirv.internal.abi.PrintSite;
import dev.jspirv.spirv.internal.abi.Printed;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.IllegalFormatConversionException;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.MissingFormatArgumentException;
import java.util.Set;
import java.util.UnknownFormatConversionException;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** The calls on {@code System.out} and {@code System.err}. */
public final class PrintCalls {
  private static final Script NEW_LINE =
      new Script(new Printed.Formatted("", "%n", List.of()), List.of(), 1, null);

  private PrintCalls() {}

  /** A call on a {@code PrintStream}. */
  public static Val translate(PluginContext c, Call call) {
    FieldInfo stream = c.heap().constants().hostFieldOf(call.argument(0));
    if (stream == null
        || !Set.of("print", "println", "printf", "format", "flush").contains(call.name())) {
      throw new Unsupported(
          stream == null ? "a kernel cannot print to this stream" : "a kernel cannot call " + call,
          Remedy.OTHER_STREAM);
    }
    if (call.name().equals("flush")) return Val.Marker.VOID;
    Script script = scriptOf(c, call);
    if (script == null) {
      throw new Unsupported(
          "cannot follow this text to the host: it has an array, an object without a plain toString, a string that the JDK made or that a loop or a recursion changed, or more than "
              + Script.LARGEST
              + " parts",
          Remedy.UNKNOWN_TEXT);
    }
    requireWellFormed(script.text());
    PrintSite site = new PrintSite(stream.name().equals("err"), script.text());
    c.faults()
        .effect(() -> c.emit().module().printRecorder().record(c.code(), site, script.operands()));
    return call.returnType().getSort() == Type.VOID ? Val.Marker.VOID : call.argument(0);
  }

  private static @Nullable Script scriptOf(PluginContext c, Call call) {
    if (call.returnType().getSort() != Type.VOID) return Scripts.formatted(c, call);
    Script text = Script.literal("");
    for (Type type : Type.getArgumentTypes(call.descriptor())) {
      text = Scripts.of(c, MessageCalls.convert(c, call.argument(1)), type);
    }
    return call.name().equals("println") ? Script.joined(text, NEW_LINE) : text;
  }

  /** A pattern that does not suit its arguments would throw on the host, far from its line. */
  private static void requireWellFormed(Printed text) {
    try {
      for (int word : new int[] {0, Character.MAX_VALUE}) {
        int[] words = new int[text.words()];
        Arrays.fill(words, word);
        text.read(IntBuffer.wrap(words));
      }
    } catch (IllegalFormatException e) {
      throw new Unsupported(
          "this format does not suit its arguments: " + describe(e), Remedy.WRONG_FORMAT);
    }
  }

  private static String describe(IllegalFormatException e) {
    return switch (e) {
      // A record has become its text by now.
      case IllegalFormatConversionException wrong ->
          "%"
              + wrong.getConversion()
              + " cannot print "
              + (wrong.getArgumentClass() == String.class
                  ? "a string or a record, such as a Half"
                  : "this " + wrong.getArgumentClass().getSimpleName());
      case MissingFormatArgumentException missing ->
          "none is left for " + missing.getFormatSpecifier();
      case UnknownFormatConversionException unknown ->
          "Java has no conversion %" + unknown.getConversion();
      default -> e.toString();
    };
  }
}
