package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Script;
import dev.jspirv.frontend.internal.value.Texts;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.spirv.internal.abi.Printed;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Follows the exact text of strings, beside the part of it that an exception's message keeps. */
public final class Scripts {
  private static final Script NULL = Script.literal("null");

  /** The hash code of an object is not that of its text. */
  private static final Pattern HASHES = Pattern.compile("%[^%a-zA-Z]*[hH]");

  private static final Pattern CONVERSIONS = Pattern.compile("%[^%a-zA-Z]*[%a-zA-Z]");

  private Scripts() {}

  /**
   * Appends a value of a declared type to a string or a builder, after running its {@code
   * toString}.
   */
  public static Val.Text append(PluginContext c, Val.Text text, Val value, Type type) {
    Script more = of(c, MessageCalls.convert(c, value), type);
    Script joined = Script.joined(current(c, text), more);
    boolean isBuilder = noteChange(text);
    return Texts.append(text, value, type)
        .scripted(joined != null && isBuilder ? inBuilder(c, joined) : joined);
  }

  static Script inBuilder(PluginContext c, Script script) {
    return script.heldBy(new Script.Builder(innermostLoop(c)));
  }

  /** Notes that a builder is no longer as it was; false for a string. */
  static boolean noteChange(Val value) {
    Script.Builder builder =
        value instanceof Val.Text text && text.script() != null ? text.script().builder() : null;
    if (builder != null) builder.noteChange();
    return builder != null;
  }

  /** The text of a string, or what a builder holds now. */
  static @Nullable Script current(PluginContext c, Val.Text text) {
    Script script = text.exact();
    if (script == null || script.builder() == null) return script;
    return script.builder().isCurrentIn(innermostLoop(c)) ? script.heldBy(null) : null;
  }

  private static @Nullable Object innermostLoop(PluginContext c) {
    List<FunctionState.EnclosingLoop> loops = c.emit().function().loops();
    return loops.isEmpty() ? null : loops.getLast().header();
  }

  /** The text of a value whose own {@code toString}, if it has one, has been run. */
  public static @Nullable Script of(PluginContext c, Val value, Type type) {
    return switch (c.heap().unions().explicit(value)) {
      case Scalar scalar ->
          new Script(new Printed.Operand(type.getDescriptor().charAt(0)), List.of(scalar), 1, null);
      case Val.Text text -> current(c, text);
      case Val.Marker marker -> marker == Val.Marker.INVOCATION ? null : NULL;
      case Val.Struct box when Boxes.primitiveIn(box.className()) != null ->
          of(c, box.parts().getFirst(), box.layout().slots().getFirst().type());
      case Val.Struct pointer when pointer.className().equals(Vocabulary.POINTER) ->
          numbers(c, "0x%x", pointer.parts().getFirst());
      case Val.Struct array when array.className().equals(Vocabulary.LARGE_ARRAY) ->
          numbers(c, "%s elements from 0x%x", array.parts().get(1), array.parts().getFirst());
      case Val.Enumerated constant -> {
        List<Printed> names =
            Stream.concat(Stream.of("null"), constant.type().enumConstants().stream())
                .<Printed>map(Printed.Literal::new)
                .toList();
        yield new Script(
            new Printed.Chosen(names),
            List.of(
                c.arithmetic().binary(Opcodes.IADD, constant.ordinal(), c.scalars().constant(1))),
            1,
            null);
      }
      case Val.Union union -> chosen(c, union);
      default -> null;
    };
  }

  private static @Nullable Script numbers(PluginContext c, String pattern, Val... longs) {
    List<@Nullable Script> arguments = new ArrayList<>();
    for (Val number : longs) arguments.add(of(c, number, Type.LONG_TYPE));
    return Script.of(parts -> new Printed.Formatted("", pattern, parts), List.of(), arguments);
  }

  private static @Nullable Script chosen(PluginContext c, Val.Union union) {
    List<@Nullable Script> options = new ArrayList<>();
    for (Val option : union.options()) options.add(of(c, option, Texts.STRING));
    if (options.contains(null)) return null;
    Scalar position = c.scalars().constant(0);
    for (int i = 1; i < options.size(); i++) {
      Condition isThis =
          c.emit().comparisons().compare(Relation.EQUAL, union.which(), union.tags().get(i));
      position = c.scalars().select(isThis, c.scalars().constant(i), position);
    }
    return Script.of(Printed.Chosen::new, List.of(position), options);
  }

  /**
   * The text of a call of {@code format}, whose last arguments are perhaps a locale, a pattern and
   * an array.
   */
  static @Nullable Script formatted(PluginContext c, Call call) {
    List<Val> given = call.arguments().reversed();
    if (!(given.getFirst() instanceof Val.References values)) return null;
    List<@Nullable Script> arguments = new ArrayList<>();
    for (Val value : values.parts()) {
      arguments.add(of(c, MessageCalls.convert(c, value), Texts.STRING));
    }
    String locale =
        call.descriptor().startsWith("(Ljava/util/Locale;") ? tagOf(c, given.get(2)) : "";
    if (locale == null || !(given.get(1) instanceof Val.Text pattern && pattern.isLiteral())) {
      return null;
    }
    boolean allBoxes =
        arguments.stream().allMatch(each -> each != null && each.text() instanceof Printed.Operand);
    if (!allBoxes && HASHES.matcher(pattern.template()).find()) return null;
    if (values.parts().stream().anyMatch(value -> isFormattable(c, value))) return null;
    // Each toString has been run once, which is wrong if it has effects and the pattern differs.
    if (!takesEachOnce(pattern.template(), arguments.size()) && Val.canBeWritten(values.parts())) {
      return null;
    }
    // Unlike the other conversions, %b tells null from its text.
    boolean mayBeNull =
        values.parts().stream()
            .anyMatch(value -> !c.heap().unions().isPlainlyNull(value).isNever());
    if (mayBeNull && pattern.template().matches("(?s).*%[^%a-zA-Z]*[bB].*")) return null;
    return Script.of(
        parts -> new Printed.Formatted(locale, pattern.template(), parts), List.of(), arguments);
  }

  /** Whether {@code %s} would call the value's {@code formatTo}, and not its {@code toString}. */
  private static boolean isFormattable(PluginContext c, Val value) {
    return c.heap().unions().optionsOf(value).stream()
        .map(
            option ->
                switch (option) {
                  case Val.Struct object -> object.className();
                  case Val.Remote object -> object.className();
                  case Val.Enumerated constant -> constant.type().name();
                  default -> ClassRepository.OBJECT;
                })
        .anyMatch(name -> c.emit().module().classes().isSubtype(name, "java/util/Formattable"));
  }

  /** Whether a pattern asks for the text of each of so many arguments once, in order. */
  private static boolean takesEachOnce(String pattern, int arguments) {
    List<String> taking =
        CONVERSIONS
            .matcher(pattern)
            .results()
            .map(MatchResult::group)
            .filter(conversion -> !conversion.matches(".*[%n]"))
            .toList();
    return taking.size() == arguments
        && taking.stream().noneMatch(conversion -> conversion.matches(".*[$<bB].*"));
  }

  private static @Nullable String tagOf(PluginContext c, Val locale) {
    FieldInfo field = c.heap().constants().hostFieldOf(locale);
    if (field == null) return null;
    try {
      return Locale.class.getField(field.name()).get(null) instanceof Locale named
          ? named.toLanguageTag()
          : null;
    } catch (ReflectiveOperationException notPublic) {
      return null;
    }
  }
}
