package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Script;
import dev.jspirv.frontend.internal.value.Texts;
import dev.jspirv.frontend.internal.value.Val;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * Strings and their builders. The device has neither, but code builds them on its way to a {@code
 * throw}, so they are followed far enough to keep the message and two ints of it. {@link Scripts}
 * follows them for printing.
 */
final class TextPlugins {
  private static final String STRING = "Ljava/lang/String;";
  private static final String OBJECT = "Ljava/lang/Object;";

  /** Translates a call on a string whose text is known. */
  private interface OnLiteral {
    @Nullable Val apply(PluginContext c, String text, Call call);
  }

  private TextPlugins() {}

  static void register(Registration r) {
    r.add(
        "toString",
        "()" + STRING,
        (c, call) ->
            call.argument(0) instanceof Val.Text text
                ? text.scripted(Scripts.current(c, text))
                : null);
    if (r.owner().equals(Texts.STRING.getInternalName())) {
      registerString(r);
      return;
    }
    r.add("<init>", "()V", TextPlugins::emptyBuilder);
    r.add("<init>", "(I)V", TextPlugins::emptyBuilder);
    String builder = ")L" + r.owner() + ";";
    for (String text : List.of(STRING, "Ljava/lang/CharSequence;")) {
      r.add(
          "<init>",
          "(" + text + ")V",
          (c, call) -> Scripts.append(c, emptyBuilder(c, call), call.argument(1), Texts.STRING));
      r.add("append", "(" + text + builder, TextPlugins::append);
    }
    r.add("append", "(" + OBJECT + builder, TextPlugins::append);
    r.addEach("ZCIJFD", "append", "(#" + builder, TextPlugins::append);
  }

  private static void registerString(Registration r) {
    r.add("concat", "(" + STRING + ")" + STRING, TextPlugins::append);
    r.add("valueOf", "(" + OBJECT + ")" + STRING, TextPlugins::valueOf);
    r.addEach("ZCIJFD", "valueOf", "(#)" + STRING, TextPlugins::valueOf);
    r.add("format", "(" + STRING + "[" + OBJECT + ")" + STRING, TextPlugins::format);
    r.add(
        "format",
        "(Ljava/util/Locale;" + STRING + "[" + OBJECT + ")" + STRING,
        TextPlugins::format);
    r.add("formatted", "([" + OBJECT + ")" + STRING, TextPlugins::format);
    r.add("length", "()I", onLiteral((c, text, call) -> c.scalars().constant(text.length())));
    r.add("hashCode", "()I", onLiteral((c, text, call) -> c.scalars().constant(text.hashCode())));
    r.add("equals", "(" + OBJECT + ")Z", onLiteral(TextPlugins::isEqual));
    r.add("charAt", "(I)C", onLiteral(TextPlugins::charAt));
  }

  private static Plugin onLiteral(OnLiteral plugin) {
    return (c, call) ->
        call.argument(0) instanceof Val.Text text && text.isLiteral()
            ? plugin.apply(c, text.template(), call)
            : null;
  }

  private static @Nullable Val append(PluginContext c, Call call) {
    if (!(call.argument(0) instanceof Val.Text text)) return null;
    return Scripts.append(c, text, call.argument(1), Type.getArgumentTypes(call.descriptor())[0]);
  }

  private static Val.Text emptyBuilder(PluginContext c, Call call) {
    return new Val.Text("", List.of(), false, Scripts.inBuilder(c, Script.literal("")));
  }

  static Val valueOf(PluginContext c, Call call) {
    return Scripts.append(
        c, Val.Text.EMPTY, call.argument(0), Type.getArgumentTypes(call.descriptor())[0]);
  }

  private static Val format(PluginContext c, Call call) {
    Script exact = Scripts.formatted(c, call);
    return Texts.format(call.argument(call.arguments().size() - 2), call.arguments().getLast())
        .scripted(exact);
  }

  private static @Nullable Val isEqual(PluginContext c, String text, Call call) {
    Condition equal = equalTo(c, text, call.argument(1));
    return equal == null ? null : c.scalars().flag(equal);
  }

  private static @Nullable Condition equalTo(PluginContext c, String text, Val other) {
    boolean isKnown =
        c.heap().unions().optionsOf(other).stream()
            .allMatch(
                option ->
                    option == Val.Marker.NULL
                        || (option instanceof Val.Text literal && literal.isLiteral()));
    if (!isKnown) return null;
    if (other instanceof Val.Union union) {
      return c.heap()
          .unions()
          .holds(union, option -> Objects.requireNonNull(equalTo(c, text, option)));
    }
    return c.emit()
        .comparisons()
        .known(other instanceof Val.Text literal && literal.template().equals(text));
  }

  private static Val charAt(PluginContext c, String text, Call call) {
    Scalar length = c.scalars().constant(text.length());
    Scalar index =
        c.faults()
            .checkIndex(
                call.scalar(1),
                length,
                "java/lang/StringIndexOutOfBoundsException",
                () ->
                    new Val.Text(
                        "Index {0} out of bounds for length {1}",
                        List.of(call.scalar(1), length), false));
    Val.Array table =
        c.arrays()
            .table(
                Type.getType(char[].class),
                "a string",
                text.chars().mapToObj(c.scalars()::constant).toList(),
                Collections.emptyNavigableMap());
    return c.arrays().loadAt(table, index, Type.CHAR_TYPE);
  }
}
